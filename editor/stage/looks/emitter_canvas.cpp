#include "editor/stage/looks/emitter_canvas.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/ui/conversions.h"
#include "engine/base/maths.h"

#include <QPainter>

namespace footlight {
namespace {

constexpr double gripReach = 8;
constexpr QColor guide(255, 255, 255, 90);

Json numberFor(std::string_view key, double number) {
    const Schema& schema = *objectSchema("emitter").field(key)->schema;
    return tidyNumber(std::clamp(number, schema.lowest, schema.highest));
}

} // namespace

EmitterCanvas::EmitterCanvas(QWidget* parent) : PixelCanvas(parent) {
    setAccessibleName(tr("Particles"));
    ticks_.setTimerType(Qt::PreciseTimer);
    ticks_.callOnTimeout(this, [this] {
        show_.step();
        update();
    });
}

void EmitterCanvas::setEmitter(const Json& emitter, const Game& game) {
    show_.setEmitter(emitter, game);
    screen_ = game.size;
    if (const int interval = std::max(1, qRound(1000 / game.tickRate)); interval != ticks_.interval())
        ticks_.setInterval(interval);
    update();
}

void EmitterCanvas::frameParticles() {
    constexpr int margin = 16;
    const Size half{std::min(screen_.width, 640) / 2, std::min(screen_.height, 480) / 2};
    const Rect screen = Rect::between(-half.width, -half.height, half.width + 1, half.height + 1);
    const Rect extent = show_.extent(screen);
    show_.moveTo({});
    setContent({extent.x - margin, extent.y - margin, extent.width + 2 * margin, extent.height + 2 * margin});
    zoomToFit();
}

void EmitterCanvas::setPlaying(bool playing) {
    isPlaying_ = playing;
    if (playing && isVisible())
        ticks_.start();
    else
        ticks_.stop();
}

void EmitterCanvas::paintPixels(QPainter& painter, Rect exposed) {
    // From far away the view is mostly emptiness, which is not worth drawing.
    painter.fillRect(toQt(exposed), toQt(show_.backdrop()));
    exposed = exposed.intersected(Rect{-1024, -1024, 2048, 2048}.moved(show_.source()));
    if (exposed.empty())
        return;
    if (frame_.size() != exposed.size())
        frame_ = Frame(exposed.size());
    show_.draw(exposed.corner(), frame_);
    painter.drawImage(toQt(exposed.corner()), viewOf(frame_));
}

void EmitterCanvas::paintOverlay(QPainter& painter) {
    // The handles would spoil the look of the particles.
    if (!underMouse() && grip_ == Grip::None)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(guide, 1, Qt::DashLine));
    painter.drawRect(toWidget(area()));
    paintLine(painter, QList{toWidget(source()), toWidget(aim())}, guide);
    paintHandle(painter, toWidget(area()).bottomRight(), false);
    paintHandle(painter, toWidget(aim()), true);
}

Vec2 EmitterCanvas::source() const {
    return toVec2(show_.source()) + Vec2{0.5, 0.5};
}

Vec2 EmitterCanvas::aim() const {
    const EmitterInfo& emitter = show_.emitter();
    return source() + Vec2{cosDegrees(emitter.direction), sinDegrees(emitter.direction)} *
                          (emitter.speed * emitter.progress.back().flight);
}

Box EmitterCanvas::area() const {
    const Vec2 half{show_.emitter().area.width / 2.0, show_.emitter().area.height / 2.0};
    return Box{-half.x, -half.y, half.x, half.y}.moved(source());
}

EmitterCanvas::Grip EmitterCanvas::gripAt(QPointF inWidget) const {
    const auto isNear = [&](QPointF handle) { return QLineF(handle, inWidget).length() <= gripReach; };
    if (isNear(toWidget(aim())))
        return Grip::Aim;
    return isNear(toWidget(area()).bottomRight()) ? Grip::Area : Grip::Source;
}

void EmitterCanvas::pointerPressed(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return;
    grip_ = gripAt(pointer.inWidget);
    if (grip_ == Grip::Source) {
        show_.moveTo(pointer.pixel);
        show_.burst();
    }
}

void EmitterCanvas::pointerMoved(const Pointer& pointer) {
    const Vec2 arm = pointer.position - source();
    const auto edit = [this](std::string_view first, double a, std::string_view second, double b) {
        emit edited(Json::object().set(first, numberFor(first, a)).set(second, numberFor(second, b)));
    };
    switch (grip_) {
    case Grip::None:
        setToolCursor(gripAt(pointer.inWidget) == Grip::Source ? Qt::OpenHandCursor : Qt::CrossCursor);
        break;
    case Grip::Source: show_.moveTo(pointer.pixel); break;
    case Grip::Aim:
        edit("direction", std::round(atan2Degrees(arm.y, arm.x)), "speed",
             std::round(100 * arm.length() / show_.emitter().progress.back().flight) / 100);
        break;
    case Grip::Area: edit("width", std::round(2 * arm.x), "height", std::round(2 * arm.y)); break;
    }
    update();
}

void EmitterCanvas::pointerReleased(const Pointer&) {
    if (std::exchange(grip_, Grip::None) > Grip::Source)
        emit finished();
}

void EmitterCanvas::showEvent(QShowEvent* event) {
    PixelCanvas::showEvent(event);
    setPlaying(isPlaying_);
}

void EmitterCanvas::hideEvent(QHideEvent* event) {
    ticks_.stop();
    PixelCanvas::hideEvent(event);
}

} // namespace footlight
