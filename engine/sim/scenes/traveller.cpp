#include "engine/sim/scenes/traveller.h"

#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/space/doorway.h"
#include "engine/sim/space/portals.h"

namespace footlight {
namespace {

/// Its namesake, or else the traveller of its role that the scene has under another name.
int findDouble(const WorldState& world, Slot slot, SceneId scene) {
    const auto& players = world.code->scenes[scene.index()].players;
    const RoleId role = world.kindOf(slot).role;
    auto found = std::ranges::find(players, world.cast.identities[slot].name, &Casting::name);
    if (found == players.end() && role) {
        // One that it has just left behind is somebody else.
        std::vector<Symbol> companions;
        for (const Slot other : world.stageOf(slot).turnOrder)
            companions.push_back(world.cast.identities[other].name);
        std::ranges::sort(companions);
        found = std::ranges::find_if(players, [&](const Casting& other) {
            return other.kind->role == role && other.kind->hasLabel(world.code->traveller) &&
                   !std::ranges::binary_search(companions, other.name);
        });
    }
    return found == players.end() ? -1 : static_cast<int>(found - players.begin());
}

/// A portal that leads to the scene of `exit`, and for choice one that faces it.
const Portal* findWayBack(const SceneInfo& scene, SceneId from, const Portal& exit) {
    const Portal* found = nullptr;
    for (const Portal& portal : scene.portals) {
        if (portal.to != from)
            continue;
        if (Doorway(portal).upright == Doorway(exit).upright && portal.through != exit.through)
            return &portal;
        found = found ? found : &portal;
    }
    return found;
}

} // namespace

Traveller::Traveller(Runtime& runtime, const Departure& departure) : entrance_(departure.arrive) {
    WorldState& world = *runtime.world;
    const Slot slot = departure.traveller.slot;
    const Stage& stage = world.stageOf(slot);
    detach(world, slot);
    pack(world, slot);
    forEachDescendant(world.cast, slot, [&](Slot child) { pack(world, child); });
    from_ = stage.scene;
    if (const Portal* portal = portalOf(world, stage, slot); portal && Doorway(*portal).holds(boxOf(world, slot))) {
        exit_ = portal;
        placeInDoorway_ = PlaceInDoorway::of(*portal, boxOf(world, slot));
    }
    placeInList_ = findDouble(world, slot, departure.to);
    removePlayer(runtime, slot);
}

void Traveller::pack(const WorldState& world, Slot slot) {
    const Cast& cast = world.cast;
    if (!cast.identities[slot].present())
        return;
    Member& member = members_.emplace_back(
        Member{cast.idOf(slot), cast.identities[slot].casting, cast.properties[slot], cast.minds[slot].variables});
    if (const Extras* extras = cast.extrasOf(slot))
        member.extras = {.tiles = extras->tiles, .caption = extras->caption, .look = extras->look};
    if (slot < cast.attachments.size())
        member.attachment = cast.attachments[slot];
}

PlayerId Traveller::arrive(Runtime& runtime, Stage& stage) const {
    WorldState& world = *runtime.world;
    std::map<PlayerId, PlayerId> newIds;
    for (const Member& member : members_)
        newIds[member.id] = world.cast.idOf(unpack(runtime, stage, member));
    reunite(world, stage, newIds);
    const Slot slot = newIds[members_[0].id].slot;
    takePosition(world, stage, slot);
    world.cast.previous[slot] = world.cast.properties[slot].position();
    return world.cast.idOf(slot);
}

void Traveller::reunite(WorldState& world, Stage& stage, const std::map<PlayerId, PlayerId>& newIds) const {
    Cast& cast = world.cast;
    const auto renewed = [&](PlayerId old) { return newIds.contains(old) ? newIds.at(old) : old; };
    for (const Member& member : members_) {
        const Slot slot = renewed(member.id).slot;
        std::vector<double>& cells = cast.minds[slot].variables.numbers;
        for (const Variable& variable : world.kindOf(slot).variables) {
            if (variable.type == Type::Base::Player)
                cells[variable.cell] = toScalar(renewed(toPlayer(cells[variable.cell])));
        }
        if (!member.attachment.parent)
            continue;
        cast.attachments.resize(cast.identities.size());
        Attachment& attachment = cast.attachments[slot] = member.attachment;
        attachment.parent = renewed(attachment.parent);
        attachment.owner = renewed(attachment.owner);
        attachment.children.clear();
        cast.attachments[attachment.parent.slot].children.push_back(cast.idOf(slot));
        stage.hasAttachments = true;
    }
}

Slot Traveller::unpack(Runtime& runtime, Stage& stage, const Member& member) {
    WorldState& world = *runtime.world;
    const Slot slot = createPlayer(runtime, stage, member.casting);
    PropertyRow& row = world.cast.properties[slot];
    row = member.properties;
    row[Property::OnFloor] = 0;
    if (const auto playing = static_cast<int>(row[Property::Animation]); playing >= 0)
        row[Property::Frame] = world.game->sprites[row.sprite().index()].animations[playing].frames[0];
    world.cast.minds[slot].variables = member.variables;
    world.cast.needExtras(slot) = member.extras;
    if (!member.extras.caption.markup.empty()) {
        stage.hasCaptions = true;
        layOutCaption(world, slot);
    }
    noteProperties(world, stage, slot);
    return slot;
}

void Traveller::takePosition(WorldState& world, const Stage& stage, Slot slot) const {
    const SceneInfo& scene = world.game->scenes[stage.scene.index()];
    PropertyRow& row = world.cast.properties[slot];
    if (entrance_) {
        emerge(world, slot, entrance_, placeInDoorway_);
    } else if (placeInList_ >= 0) {
        const PropertyRow& placed = (*world.code)[CastingId{stage.scene, placeInList_}].properties;
        row[Property::X] = placed[Property::X];
        row[Property::Y] = placed[Property::Y];
    } else if (const Portal* back = exit_ ? findWayBack(scene, from_, *exit_) : nullptr) {
        emerge(world, slot, back->symbol, placeInDoorway_);
    } else if (const Box whole = Box::of(Rect::at({}, scene.size)); exit_ && !whole.overlaps(boxOf(world, slot))) {
        // It has left by one side of the world, and so comes in at the other.
        const Doorway doorway(*exit_);
        const Axis& axis = doorway.through;
        const auto side = doorway.outward > 0 ? axis.low : axis.high;
        row[axis.position] = whole.*side - shapeOf(world, slot).*side;
    }
}

void placeCarried(Runtime& runtime, Stage& stage, Slot traveller) {
    const Cast& cast = runtime.world->cast;
    const SceneCode& scene = runtime.world->code->scenes[stage.scene.index()];
    forEachDescendant(cast, traveller, [&](Slot slot) {
        const Identity& carried = cast.identities[slot];
        if (!carried.casting.scene || carried.casting.part >= 0)
            return;
        const auto namesake = scene.playerBySymbol.find(carried.name.value);
        if (namesake == scene.playerBySymbol.end() || stage.placed[namesake->second].slot == traveller)
            stage.placed.push_back(cast.idOf(slot));
        else if (PlayerId& placed = stage.placed[namesake->second]; !goesWith(cast, placed.slot, traveller))
            removePlayer(runtime, std::exchange(placed, cast.idOf(slot)).slot);
    });
}

} // namespace footlight
