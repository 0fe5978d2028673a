#pragma once

#include "engine/project/schema.h"

#include <QWidget>

namespace footlight {

class Studio;

/// Shows and edits one JSON value. It changes no document: its owner does, on `edited`.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    explicit ValueEditor(QWidget* parent = nullptr);
    ~ValueEditor() override;

    /// Emits nothing. Missing shows a blank, as for several players that differ. Call it after every change: it does
    /// not disturb a drag, or typing, unless the value is another.
    void setValue(const Json& value);
    const Json& value() const { return value_; }

signals:
    /// A drag emits this many times. Give each edit one merge key, and call `Document::endMerging` on `finished`.
    /// Missing means that the user has chosen "none", or emptied the field: remove the key.
    void edited(const footlight::Json& value);
    void finished();

protected:
    virtual void display(const Json& value) = 0;
    /// Emits `edited` if the value is another, and then `finished` unless more is to come.
    void offer(const Json& value, bool moreToCome = false);
    /// Adds a control to the editor's row. The first one takes its focus and its accessible name.
    void addControl(QWidget* control, int stretch = 1);

    bool event(QEvent* event) override;

private:
    Json value_;
    bool displayed_ = false;
};

/// The right editor for a schema. A shape that has none of its own is edited as one line of JSON.
ValueEditor* makeValueEditor(Studio& studio, const Schema& schema, QWidget* parent = nullptr);
/// For a variable's first value, as `vars` writes it.
ValueEditor* makeLiteralEditor(Studio& studio, Type type, QWidget* parent = nullptr);

/// For a key that the schema has: "flip_x" is "Flip x", in the user's language.
QString labelOfKey(std::string_view key);
/// For one of a schema's fixed words, such as "center".
QString labelOfChoice(std::string_view word);
/// The language as its speakers write it, then the code: "Deutsch (de)". Only the code if it is unknown.
QString labelOfLocale(const QString& code);
/// The language alone; empty if it is unknown.
QString nameOfLanguage(const QString& code);

} // namespace footlight
