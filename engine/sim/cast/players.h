#pragma once

#include "engine/sim/runtime.h"

/// The coming and going of players, and finding them.
namespace footlight {

/// Makes room for one more player, at the end.
Slot addSlot(Cast& cast);
/// One part, without its own.
Slot createPart(Runtime& runtime, Stage& stage, CastingId id, Slot owner);
inline const std::string& nameOf(const WorldState& world, Slot slot) {
    return world.code->symbols[world.cast.identities[slot].name];
}

/// Adds a player in front, without its parts. Its machines start when the phase settles.
Slot createPlayer(Runtime& runtime, Stage& stage, CastingId id);
/// Adds the parts of a player that has just been created and put in its place.
void createParts(Runtime& runtime, Stage& stage, Slot owner);
/// Adds a player of a role to the running actor's scene.
PlayerId spawn(Runtime& runtime, RoleId role, Vec2 position);
/// It leaves when the phase settles, with all that are attached to it.
void removePlayer(Runtime& runtime, Slot slot);
/// The same, by the game's own wish, which `stays_removed` remembers.
void dismiss(Runtime& runtime, Slot slot);
/// Frees the slots of the players that have left a scene, of whom there are at `most` so many.
void sweepPlayers(Runtime& runtime, Stage& stage, std::size_t most);

/// Whether a player value is one that has been removed, as against null or one that exists.
inline bool isRemoved(const WorldState& world, double player) {
    return player != nullScalar && !world.cast.exists(toPlayer(player));
}

/// Whether it has also left, so that it has no values any more.
inline bool isGone(const WorldState& world, double player) {
    return player != nullScalar && !world.cast.holds(toPlayer(player));
}

[[noreturn]] void playerIsMissing(const Runtime& runtime, PlayerId id);

/// The slot of a player value, or a fault if it is null or has gone.
inline Slot requirePlayer(const Runtime& runtime, double player) {
    const PlayerId id = toPlayer(player);
    if (!runtime.world->cast.holds(id))
        playerIsMissing(runtime, id);
    return id.slot;
}

/// The placed player of a name in this scene, or else in another that is running. It may have gone.
PlayerId findPlayer(const WorldState& world, const Stage& stage, Symbol name);
/// The same for the running code, and quicker the next time.
PlayerId findPlayer(Runtime& runtime, Symbol name);

const Roster& playersCalled(Runtime& runtime, Symbol label);
const Roster& playersHearing(Runtime& runtime, Symbol message);

} // namespace footlight
