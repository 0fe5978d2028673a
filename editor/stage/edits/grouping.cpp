#include "editor/stage/edits/grouping.h"

#include "editor/document/items.h"
#include "editor/stage/edits/arrange.h"
#include "editor/stage/edits/group_names.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/edits/scene_edits.h"
#include "engine/cues/player_names.h"
#include "engine/sim/part_values.h"

namespace footlight {
namespace {

void dropKey(Json& object, std::string_view key) {
    std::erase_if(object.items.values(), [&](const Json& member) { return member.key == key; });
}

/// Leaves out what the player would have anyway, except for its place.
void setValues(const Project& project, Json& player, const std::vector<PartValue>& values) {
    for (const auto& [property, number] : values) {
        const std::string_view key = describe(property).field.key;
        const Json value = describe(property).type == Type::Base::Boolean
                               ? Json::ofBoolean(number != 0)
                               : tidyNumber(property == Property::Angle ? normalAngle(number) : number + 0.0);
        if (property != Property::X && property != Property::Y &&
            sameValue(value, inheritedValue({project, player}, {key})))
            dropKey(player, key);
        else
            player.set(key, value);
    }
}

/// The names of its parts and variables, which a new part cannot have.
std::set<std::string> namesHeldBy(const Inheritance& owner) {
    std::set<std::string> names;
    for (const Json& part : owner.value(PlayerView::partsKey)->items)
        names.emplace(PlayerView(part).name());
    for (const Sourced& variables : owner.variableSources()) {
        for (const Json& variable : variables->items)
            names.insert(variable.key);
    }
    return names;
}

} // namespace

std::size_t ownerAmong(const SceneLayout& layout, const std::vector<std::size_t>& players) {
    return std::ranges::max(players, {}, [&](std::size_t player) {
        const auto value = [&](std::string_view key) -> const Json& { return layout.value(player, key); };
        // The parts of a faint or unseen owner would fade with it.
        const bool showsParts = value("visible").booleanOr(true) && value("opacity").number == 1;
        const bool moves = value("blocked").booleanOr(false) || !value(PlayerView::behavioursKey).items.empty();
        return std::tuple(showsParts, moves, !layout.isText(player), layout.pictureBounds(player).size().area());
    });
}

Selection groupIntoRole(Edit& edit, const SceneLayout& layout, const Compilation& compilation,
                        const std::vector<std::size_t>& players) {
    if (!std::ranges::all_of(players, [&](std::size_t player) {
            return layout.id(player) && !layout.name({ObjectKind::Player, player}).empty();
        })) {
        edit.refuse({"one of these players has a fault; see Problems"_msg});
        return {};
    }
    const std::size_t owner = ownerAmong(layout, players);
    std::set<std::string> taken = namesHeldBy(layout.values(owner));
    PartNames names;
    for (const std::size_t player : players) {
        const std::string wanted = asPlayerName(layout.name({ObjectKind::Player, player}));
        if (player != owner)
            taken.insert(names[player] =
                             freeName(wanted, [&](const std::string& name) { return taken.contains(name); }));
    }
    const Project project = followGrouping(edit, layout, compilation, owner, names);
    const auto subject = [&](std::size_t player) {
        return PlayerOrRole{project, layout.file(), layout.pathOf({ObjectKind::Player, player})};
    };

    Json behind = Json::list();
    Json ahead = subject(owner).values().value(PlayerView::partsKey)
                     ? *subject(owner).values().value(PlayerView::partsKey)
                     : Json::list();
    bool isAhead = false;
    Selection gone;
    for (const std::size_t player : layout.backToFront()) {
        isAhead |= player == owner;
        if (!names.contains(player))
            continue;
        Json part = subject(player).json();
        part.set("name", Json::ofText(names[player]));
        dropKey(part, "emerge");
        dropKey(part, "point");
        std::vector<PartValue> values = valuesAsPart(layout.world(), layout.id(player), layout.id(owner));
        values.push_back({Property::Layer, isAhead ? 0.0 : -1.0});
        setValues(project, part, values);
        (isAhead ? ahead : behind).items.push_back(std::move(part));
        gone.push_back({ObjectKind::Player, player});
    }
    for (const Json& part : ahead.items)
        behind.items.push_back(part);
    edit.set(pathOf(FileKind::Role, makeRole(edit, subject(owner))), {PlayerView::partsKey}, behind);
    removeObjects(edit, layout, gone);
    const auto earlier = std::ranges::count_if(gone, [&](SceneObject object) { return object.index < owner; });
    return {{ObjectKind::Player, owner - static_cast<std::size_t>(earlier)}};
}

Selection ungroup(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner) {
    const World& world = layout.world();
    const SceneObject whole{ObjectKind::Player, owner};
    const Sourced written = layout.values(owner).value(PlayerView::partsKey);
    SceneBuilder builder(edit, layout);
    std::map<std::string, std::string> names;
    std::vector<PlayerId> parts;
    std::size_t behind = 0;
    for (const PlayerId player : layout.withParts(owner)) {
        if (player == layout.id(owner))
            behind = parts.size();
        else if (world.parentOf(player) == layout.id(owner))
            names[world.name(parts.emplace_back(player))] = builder.takeName(ObjectKind::Player, world.name(player));
    }
    if (parts.size() != written->items.size()) {
        edit.refuse({"one of these players has a fault; see Problems"_msg});
        return {};
    }
    followUngrouping(edit, layout, compilation, owner, names);
    if (layout.values(owner).inheritedValue(PlayerView::partsKey)->items.empty())
        edit.remove(layout.file(), layout.pathOf(whole) / PlayerView::partsKey);
    else
        edit.set(layout.file(), layout.pathOf(whole) / PlayerView::partsKey, Json::list());

    Selection all{{ObjectKind::Player, owner}};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::string& name = world.name(parts[i]);
        Json player =
            *std::ranges::find(written->items, name, [](const Json& part) { return PlayerView(part).name(); });
        player.set("name", Json::ofText(names[name]));
        dropKey(player, "point");
        if (!layout.isRole())
            nameFormerOwner(player, layout.name(whole), names);
        std::vector<PartValue> values = valuesAlone(world, parts[i]);
        // The eye of the cast list hides it in the editor alone.
        if (layout.isHidden(whole))
            std::erase_if(values, [](PartValue value) { return value.property == Property::Visible; });
        if (layout.isRole())
            std::ranges::find(values, Property::Layer, &PartValue::property)->number =
                layout.value(owner, "layer").number;
        setValues(layout.project(), player, values);
        edit.insert(layout.file(), layout.listPath(ObjectKind::Player), owner + i + (i < behind ? 0 : 1), player);
        all.push_back({ObjectKind::Player, owner + i + 1});
    }
    return all;
}

} // namespace footlight
