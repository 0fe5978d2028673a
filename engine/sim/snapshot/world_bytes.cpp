#include "engine/sim/snapshot/world_bytes.h"

#include "engine/sim/snapshot/state_reader.h"
#include "engine/sim/snapshot/state_writer.h"
#include "engine/sim/tick.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace footlight {
namespace {

std::uint64_t hashOfText(std::string_view text, std::uint64_t seed = 0) {
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

std::string stateOf(const World& world) {
    return StateWriter::write<PlainState>(world.state());
}

/// Ends the bytes. It covers them, and all that the game's ids depend on.
std::string sealOf(const Game& game, std::string_view state) {
    std::uint64_t hash = hashOfText(state);
    for (const SharedSource& source : game.code->sources)
        hash = hashOfText(source->text(), hash);
    for (const FileKindInfo& kind : fileKinds()) {
        for (const Item& item : game.project.items(kind.kind))
            hash = hashOfText(item.name, hash);
    }
    for (const SpriteInfo& sprite : game.sprites)
        hash = hashOfText(StateWriter::write(sprite.sheet.imageSize), hash);
    XXH64_canonical_t seal;
    XXH64_canonicalFromHash(&seal, hash);
    return std::string(asText(seal.digest));
}

} // namespace

Bytes writeWorld(const World& world) {
    std::string state = stateOf(world);
    state += sealOf(*world.game(), state);
    return {state.begin(), state.end()};
}

Result<World> readWorld(SharedGame game, ByteView bytes) {
    const std::size_t length = bytes.size() - std::min(bytes.size(), sizeof(XXH64_canonical_t));
    const std::string_view state = asText(bytes.first(length));
    World world(std::make_unique<WorldState>());
    if (asText(bytes.subspan(length)) != sealOf(*game, state) || !StateReader::read<PlainState>(state, world.state()))
        return fail("this snapshot is damaged, or is of another version of the game"_msg);
    if (world.status() == World::Status::Faulted)
        world.state().fault = Diagnostic{"the game had stopped at a fault (in tick %1)"_msg(world.tick())};
    attachCode(world.state(), game->code);
    attachGame(world.state(), std::move(game));
    return world;
}

std::uint64_t hashOf(const World& world) {
    return hashOfText(stateOf(world));
}

} // namespace footlight
