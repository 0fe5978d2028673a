#include "editor/app/tutorial/tutorial_card.h"

#include "editor/app/tutorial/facts.h"
#include "editor/app/tutorial/pointer_ring.h"
#include "editor/document/document.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace footlight::tutorial {
namespace {

constexpr std::chrono::milliseconds glance(120);
constexpr QMargins rim(6, 4, 6, 4);

void scrollTo(QWidget* control) {
    for (QWidget* around = control; around; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around); area && around != control)
            area->ensureWidgetVisible(control);
    }
}

} // namespace

TutorialCard::TutorialCard(Workbench& workbench, Bookmark bookmark)
    : workbench_(workbench), bookmark_(std::move(bookmark)), lesson_(lessonOf(bookmark_.lesson)), count_(new QLabel),
      text_(new QLabel), skip_(new QPushButton(tr("Skip"))), ring_(new PointerRing(&workbench)) {
    setAccessibleName(tr("Tutorial"));
    auto* picture = new QLabel;
    picture->setPixmap(icon(lesson_.icon, &Theme::orange).pixmap({20, 20}, devicePixelRatioF()));
    setLook(count_, Look::Dim);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.12);
    text_->setFont(larger);
    text_->setObjectName("tutorial step");
    text_->setTextFormat(Qt::RichText);
    text_->setWordWrap(true);
    // The stage must not move under the pointer when one step follows another.
    text_->setMinimumSize(1, 2 * text_->fontMetrics().lineSpacing() + 2);
    skip_->setToolTip(tr("Go on without doing this step"));
    auto* leave = new QToolButton;
    leave->setIcon(icon("close"));
    leave->setAutoRaise(true);
    leave->setToolTip(tr("Close the tutorial, and keep the game"));
    leave->setAccessibleName(leave->toolTip());
    // A click leaves the keys with the stage or the game.
    skip_->setFocusPolicy(Qt::TabFocus);
    leave->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(rim + QMargins(12, 3, 8, 5));
    row->setSpacing(12);
    row->addWidget(picture);
    row->addWidget(count_);
    row->addWidget(text_, 1);
    row->addWidget(skip_);
    row->addWidget(leave);
    workbench.menuWidget()->layout()->addWidget(this);

    connect(leave, &QToolButton::clicked, this, &QObject::deleteLater);
    connect(skip_, &QPushButton::clicked, this, [this] {
        bookmark_.passed.insert(step_);
        followGame();
    });
    connect(&workbench.studio().debugging(), &Debugging::liveWorldChanged, this, [this] {
        if (lesson_.steps[step_].kind == Step::Kind::Passing)
            followGame();
    });
    // An edit may push the control out of view, so it is scrolled to again.
    connect(&workbench.studio().document(), &Document::changed, this, [this] { pointedAt_ = nullptr; });
    // Controls come, go and move for more reasons than there are signals.
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, [this] {
        if (QApplication::mouseButtons() == Qt::NoButton)
            followGame();
        point();
    });
    timer->start(glance);
    showStep();
    followGame();
}

TutorialCard::~TutorialCard() {
    delete ring_;
}

void TutorialCard::followGame() {
    const Facts facts(workbench_.studio());
    // A file that is half typed says nothing.
    if (!facts.scene())
        return;
    std::size_t step = 0;
    for (; lesson_.steps[step].isDone; ++step) {
        if (!bookmark_.passed.contains(step) && !lesson_.steps[step].isDone(facts))
            break;
        if (lesson_.steps[step].kind == Step::Kind::Passing)
            bookmark_.passed.insert(step);
    }
    if (std::exchange(step_, step) == step)
        return;
    // From the end on, the game is the user's to change in any way.
    for (std::size_t earlier = 0; isAtEnd() && earlier < step; ++earlier)
        bookmark_.passed.insert(earlier);
    showStep();
}

void TutorialCard::showStep() {
    count_->setText(isAtEnd() ? tr("Done") : tr("Step %1 of %2").arg(step_ + 1).arg(lesson_.steps.size() - 1));
    text_->setText(lesson_.steps[step_].text);
    skip_->setVisible(!isAtEnd());
    pointedAt_ = nullptr;
    update();
}

void TutorialCard::point() {
    const Step& step = lesson_.steps[step_];
    Target target = step.spot(workbench_);
    // A run may lie over the stage, or another tab be in front of it.
    if (!target && step.kind == Step::Kind::Lasting)
        target = firstOf({command("play.stop"), stage()})(workbench_);
    if (std::exchange(pointedAt_, target.widget) != target.widget)
        scrollTo(target.widget);
    ring_->pointAt(target);
}

void TutorialCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = QRectF(rect() - rim).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(blend(theme().border, theme().orange, 0.5));
    painter.setBrush(blend(theme().raised, theme().orange, 0.08));
    painter.drawRoundedRect(card, 6, 6);
    const double share = static_cast<double>(step_) / static_cast<double>(lesson_.steps.size() - 1);
    painter.fillRect(QRectF(card.left() + 6, card.bottom() - 2.5, (card.width() - 12) * share, 3), theme().orange);
}

} // namespace footlight::tutorial
