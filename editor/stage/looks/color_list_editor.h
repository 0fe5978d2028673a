#pragma once

#include "editor/ui/values/value_editor.h"

class QVBoxLayout;

namespace footlight {

/// A list of at least one colour, one under another.
class ColorListEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorListEditor(QWidget* parent = nullptr);

protected:
    void display(const Json& value) override;

private:
    void addRow();
    /// Missing takes the colour out.
    void change(std::size_t index, const Json& color, bool moreToCome);

    struct Row {
        QWidget* whole;
        ValueEditor* color;
        QWidget* remove;
    };

    QVBoxLayout* column_;
    std::vector<Row> rows_; ///< Those past the list's end are hidden.
};

} // namespace footlight
