#pragma once

#include "editor/document/edit.h"
#include "engine/project/schema.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace footlight {

class Studio;
class ValueEditor;

/// The JSON objects that a form edits together.
struct FormSubject {
    std::string file{};
    std::vector<JsonPath> objects{};

    friend bool operator==(const FormSubject&, const FormSubject&) = default;
};

/// The width of a form's labels, so that its parts line up.
inline constexpr int formLabelWidth = 104;
/// What a row leaves free at its end, for its revert button.
inline constexpr int formEndWidth = 24;

/// A label and an editor for each of some keys. A row is blank where the objects differ.
class FieldRows : public QWidget {
    Q_OBJECT

public:
    /// With `inherits`, the objects are players or roles: own values are marked, and can be reverted.
    FieldRows(Studio& studio, bool inherits, QWidget* parent = nullptr);

    /// Takes the editor; without one, it makes the usual one.
    ValueEditor* add(const Field& field, ValueEditor* editor = nullptr);
    ValueEditor* add(const JsonPath& key, const QString& label, const QString& help, ValueEditor* editor);
    /// Makes that editor's changes, in place of setting its key.
    using Writer = std::function<void(Edit&, const JsonPath& object, const Json& value)>;
    void setWriter(const ValueEditor* editor, Writer writer);
    /// What a row shows while its key is not set, where the schema has no one default.
    void setFallback(std::string_view key, Json value);
    void setShown(std::string_view key, bool shown);
    /// Puts the last two rows, which are never marked, on one line under this label.
    void joinLastTwo(const QString& label);
    /// Gives the last row, which is never marked, a whole line below its label.
    void spreadLast();
    void clear();

    void showValues(const FormSubject& subject);

private:
    struct Row {
        JsonPath key;
        QLabel* label;
        ValueEditor* editor;
        QToolButton* revert;
        Json fallback{};
        Writer writer{};
        bool isShown = true;
    };

    Row* rowOf(const ValueEditor* editor);
    void showValue(const Row& row);
    void write(const ValueEditor* editor, const Json& value);
    void revert(const ValueEditor* editor);

    Studio& studio_;
    bool inherits_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    int lineCount_ = 0;
    FormSubject subject_;
};

} // namespace footlight
