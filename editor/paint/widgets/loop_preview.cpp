#include "editor/paint/widgets/loop_preview.h"

#include "editor/paint/rendering.h"
#include "editor/ui/look/theme.h"

namespace footlight::paint {

LoopPreview::LoopPreview(Session& session) : session_(session) {
    setAccessibleName(tr("Looping preview"));
    setToolTip(tr("Click, or press Enter, to run the animation"));
    setFocusPolicy(Qt::NoFocus);
    setFixedWidth(108);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(this, &QAbstractButton::clicked, session.play, &QAction::trigger);
    connect(&session.easel, &Easel::changed, this, [this] { update(); });
    connect(&session.easel, &Easel::strokeChanged, this, [this] { update(); });
    connect(&session.loopClock, &LoopClock::ticked, this, [this] { update(); });
}

void LoopPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    paintFrame(painter, rect().adjusted(2, 2, -2, -2), session_.easel.flat(), session_.easel.sheet(),
               session_.shownFrame(), session_.loopClock.tick());
}

} // namespace footlight::paint
