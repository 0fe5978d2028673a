#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// The plain state. It is the same on every platform, however the world's texts, lists and tiles are shared in memory.
/// It names the game's parts by id, so it suits only this version of the game and of the engine: do not store it.
Bytes writeWorld(const World& world);
/// Refuses bytes that are damaged, or of another game. The world is not observed, and its report is empty.
Result<World> readWorld(SharedGame game, ByteView bytes);

/// Of the plain state, and the same on every platform. Worlds of one game that have the same hash go on alike.
std::uint64_t hashOf(const World& world);

} // namespace footlight
