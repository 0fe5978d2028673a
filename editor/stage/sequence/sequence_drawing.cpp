// What the sequence tool adds to the stage's picture.

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/sequence/sequence_tool.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/sim/sequences/curves.h"

#include <QPainter>

namespace footlight {
namespace {

// These lie over the game's own pixels, so they do not follow the theme.
constexpr QColor pathColor(110, 190, 255);
constexpr QColor cameraColor(255, 160, 80);
constexpr QColor recordingColor(255, 85, 85);

} // namespace

void SequenceTool::drawGhosts(Point corner, Frame& frame) {
    constexpr double opacity = 0.3;
    const SharedLayout shown = canvas().layout();
    for (const Ghost& ghost : ghosts()) {
        for (const PlayerId player : shown->withParts(ghost.player.index))
            drawPlayer(shown->world(), player, corner - ghost.away, opacity, frame);
    }
}

std::vector<Rect> SequenceTool::litAreas() const {
    const SharedLayout moment = sequence_.moment();
    std::vector<Rect> areas;
    if (moment && !moment->isRole()) {
        const Box frame = cameraFrame();
        areas.push_back(Rect::at(toPixel(Vec2{frame.left, frame.top}), moment->world().view().size()));
    }
    for (const Ghost& ghost : ghosts())
        areas.push_back(canvas().layout()->bounds(ghost.player).moved(ghost.away));
    return areas;
}

void SequenceTool::drawScreen(Point corner, Frame& frame) {
    const World& world = canvas().layout()->world();
    footlight::draw(world, screen_);
    const Rect view = world.view();
    const int zoom = world.game()->scenes[world.scene().index()].camera.zoom;
    const Rect both = view.intersected(Rect::at(corner, frame.size()));
    for (int y = both.y; y < both.bottom(); ++y) {
        for (int x = both.x; x < both.right(); ++x)
            frame.pixels()[(y - corner.y) * frame.size().width + x - corner.x] =
                screen_.at({(x - view.x) * zoom, (y - view.y) * zoom});
    }
    if (zoom == 1)
        return;
    fineScreen_ = QImage(view.width * zoom, view.height * zoom, QImage::Format_ARGB32_Premultiplied);
    fineScreen_.fill(Qt::transparent);
    for (int y = 0; y < screen_.size().height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(fineScreen_.scanLine(y));
        for (int x = 0; x < screen_.size().width; ++x) {
            if (const Color color = screen_.at({x, y}); color != screen_.at({x - x % zoom, y - y % zoom}))
                row[x] = qRgb(color.r, color.g, color.b);
        }
    }
}

void SequenceTool::draw(Point corner, Frame& frame) {
    fineScreen_ = {};
    const SharedLayout moment = sequence_.moment();
    if (!moment)
        return;
    // Speech and fades are on the screen alone, so the camera's frame shows that.
    const bool showsScreen = sequence_.isPlaying() || moment->world().dialogue() ||
                             sequence_.valueNow(TrackName::of(TrackKind::Fade)).numberOr(0) > 0;
    if (showsScreen && !moment->isRole())
        drawScreen(corner, frame);
    drawGhosts(corner, frame);
}

void SequenceTool::paint(QPainter& painter) {
    const SharedLayout moment = sequence_.moment();
    if (!moment)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!fineScreen_.isNull())
        painter.drawImage(canvas().toWidget(moment->world().view()), fineScreen_);
    painter.setBrush(Qt::NoBrush);
    if (!sequence_.isOfRole()) {
        const bool records = sequence_.isArmed() || (drag_ && !drag_->recorded.empty());
        const QColor color = records ? recordingColor : cameraColor;
        painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(canvas().toWidget(cameraFrame()));
        painter.fillRect(cameraBadge(), color);
        icon("camera", Qt::black).paint(&painter, cameraBadge().adjusted(4, 3, -4, -3));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Path& path : paths())
        paintPath(painter, path);
    if (drag_ && !drag_->recorded.empty())
        paintRecording(painter);
    if (gesture_) {
        gesture_->paint(painter);
    } else if (!drag_ || !drag_->hasMoved) {
        for (const PoseHandle& handle : poseHandles())
            paintHandle(painter, handle.centre, handle.property == Property::Angle);
    }
    painter.restore();
}

void SequenceTool::paintRecording(QPainter& painter) const {
    for (const auto& [track, start] : drag_->moved) {
        const Vec2 first = originOfPath(playerNamed(*sequence_.moment(), track.player)) + start;
        QPolygonF line;
        for (const CurveKey& point : drag_->recorded)
            line << canvas().toWidget(first + point.value);
        paintLine(painter, line, recordingColor);
    }
}

void SequenceTool::paintPath(QPainter& painter, const Path& path) const {
    constexpr int pieces = 16;
    const QColor color = path.player ? pathColor : cameraColor;
    const auto onWay = [&](std::size_t key, double share) {
        return canvas().toWidget(path.origin + pointBetween(path.keys[key - 1], path.keys[key], share));
    };
    QPolygonF line;
    for (std::size_t key = 1; key < path.keys.size(); ++key) {
        for (int piece = 0; piece <= pieces; ++piece)
            line << onWay(key, 1.0 * piece / pieces);
    }
    paintLine(painter, line, color);
    painter.setPen(QPen(color, 1.5));
    for (std::size_t key = 0; key < path.keys.size(); ++key) {
        painter.setBrush(Qt::black);
        if (hasDot(path, key))
            painter.drawEllipse(onWay(key, 0.5), 3.5, 3.5);
        painter.setBrush(sequence_.selected().contains({path.track, path.keys[key].tick}) ? Qt::white : color);
        painter.drawRect(QRectF(-3.5, -3.5, 7, 7).translated(canvas().toWidget(path.origin + path.keys[key].value)));
    }
}

} // namespace footlight
