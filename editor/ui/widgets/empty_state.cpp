#include "editor/ui/widgets/empty_state.h"

#include "editor/ui/look/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace footlight {
namespace {

class Picture : public QWidget {
public:
    explicit Picture(QString name) : name_(std::move(name)) { setFixedHeight(32); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        icon(name_, blend(theme().window, theme().dimText, 0.7)).paint(&painter, rect());
    }

private:
    QString name_;
};

} // namespace

EmptyState::EmptyState(const QString& iconName, const QString& text, QWidget* parent)
    : QWidget(parent), picture_(new Picture(iconName)), text_(new QLabel(text)), buttons_(new QHBoxLayout) {
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setAlignment(Qt::AlignCenter);
    setLook(text_, Look::Dim);
    buttons_->addStretch();
    buttons_->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 2, 12, 2);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addWidget(picture_);
    column->addWidget(text_);
    column->addLayout(buttons_);
    column->addStretch();
}

void EmptyState::setText(const QString& text) {
    text_->setText(text);
}

QPushButton* EmptyState::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    buttons_->insertWidget(buttons_->count() - 1, button);
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    return button;
}

void EmptyState::cover(QWidget* widget) {
    setParent(widget);
    setAttribute(Qt::WA_TransparentForMouseEvents, !findChild<QPushButton*>());
    setGeometry(widget->rect());
    widget->installEventFilter(this);
}

bool EmptyState::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void EmptyState::resizeEvent(QResizeEvent*) {
    picture_->setVisible(height() >= 120);
}

} // namespace footlight
