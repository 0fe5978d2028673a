#include "editor/stage/edits/arrange.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"
#include "engine/base/maths.h"

namespace footlight {
namespace {

struct Extent {
    int start;
    int length;

    Extent(Rect rect, StageAxis axis)
        : start(axis == StageAxis::X ? rect.x : rect.y), length(axis == StageAxis::X ? rect.width : rect.height) {}

    int end() const { return start + length; }
    int at(AlignAt side) const {
        return side == AlignAt::Start ? start : side == AlignAt::Middle ? start + length / 2 : end();
    }
};

Point along(StageAxis axis, int distance) {
    return axis == StageAxis::X ? Point{distance, 0} : Point{0, distance};
}

std::vector<bool> marksOf(const SceneLayout& layout, const Selection& objects) {
    std::vector<bool> marks(layout.count(ObjectKind::Player));
    for (const std::size_t player : playersOf(objects))
        marks[player] = true;
    return marks;
}

void turnPortalRound(Edit& edit, const SceneLayout& layout, SceneObject portal, StageAxis axis) {
    const Point step = stepOf(layout.json(portal)["through"].textOr());
    if ((axis == StageAxis::X ? step.x : step.y) != 0)
        edit.set(layout.file(), portal.path() / "through", Json::ofText(directionOf(Point() - step)));
}

} // namespace

Rect boundsOf(const SceneLayout& layout, const Selection& objects) {
    Rect bounds;
    for (const SceneObject object : objects)
        bounds = bounds.united(layout.bounds(object));
    return bounds;
}

void align(Edit& edit, const SceneLayout& layout, const Selection& objects, StageAxis axis, AlignAt side) {
    const int line = Extent(objects.size() == 1 ? layout.area() : boundsOf(layout, objects), axis).at(side);
    for (const SceneObject object : objects)
        moveObject(edit, layout, object, along(axis, line - Extent(layout.bounds(object), axis).at(side)));
}

void distribute(Edit& edit, const SceneLayout& layout, Selection objects, StageAxis axis) {
    if (objects.size() < 3)
        return;
    const auto extentOf = [&](SceneObject object) { return Extent(layout.bounds(object), axis); };
    std::ranges::sort(objects, {},
                      [&](SceneObject object) { return std::pair(extentOf(object).at(AlignAt::Middle), object); });
    double next = extentOf(objects.front()).start;
    double room = extentOf(objects.back()).end() - next;
    for (const SceneObject object : objects)
        room -= extentOf(object).length;
    for (const SceneObject object : objects) {
        moveObject(edit, layout, object, along(axis, toPixel(next + 0.5) - extentOf(object).start));
        next += extentOf(object).length + room / static_cast<double>(objects.size() - 1);
    }
}

void flip(Edit& edit, const SceneLayout& layout, const Selection& objects, StageAxis axis) {
    const Extent whole(boundsOf(layout, objects), axis);
    const Property property = axis == StageAxis::X ? Property::FlipX : Property::FlipY;
    const std::string_view key = describe(property).field.key;
    std::vector<SceneLayout::NumberChange> changes;
    for (const std::size_t player : playersOf(objects)) {
        const bool on = !layout.value(player, key).booleanOr(false);
        const double angle = layout.value(player, "angle").number;
        setValue(edit, placedPlayer(layout, player), {key}, Json::ofBoolean(on));
        // A player turns after it is flipped, so its mirror image turns the other way.
        if (angle != 0)
            setValue(edit, placedPlayer(layout, player), {"angle"}, tidyNumber(normalAngle(-angle)));
        changes.insert(changes.end(), {{player, property, on ? 1.0 : 0.0}, {player, Property::Angle, -angle}});
    }
    SceneLayout flipped = layout;
    flipped.setNumbers(changes);
    for (const SceneObject object : objects) {
        if (object.kind == ObjectKind::Portal)
            turnPortalRound(edit, layout, object, axis);
        const int start = whole.start + whole.end() - Extent(layout.bounds(object), axis).end();
        moveObject(edit, layout, object, along(axis, start - Extent(flipped.bounds(object), axis).start));
    }
}

void rotate(Edit& edit, const SceneLayout& layout, const Selection& objects, double degrees) {
    for (const std::size_t player : playersOf(objects))
        setValue(edit, placedPlayer(layout, player), {"angle"},
                 tidyNumber(normalAngle(layout.value(player, "angle").number + degrees)));
}

void scale(Edit& edit, const SceneLayout& layout, const Selection& objects, double factor) {
    const double highest = describe(Property::Scale).field.schema->highest;
    for (const std::size_t player : playersOf(objects))
        setValue(edit, placedPlayer(layout, player), {"scale"},
                 tidyNumber(std::min(highest, layout.value(player, "scale").number * factor)));
}

double normalAngle(double degrees) {
    return floorMod(degrees, 360);
}

Selection restack(Edit& edit, const SceneLayout& layout, const Selection& objects, std::size_t beside, bool inFront) {
    const std::vector<bool> moves = marksOf(layout, objects);
    if (moves[beside])
        return objects;
    std::vector<std::size_t> moved = layout.backToFront();
    std::erase_if(moved, [&](std::size_t player) { return !moves[player]; });
    for (const std::size_t player : moved)
        setValue(edit, placedPlayer(layout, player), {"layer"}, layout.value(beside, "layer"));
    std::vector<std::size_t> order;
    for (std::size_t player = 0; player < moves.size(); ++player) {
        if (!moves[player])
            order.push_back(player);
    }
    const std::size_t first = std::ranges::find(order, beside) - order.begin() + (inFront ? 1 : 0);
    order.insert(order.begin() + first, moved.begin(), moved.end());
    edit.reorder(layout.file(), layout.listPath(ObjectKind::Player), order);

    Selection result = objects;
    std::erase_if(result, [](SceneObject object) { return object.kind == ObjectKind::Player; });
    for (std::size_t index = 0; index < moved.size(); ++index)
        result.push_back({ObjectKind::Player, first + index});
    return result;
}

Selection restack(Edit& edit, const SceneLayout& layout, const Selection& objects, Restacking how) {
    const bool forward = how == Restacking::ToFront || how == Restacking::Forward;
    const std::vector<bool> moves = marksOf(layout, objects);
    // From where they are heading, back toward them.
    std::vector<std::size_t> order = layout.backToFront();
    if (forward)
        std::ranges::reverse(order);
    const auto isMoved = [&](std::size_t player) { return moves[player]; };
    const auto leading = std::ranges::find_if(order, isMoved);
    if (leading == order.end())
        return objects;
    const bool oneStep = (how == Restacking::Forward || how == Restacking::Backward) && leading != order.begin();
    // A role's own picture lies between the parts whose layers are below 0 and the rest.
    const auto isBeyondOwner = [&](std::size_t part) { return (layout.value(part, "layer").number >= 0) == forward; };
    if (layout.isRole() && !isBeyondOwner(*leading)) {
        if (oneStep && isBeyondOwner(*std::prev(leading)))
            return restack(edit, layout, objects, *std::prev(leading), !forward);
        if (!oneStep && !isBeyondOwner(order.front())) {
            for (const std::size_t part : playersOf(objects))
                setValue(edit, placedPlayer(layout, part), {"layer"}, Json::ofNumber(forward ? 0 : -1));
            return objects;
        }
    }
    if (std::ranges::is_partitioned(order, isMoved))
        return objects;
    const std::size_t beside = oneStep ? *std::prev(leading) : *std::ranges::find_if_not(order, isMoved);
    return restack(edit, layout, objects, beside, forward);
}

} // namespace footlight
