#include "editor/stage/canvas/scene_layout.h"

#include "editor/stage/edits/json_values.h"

namespace footlight {
namespace {

constexpr int markerRadius = 4;
constexpr int largestSmallSide = 48;

std::size_t indexOf(ObjectKind kind) {
    return static_cast<std::size_t>(kind);
}

} // namespace

std::vector<std::size_t> playersOf(const Selection& selection) {
    std::vector<std::size_t> players;
    for (const SceneObject object : selection) {
        if (object.kind == ObjectKind::Player)
            players.push_back(object.index);
    }
    return players;
}

SceneLayout::SceneLayout(const SharedGame& game, SceneId scene) : scene_(scene), world_(World::staged(game, scene)) {
    for (const ObjectKind kind : objectKinds) {
        lists_[indexOf(kind)] = SceneView(item().json()).objects(kind);
        for (std::size_t index = 0; kind != ObjectKind::Player && index < count(kind); ++index) {
            const Json& object = json({kind, index});
            rects_[indexOf(kind)].push_back(toRect(kind == ObjectKind::Wall ? object : object["rect"]));
        }
    }
    ids_.resize(count(ObjectKind::Player));
    std::vector<NumberChange> hiding;
    for (const PlayerId id : world_.players()) {
        const int index = world_.placedIndex(id);
        if (index < 0)
            continue;
        ids_[index] = id;
        if (isHidden({ObjectKind::Player, static_cast<std::size_t>(index)}))
            hiding.push_back({static_cast<std::size_t>(index), Property::Visible, 0});
        else if (world_.number(id, Property::Visible) == 0 || world_.number(id, Property::Opacity) == 0 ||
                 pictureBounds(index).empty())
            ghosts_.push_back(index);
    }
    setNumbers(hiding);
}

Rect SceneLayout::area() const {
    return Rect::at({}, info().size).united(Rect::at({}, game().size));
}

bool SceneLayout::isBare() const {
    return !item().json()["background"] &&
           // NOLINTNEXTLINE(readability-container-contains): `contains` asks about one object, not a kind.
           std::ranges::all_of(objectKinds, [this](ObjectKind kind) { return count(kind) == 0; });
}

std::size_t SceneLayout::count(ObjectKind kind) const {
    return lists_[indexOf(kind)].size();
}

const Json& SceneLayout::json(SceneObject object) const {
    return lists_[indexOf(object.kind)][object.index];
}

Rect SceneLayout::bounds(SceneObject object) const {
    if (object.kind != ObjectKind::Player)
        return rects_[indexOf(object.kind)][object.index];
    if (const Rect picture = pictureBounds(object.index); !picture.empty())
        return picture;
    return Rect::at(toPixel(position(object)) - Point{markerRadius, markerRadius},
                    {2 * markerRadius, 2 * markerRadius});
}

Vec2 SceneLayout::position(SceneObject object) const {
    if (object.kind != ObjectKind::Player)
        return toVec2(bounds(object).corner());
    if (const PlayerId player = id(object.index))
        return {world_.number(player, Property::X), world_.number(player, Property::Y)};
    return {value(object.index, "x").number, value(object.index, "y").number};
}

const Json& SceneLayout::value(std::size_t player, std::string_view key) const {
    return values(player).valueOrDefault(key);
}

Rect SceneLayout::pictureBounds(std::size_t player) const {
    return id(player) ? world_.pictureBounds(id(player)) : Rect();
}

const Item* SceneLayout::sprite(std::size_t player) const {
    const double index = id(player) ? world_.number(id(player), Property::Sprite) : -1;
    return index < 0 ? nullptr : &project().items(FileKind::Sprite)[static_cast<std::size_t>(index)];
}

const Sheet* SceneLayout::sheet(std::size_t player) const {
    const Item* item = sprite(player);
    return item ? &game().sprites[item->index].sheet : nullptr;
}

std::vector<std::size_t> SceneLayout::backToFront() const {
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < ids_.size(); ++index) {
        if (!ids_[index])
            order.push_back(index);
    }
    for (const PlayerId id : world_.players()) {
        if (const int index = world_.placedIndex(id); index >= 0)
            order.push_back(index);
    }
    return order;
}

Selection SceneLayout::playersAt(Point pixel) const {
    Selection found;
    Selection nearlyHit;
    const auto takeNearlyHit = [&] { std::ranges::copy(std::exchange(nearlyHit, {}), std::back_inserter(found)); };
    const std::vector<std::size_t> order = backToFront();
    for (const std::size_t index : order | std::views::reverse) {
        const SceneObject object{ObjectKind::Player, index};
        const Rect whole = bounds(object);
        // Thin letters are hard to hit, so text is picked by its bounds.
        const bool covers = (id(index) && world_.covers(id(index), pixel)) ||
                            (whole.contains(pixel) && (isText(index) || pictureBounds(index).empty()));
        const bool isNear = whole.contains(pixel) && std::max(whole.width, whole.height) <= largestSmallSide;
        if ((!covers && !isNear) || !isPickable(object))
            continue;
        if (covers && isTileLayer(index))
            takeNearlyHit();
        (covers ? found : nearlyHit).push_back(object);
    }
    takeNearlyHit();
    return found;
}

Selection SceneLayout::areasAt(Vec2 point, double reach) const {
    Selection found;
    for (const ObjectKind kind : objectKinds) {
        for (std::size_t index = 0; index < rects_[indexOf(kind)].size(); ++index) {
            if (Box::of(bounds({kind, index})).grown(reach).contains(point) && isPickable({kind, index}))
                found.push_back({kind, index});
        }
    }
    std::ranges::sort(found, {}, [&](SceneObject object) { return std::pair(bounds(object).size().area(), object); });
    return found;
}

Selection SceneLayout::objectsIn(Rect rect) const {
    Selection found;
    for (const ObjectKind kind : objectKinds) {
        for (std::size_t index = 0; index < count(kind); ++index) {
            const Rect whole = bounds({kind, index});
            const Rect part = whole.intersected(rect);
            if (!part.empty() && (part == whole || (kind == ObjectKind::Player && !isTileLayer(index))) &&
                isPickable({kind, index}))
                found.push_back({kind, index});
        }
    }
    return found;
}

void SceneLayout::setNumbers(const std::vector<NumberChange>& changes) {
    std::vector<World::NumberChange> staged;
    staged.reserve(changes.size());
    for (const auto& [player, property, number] : changes) {
        if (id(player))
            staged.push_back({id(player), property, number});
    }
    if (!staged.empty())
        world_.setNumbers(staged);
}

void SceneLayout::setRect(SceneObject object, Rect rect) {
    rects_[indexOf(object.kind)][object.index] = rect;
}

void SceneLayout::setPositions(std::span<const std::pair<SceneObject, Vec2>> positions, Point offset) {
    std::vector<NumberChange> changes;
    for (const auto& [object, position] : positions) {
        if (object.kind == ObjectKind::Player)
            changes.insert(changes.end(), {{object.index, Property::X, position.x + offset.x},
                                           {object.index, Property::Y, position.y + offset.y}});
        else
            setRect(object, Rect::at(toPixel(position) + offset, bounds(object).size()));
    }
    setNumbers(changes);
}

} // namespace footlight
