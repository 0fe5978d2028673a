#include "editor/ui/values/structure_editor.h"

#include "editor/ui/conversions.h"
#include "editor/ui/values/literal_text.h"
#include "editor/ui/values/structure_dialog.h"
#include "editor/ui/values/type_menu.h"

#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace footlight {
namespace {

/// Its text starts at the left, and is cut to fit.
class SummaryButton : public QPushButton {
public:
    QSize sizeHint() const override { return {110, minimumSizeHint().height()}; }
    QSize minimumSizeHint() const override { return {56, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        option.icon = {};
        painter.drawControl(QStyle::CE_PushButton, option);
        icon().paint(&painter, QRect(5, (height() - 16) / 2, 16, 16));
        const QRect room = rect().adjusted(26, 0, -6, 0);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

} // namespace

StructureEditor::StructureEditor(Studio& studio, Type type, QWidget* parent)
    : ValueEditor(parent), studio_(studio), type_(type), button_(new SummaryButton) {
    button_->setAutoDefault(false);
    button_->setIcon(iconOfType(type));
    addControl(button_);
    connect(button_, &QPushButton::clicked, this, &StructureEditor::open);
}

void StructureEditor::display(const Json& value) {
    const std::optional<Json> literal = toLiteral(value, type_);
    button_->setText(!value ? QString() : briefOf(literal ? toPlain(*literal, type_) : value));
    button_->setShortcut({});
    button_->setToolTip(value ? plainToolTip(button_->text()) : QString());
    if (dialog_)
        dialog_->refresh();
}

void StructureEditor::open() {
    if (source_) {
        (new StructureDialog(studio_, *source_, window()))->open();
        return;
    }
    const auto read = [this] { return TypedLiteral{type_, toLiteral(value(), type_).value_or(blankLiteral(type_))}; };
    dialog_ = new StructureDialog(studio_, {accessibleName(), read, [this](const Json& value) { offer(value); }}, this);
    dialog_->open();
}

} // namespace footlight
