#include "engine/project/slot_keys.h"
#include "engine/sim/slots/saved_fields.h"
#include "engine/sim/slots/saved_players.h"
#include "engine/sim/slots/saved_sound.h"
#include "engine/sim/slots/whole_world.h"

namespace footlight {
namespace {

Json integers(const std::vector<int>& numbers) {
    return numbers.empty() ? Json() : Json::ofIntegers(numbers);
}

Json writeStage(SlotWriter& out, const Stage& stage) {
    const WorldState& world = out.world;
    const SceneCode& code = out.code.scenes[stage.scene.index()];
    const SceneInfo& info = world.game->scenes[stage.scene.index()];
    Json players = Json::list();
    for (const Slot slot : stage.turnOrder)
        players.items.push_back(writePlayer(out, slot));
    // Those that have been removed are here too, which tells them from those that an update adds.
    Json placed = Json::object();
    Json travellers = Json::list();
    for (std::size_t i = 0; i < stage.placed.size(); ++i) {
        if (i < code.players.size())
            addMember(placed, out.code.symbols[code.players[i].name], playerJson(stage.placed[i]));
        else
            travellers.items.push_back(playerJson(stage.placed[i]));
    }
    std::vector<int> backToFront;
    for (Slot slot = stage.back; slot != noSlot; slot = world.cast.identities[slot].ahead)
        backToFront.push_back(static_cast<int>(slot));
    Json locked = Json::list();
    for (std::size_t i = 0; i < stage.lockedPortals.size(); ++i) {
        if (stage.lockedPortals[i])
            locked.items.push_back(out.name(info.portals[i].symbol));
    }

    Json json = writeObject(out, stage);
    addMember(json, "scene", writeField(out, stage.scene));
    addMember(json, "opens", writeField(out, world.game->scenesOpenedBy(stage.scene)));
    addMember(json, "darkness", writeField(out, stage.effects.darkness, info.darkness));
    addMember(json, "director", writeMind(out, stage.director, *code.director, stage.clock));
    addMember(json, "players", std::move(players));
    addMember(json, "placed", std::move(placed));
    addMember(json, "travellers", unlessEmpty(std::move(travellers)));
    addMember(json, "backToFront", integers(backToFront));
    addMember(json, "lockedPortals", unlessEmpty(std::move(locked)));
    return json;
}

} // namespace

Json writeWholeWorld(const WorldState& world) {
    SlotWriter out(world);
    Json stages = Json::list();
    for (const Stage& stage : world.stages)
        stages.items.push_back(writeStage(out, stage));
    Json dismissed = Json::list();
    for (const CastingId id : world.dismissed)
        dismissed.items.push_back(out.casting(id));
    std::vector<int> generations;
    generations.reserve(world.cast.identities.size());
    for (const Identity& identity : world.cast.identities)
        generations.push_back(static_cast<int>(identity.generation));
    std::vector<Key> held;
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (world.held[key])
            held.push_back(static_cast<Key>(key));
    }
    Json cast = writeObject(out, world.cast);
    addMember(cast, "generations", integers(generations));
    addMember(cast, "vacant", integers({world.cast.vacant.begin(), world.cast.vacant.end()}));

    Json json = writeObject<PlainState>(out, world);
    addMember(json, "format", Json::ofNumber(slotFormat));
    addMember(json, "renamed", world.game->project.settings()->json()["renamed"]);
    addMember(json, "mind", writeMind(out, world.mind, *world.code->game, world.clock));
    addMember(json, "cast", std::move(cast));
    addMember(json, "stages", std::move(stages));
    addMember(json, "dismissed", unlessEmpty(std::move(dismissed)));
    addMember(json, "loops", writeLoops(out));
    addMember(json, "held", writeField(out, held));
    return json;
}

} // namespace footlight
