#include "editor/ui/values/color_editor.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QColorDialog>
#include <QLineEdit>
#include <QToolButton>

namespace footlight {

ColorEditor::ColorEditor(QWidget* parent) : ValueEditor(parent), field_(new QLineEdit), swatch_(new QToolButton) {
    field_->setPlaceholderText("#rrggbb");
    swatch_->setToolTip(tr("Choose a colour"));
    swatch_->setAccessibleName(swatch_->toolTip());
    addControl(field_);
    addControl(swatch_, 0);
    connect(field_, &QLineEdit::editingFinished, this, &ColorEditor::takeText);
    connect(swatch_, &QToolButton::clicked, this, &ColorEditor::choose);
}

void ColorEditor::display(const Json& value) {
    field_->setText(toQt(value.text));
    const std::optional<Color> color = parseColor(value.text);
    QPixmap patch(32, 32);
    patch.fill(toQt(color.value_or(Color{})));
    swatch_->setIcon(color ? QIcon(patch) : icon("palette"));
}

void ColorEditor::takeText() {
    if (!field_->isModified())
        return;
    const QString text = field_->text().trimmed();
    const QColor color(QColor::isValidColorName(text) ? text : '#' + text);
    if (text.isEmpty())
        offer({});
    else if (color.isValid())
        offer(Json::ofText(toHex(fromQt(color))));
    else
        display(value());
}

void ColorEditor::choose() {
    auto* dialog = new QColorDialog(toQt(parseColor(value().text).value_or(Color{})), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::currentColorChanged, this,
            [this](const QColor& color) { offer(Json::ofText(toHex(fromQt(color))), true); });
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& color) { offer(Json::ofText(toHex(fromQt(color)))); });
    connect(dialog, &QDialog::rejected, this, [this, before = value()] { offer(before); });
    dialog->open();
}

} // namespace footlight
