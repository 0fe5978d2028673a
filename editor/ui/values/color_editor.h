#pragma once

#include "editor/ui/values/value_editor.h"

class QLineEdit;
class QToolButton;

namespace footlight {

/// "#rrggbb", typed or chosen from a swatch.
class ColorEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorEditor(QWidget* parent = nullptr);

protected:
    void display(const Json& value) override;

private:
    void takeText();
    void choose();

    QLineEdit* field_;
    QToolButton* swatch_;
};

} // namespace footlight
