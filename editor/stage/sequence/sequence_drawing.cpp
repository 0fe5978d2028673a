// What the sequence tool adds to the stage's picture.

#include "editor/stage/sequence/sequence_tool.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/sim/sequences/curves.h"

#include <QPainter>

namespace footlight {

void SequenceTool::drawGhosts(Point corner, Frame& frame) {
    constexpr double opacity = 0.3;
    constexpr std::size_t most = 64;
    const SharedLayout shown = layout();
    for (const Path& path : paths()) {
        for (std::size_t i = 0; path.player && i < std::min(path.keys.size(), most); ++i) {
            const Point away = toPixel(path.origin + path.keys[i].value) -
                               toPixel(shown->position({ObjectKind::Player, *path.player}));
            for (const PlayerId player : shown->withParts(*path.player)) {
                if (away != Point())
                    drawPlayer(shown->world(), player, corner - away, opacity, frame);
            }
        }
    }
}

void SequenceTool::draw(Point corner, Frame& frame) {
    const SharedLayout shown = layout();
    if (!shown)
        return;
    // Speech and fades are on the screen alone, so the camera's frame shows that.
    const Rect view = Rect::at(toPixel(shown->world().camera()), shown->game().size);
    const bool showsScreen = sequence_.isPlaying() || shown->world().dialogue() ||
                             findTrack(sequence_.tracks(), TrackName::of(TrackKind::Fade));
    if (showsScreen && !shown->isRole()) {
        footlight::draw(shown->world(), screen_);
        const Rect both = view.intersected(Rect::at(corner, frame.size()));
        for (int y = both.y; y < both.bottom(); ++y) {
            for (int x = both.x; x < both.right(); ++x)
                frame.pixels()[(y - corner.y) * frame.size().width + x - corner.x] =
                    screen_.at(Point{x, y} - view.corner());
        }
    }
    drawGhosts(corner, frame);
}

void SequenceTool::paint(QPainter& painter) {
    if (!sequence_.moment())
        return;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (!sequence_.isOfRole()) {
        const QRectF frame = canvas().toWidget(cameraFrame());
        const bool records = sequence_.isArmed() || (drag_ && !drag_->recorded.empty());
        painter.setPen(QPen(records ? theme().error : theme().orange, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
        icon("camera", &Theme::orange).paint(&painter, QRect(frame.topLeft().toPoint() + QPoint(5, 4), QSize(16, 16)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Path& path : paths()) {
        constexpr int pieces = 16;
        const QColor color = path.player ? theme().accent : theme().orange;
        const auto onWay = [&](std::size_t key, double share) {
            return canvas().toWidget(path.origin + pointBetween(path.keys[key - 1], path.keys[key], share));
        };
        QPolygonF line;
        for (std::size_t key = 1; key < path.keys.size(); ++key) {
            for (int piece = 0; piece <= pieces; ++piece)
                line << onWay(key, 1.0 * piece / pieces);
        }
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3.5), QPen(color, 1.5)}) {
            painter.setPen(pen);
            painter.drawPolyline(line);
        }
        for (std::size_t key = 0; key < path.keys.size(); ++key) {
            painter.setBrush(theme().base);
            if (key > 0 && distance(onWay(key, 0), onWay(key, 0.5)) > 2 * gripReach)
                painter.drawEllipse(onWay(key, 0.5), 3, 3);
            painter.setBrush(sequence_.selected().contains({path.track, path.keys[key].tick}) ? theme().text : color);
            painter.drawRect(
                QRectF(-3.5, -3.5, 7, 7).translated(canvas().toWidget(path.origin + path.keys[key].value)));
        }
    }
    painter.restore();
}

} // namespace footlight
