#include "editor/stage/tools/path_tool.h"

#include "editor/document/templates.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QPolygonF>

namespace footlight {
namespace {

constexpr std::string_view behaviour = "follow_path";

double distanceToLine(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 line = to - from;
    const Vec2 arm = point - from;
    const double share = (arm.x * line.x + arm.y * line.y) / std::max(1e-9, line.x * line.x + line.y * line.y);
    return (arm - line * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

void PathTool::pressed(const Pointer& pointer) {
    const SharedLayout layout = canvas().layout();
    const std::optional<std::size_t> player = onlyPlayer();
    if (cancel())
        return;
    if (!player) {
        if (const Selection under = layout->playersAt(pointer.pixel); !under.empty())
            studio().selection().select({under.front()});
        return;
    }
    std::vector<Vec2> path = pathOf(*layout, *player);
    std::size_t point =
        std::ranges::find_if(
            path, [&](Vec2 known) { return (known - pointer.position).length() <= canvas().reach(gripReach); }) -
        path.begin();
    if (pointer.button != Qt::LeftButton) {
        if (point == path.size()) {
            emit canvas().toolFinished();
            return;
        }
        path.erase(path.begin() + point);
        write(*player, path);
        return;
    }
    if (point == path.size()) {
        if (path.empty())
            path.push_back(layout->position({ObjectKind::Player, *player}));
        point = placeFor(path, pointer.position);
        path.insert(path.begin() + point, toVec2(snapped(pointer.position, context().snapStep(pointer.modifiers))));
    }
    drag_ = Drag{*player, std::move(path), point};
    canvas().update();
}

void PathTool::moved(const Pointer& pointer) {
    if (!drag_)
        return;
    drag_->path[drag_->point] = toVec2(snapped(pointer.position, context().snapStep(pointer.modifiers)));
    canvas().update();
}

void PathTool::released(const Pointer&) {
    if (const std::optional<Drag> drag = std::exchange(drag_, {}))
        write(drag->player, drag->path);
}

bool PathTool::keyPressed(int key) {
    if (isEnter(key))
        emit canvas().toolFinished();
    return isEnter(key);
}

bool PathTool::cancel() {
    canvas().update();
    return std::exchange(drag_, {}).has_value();
}

void PathTool::paint(QPainter& painter) {
    if (!onlyPlayer())
        return;
    QPolygonF points;
    for (const Vec2 point : drag_ ? drag_->path : pathOf(*canvas().layout(), *onlyPlayer()))
        points << canvas().toWidget(point);
    if (drag_)
        paintLine(painter, points, Qt::white);
    for (const QPointF point : points)
        paintHandle(painter, point, true);
}

QString PathTool::hint() const {
    return onlyPlayer() ? tr("Click to add a point, drag to move one, right-click to remove one")
                        : tr("Click the player that should follow a path");
}

std::size_t PathTool::placeFor(const std::vector<Vec2>& path, Vec2 point) const {
    for (std::size_t index = 1; index < path.size(); ++index) {
        if (distanceToLine(point, path[index - 1], path[index]) <= canvas().reach(gripReach))
            return index;
    }
    return path.size();
}

void PathTool::write(std::size_t player, const std::vector<Vec2>& path) {
    Json points = Json::list();
    for (const Vec2 point : path)
        points.items.push_back(Json::list({Json::ofNumber(point.x), Json::ofNumber(point.y)}));
    context().edit(tr("Draw path"), [&](Edit& edit, const SceneLayout& layout) {
        const PlayerOrRole subject = placedPlayer(layout, player);
        addStockBehaviour(edit, behaviour);
        addBehaviour(edit, subject, behaviour);
        setValue(edit, subject, OwnerView::variablePath("path"), path.empty() ? Json() : points);
    });
}

} // namespace footlight
