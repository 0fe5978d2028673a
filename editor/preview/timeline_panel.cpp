#include "editor/preview/timeline_panel.h"

#include "editor/preview/preview.h"
#include "editor/preview/timeline_view.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

/// Its text changes in every tick, which must not make the window lay itself out again.
class Readout : public QLabel {
public:
    Readout() {
        setFixedSize(fontMetrics().horizontalAdvance('0') * 26, fontMetrics().height() + 4);
        setIndent(8);
    }
};

} // namespace

TimelinePanel::TimelinePanel(Preview& preview, QWidget* parent)
    : QWidget(parent), preview_(preview), bar_(makeToolBar(this)), view_(new TimelineView(preview)),
      empty_(new EmptyState({}, tr("Play the game. Then drag here to any moment of the run."))), speed_(new QComboBox),
      position_(new Readout) {
    setFocusProxy(view_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(view_, 1);
    empty_->cover(view_);

    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : previewSpeeds)
        speed_->addItem(tr("%L1×").arg(speed), speed);
    connect(speed_, &QComboBox::activated, this, [this](int index) { preview_.setSpeed(previewSpeeds.at(index)); });
    position_->setAccessibleName(tr("Position in the run"));
    setLook(position_, Look::Dim);
    connect(&preview, &Preview::changed, this, &TimelinePanel::refresh);
    refresh();
}

void TimelinePanel::fillToolBar() {
    const auto add = [this](const QString& id, bool labelled = false) {
        QAction* action = preview_.studio().actions().find(id);
        bar_->addAction(action);
        if (labelled)
            static_cast<QToolButton*>(bar_->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    add("play.replay", true);
    bar_->addWidget(speed_);
    bar_->addWidget(position_);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar_->addWidget(gap);
    for (const char* id : {"play.trails", "play.boxes", "play.walls", "play.portals"})
        add(id);
    bar_->addSeparator();
    add("play.save_take", true);
    add("play.expect", true);
    bar_->addSeparator();
    add("play.screenshot");
    add("play.gif");
}

void TimelinePanel::refresh() {
    const Playback* playback = preview_.playback();
    empty_->setVisible(!playback);
    speed_->setCurrentIndex(speed_->findData(preview_.speed()));
    if (!playback) {
        position_->clear();
        return;
    }
    const World& world = playback->world();
    const QString clock = clockText(world.tick(), world.game()->tickRate, 2);
    position_->setText(playback->isReplaying() ? tr("%1  updating…").arg(clock)
                                               : tr("%1  tick %2").arg(clock).arg(world.tick()));
}

} // namespace footlight
