#include "editor/stage/canvas/scene_layout.h"

#include "editor/stage/edits/json_values.h"
#include "editor/ui/look/staged_role.h"
#include "engine/sim/scenes/arranging.h"
#include "engine/sim/sequences/moment.h"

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

SceneLayout::SceneLayout(const SharedGame& game, SceneId scene)
    : world_(arranged(World::staged(game, scene))), scene_(scene),
      item_(&project().items(FileKind::Scene)[scene.index()]),
      area_(Rect::at({}, info().size).united(Rect::at({}, game->size))) {
    readObjects();
}

SceneLayout::SceneLayout(const Project& project, const Item& role, std::shared_ptr<AssetCache> cache)
    : world_(stageRole(project, role, std::move(cache))), scene_(world_.scene()),
      item_(this->project().find(FileKind::Role, role.name)) {
    readObjects();
    // It grows in steps, so that the view does not shift with each move of a part.
    constexpr int step = 16;
    int reach = 0;
    for (const PlayerId player : world_.players()) {
        const Rect bounds = world_.pictureBounds(player);
        reach = std::max({reach, -bounds.x, -bounds.y, bounds.right(), bounds.bottom()});
    }
    reach = (std::min(reach, farthestPixel) + step / 4) / step * step + step;
    area_ = {-reach, -reach, 2 * reach, 2 * reach};
}

void SceneLayout::findPlayers() {
    const std::vector<PlayerId> players = world_.players();
    ids_.resize(count(ObjectKind::Player));
    withParts_.clear();
    indices_.assign(players.empty() ? 0 : std::ranges::max(players).slot + 1, -1);
    std::map<std::string_view, int> parts;
    for (std::size_t index = 0; isRole() && index < ids_.size(); ++index)
        parts.emplace(name({ObjectKind::Player, index}), static_cast<int>(index));
    const PlayerId owner = isRole() ? playerOfRole(world_) : PlayerId();
    for (const PlayerId id : players) {
        if (world_.parentOf(id) == owner)
            indices_[id.slot] = owner ? parts.at(world_.name(id)) : world_.placedIndex(id);
        if (indices_[id.slot] >= 0)
            ids_[indices_[id.slot]] = id;
    }
    for (const PlayerId id : players) {
        PlayerId listed = id;
        while (listed && indices_[listed.slot] < 0)
            listed = world_.parentOf(listed);
        if (listed && (listed != id || !world_.partsOf(id).empty()))
            withParts_[indices_[listed.slot]].push_back(id);
    }
}

void SceneLayout::readObjects() {
    for (const ObjectKind kind : objectKinds) {
        lists_[indexOf(kind)] = objectsOf(item(), kind);
        for (std::size_t index = 0; kind != ObjectKind::Player && index < count(kind); ++index) {
            const Json& object = json({kind, index});
            rects_[indexOf(kind)].push_back(toRect(kind == ObjectKind::Wall ? object : object["rect"]));
        }
    }
    findPlayers();
    std::vector<NumberChange> hiding;
    for (const PlayerId id : world_.players()) {
        const int index = indices_[id.slot];
        if (index < 0)
            continue;
        if (isHidden({ObjectKind::Player, static_cast<std::size_t>(index)}))
            hiding.push_back({static_cast<std::size_t>(index), Property::Visible, 0});
        else if (world_.number(id, Property::Visible) == 0 || world_.number(id, Property::Opacity) == 0 ||
                 pictureBounds(index).empty())
            ghosts_.push_back(index);
    }
    setNumbers(hiding);
}

Rect SceneLayout::area() const {
    return area_;
}

bool SceneLayout::isBare() const {
    return !isRole() && !item().json()["background"] &&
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
    Rect bounds;
    for (const PlayerId each : withParts(player))
        bounds = bounds.united(world_.pictureBounds(each));
    return bounds;
}

std::span<const PlayerId> SceneLayout::withParts(std::size_t player) const {
    if (const auto found = withParts_.find(player); found != withParts_.end())
        return found->second;
    return {&ids_[player], id(player) ? 1U : 0U};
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
        if (const int index = indices_[id.slot]; index >= 0)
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
        const bool covers =
            std::ranges::any_of(withParts(index), [&](PlayerId each) { return world_.covers(each, pixel); }) ||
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
    const auto resizes = [](const NumberChange& change) {
        return change.property == Property::Width || change.property == Property::Height;
    };
    if (!isRole() && std::ranges::any_of(changes, resizes)) {
        world_ = arranged(std::move(world_));
        findPlayers();
    }
}

void SceneLayout::showMoment(std::string_view sequence, int tick) {
    const Owner owner = isRole() ? Owner::of(playerOfRole(world_)) : Owner::director();
    world_ = momentOf(std::move(world_), owner, sequence, tick);
}

void SceneLayout::setRect(SceneObject object, Rect rect) {
    rects_[indexOf(object.kind)][object.index] = rect;
}

void SceneLayout::setTiles(std::size_t player, Size size, std::span<const int> numbers) {
    if (id(player))
        world_.setTiles(id(player), size, numbers);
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
