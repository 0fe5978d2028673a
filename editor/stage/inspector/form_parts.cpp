#include "editor/stage/inspector/form_parts.h"

#include "editor/ui/look/theme.h"
#include <QToolButton>

namespace footlight {
namespace {

struct SectionHeading : QToolButton {
    using QToolButton::QToolButton;

    /// Then its section stays open for the next selection too.
    bool isOpenedByHand = false;
};

} // namespace

QVBoxLayout* makeColumn(QWidget* parent, int spacing) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets) {
    auto* container = new QWidget;
    QVBoxLayout* column = makeColumn(container);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return container;
}

FormSection::FormSection(const QString& title, QWidget* content, QWidget* parent)
    : QWidget(parent), heading_(new SectionHeading(this)), content_(content) {
    heading_->setText(title);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setAutoRaise(true);
    heading_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading_->setIconSize({12, 12});
    QVBoxLayout* column = makeColumn(this, 2);
    column->addWidget(heading_);
    column->addWidget(content);
    connect(heading_, &QToolButton::clicked, this, [this] {
        static_cast<SectionHeading*>(heading_)->isOpenedByHand = content_->isHidden();
        setOpen(content_->isHidden());
    });
    setOpen(true);
}

void FormSection::setOpen(bool open) {
    open = open || static_cast<SectionHeading*>(heading_)->isOpenedByHand;
    heading_->setIcon(icon(open ? "chevron_down" : "chevron_right"));
    content_->setVisible(open);
}

} // namespace footlight
