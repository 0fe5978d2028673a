// What the sequence tool offers to drag, and where.

#include "editor/stage/sequence/sequence_tool.h"
#include "engine/sim/sequences/curves.h"

namespace footlight {

std::vector<SequenceTool::Path> SequenceTool::paths() const {
    std::vector<Path> found;
    const SharedLayout moment = sequence_.moment();
    if (!moment || sequence_.isPlaying())
        return found;
    const auto add = [&](const TrackName& track, std::optional<std::size_t> player) {
        if (std::vector<CurveKey> curve = curveOf(TrackView(findTrack(sequence_.tracks(), track))); !curve.empty())
            found.push_back({track, std::move(curve), originOfPath(player), player});
    };
    for (const std::string& name : sequence_.selectedPlayers())
        add(TrackName::of(TrackKind::Path, name), playerNamed(*moment, name));
    if (canvas().selection().empty() && !moment->isRole())
        add(TrackName::of(TrackKind::Camera), {});
    return found;
}

Vec2 SequenceTool::originOfPath(std::optional<std::size_t> player) const {
    const SharedLayout moment = sequence_.moment();
    return player ? moment->position({ObjectKind::Player, *player}) - placeOnPath(*moment, *player)
                  : Box::of(Rect::at({}, moment->world().view().size())).centre();
}

bool SequenceTool::hasDot(const Path& path, std::size_t key) const {
    return key > 0 &&
           distance(canvas().toWidget(path.keys[key - 1].value),
                    canvas().toWidget(pointBetween(path.keys[key - 1], path.keys[key], 0.5))) > 2 * gripReach;
}

std::optional<SequenceTool::Handle> SequenceTool::handleAt(QPointF inWidget) const {
    for (const Path& path : paths()) {
        const auto isNear = [&](Vec2 point) {
            return distance(canvas().toWidget(path.origin + point), inWidget) <= gripReach + 1;
        };
        // Where it stands now, a drag is of the player itself.
        const bool isOnPlayer = path.player && isNear(valueOnCurve(path.keys, sequence_.tick()));
        for (std::size_t i = 0; i < path.keys.size(); ++i) {
            const CurveKey& key = path.keys[i];
            if (!isOnPlayer && isNear(key.value))
                return Handle{{path.track, key.tick}, key.value};
            if (hasDot(path, i) && isNear(pointBetween(path.keys[i - 1], key, 0.5)))
                return Handle{{path.track, key.tick}, pointBetween(path.keys[i - 1], key, 0.5), true};
        }
    }
    return std::nullopt;
}

std::vector<SequenceTool::Ghost> SequenceTool::ghosts() const {
    std::vector<Ghost> found;
    const SharedLayout shown = canvas().layout();
    for (const Path& path : paths()) {
        for (std::size_t i = 0; path.player && i < std::min(path.keys.size(), mostGhosts); ++i) {
            const CurveKey& key = path.keys[i];
            const SceneObject player{ObjectKind::Player, *path.player};
            if (const Point away = toPixel(path.origin + key.value) - toPixel(shown->position(player)); away != Point())
                found.push_back({{{path.track, key.tick}, key.value}, player, away});
        }
    }
    return found;
}

std::optional<SequenceTool::Handle> SequenceTool::ghostAt(Point pixel) const {
    for (const Ghost& ghost : ghosts()) {
        if (std::ranges::count(sequence_.moment()->playersAt(pixel - ghost.away), ghost.player) > 0)
            return ghost.handle;
    }
    return std::nullopt;
}

std::vector<SequenceTool::PoseHandle> SequenceTool::poseHandles() const {
    constexpr double scaleGap = 7;
    constexpr double rotateGap = 20;
    const SharedLayout moment = sequence_.moment();
    const std::optional<std::size_t> player = onlyPlayer();
    if (!player || sequence_.selectedPlayers().empty() || sequence_.isPlaying() || sequence_.isArmed() ||
        moment->pictureBounds(*player).empty())
        return {};
    const QRectF rect = canvas().toWidget(moment->pictureBounds(*player));
    const QPointF origin = canvas().toWidget(moment->position({ObjectKind::Player, *player}));
    // It scales about its origin, so the handle is at the corner that is farthest from that.
    const QPointF corner(origin.x() > rect.center().x() + 1 ? rect.left() - scaleGap : rect.right() + scaleGap,
                         origin.y() > rect.center().y() ? rect.top() - scaleGap : rect.bottom() + scaleGap);
    return {{Property::Angle, {rect.center().x(), rect.top() - rotateGap}}, {Property::Scale, corner}};
}

std::optional<Property> SequenceTool::poseAt(QPointF inWidget) const {
    for (const PoseHandle& handle : poseHandles()) {
        if (distance(handle.centre, inWidget) <= gripReach)
            return handle.property;
    }
    return std::nullopt;
}

Selection SequenceTool::playersAt(const Pointer& pointer) const {
    const SharedLayout moment = sequence_.moment();
    Selection under = moment->playersAt(pointer.pixel);
    std::erase_if(under, [&](SceneObject player) {
        return moment->isTileLayer(player.index) && std::ranges::count(canvas().selection(), player) == 0;
    });
    for (const std::string& name : sequence_.selectedPlayers()) {
        const SceneObject player{ObjectKind::Player, *playerNamed(*moment, name)};
        if (distance(canvas().toWidget(moment->position(player)), pointer.inWidget) <= gripReach + 1)
            under.push_back(player);
    }
    return under;
}

Box SequenceTool::cameraFrame() const {
    const World& world = sequence_.moment()->world();
    const bool isDragged = drag_ && !drag_->moved.empty() && drag_->moved[0].first.player.empty();
    return Box::of(Rect::at({}, world.view().size()))
        .moved(isDragged ? drag_->moved[0].second + drag_->by : world.camera());
}

bool SequenceTool::isOnCameraFrame(QPointF inWidget) const {
    const QRectF frame = canvas().toWidget(cameraFrame());
    const QMarginsF rim(gripReach, gripReach, gripReach, gripReach);
    const bool isOnEdge = (frame + rim).contains(inWidget) && !(frame - rim).contains(inWidget);
    return !sequence_.isOfRole() && (isOnEdge || cameraBadge().contains(inWidget.toPoint()));
}

QRect SequenceTool::cameraBadge() const {
    return {canvas().toWidget(cameraFrame()).topLeft().toPoint(), QSize(24, 22)};
}

} // namespace footlight
