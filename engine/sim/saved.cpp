#include "engine/sim/saved.h"

#include "engine/cues/value_json.h"
#include "engine/sim/code/values.h"

#include <ranges>

namespace footlight {
namespace {

auto savedVariables(const WorldState& world) {
    return world.code->game->variables | std::views::filter(&Variable::saved);
}

} // namespace

void restoreSaved(WorldState& world, const Json& saved) {
    for (const Variable& variable : savedVariables(world)) {
        const Json& stored = saved[world.code->symbols[variable.name]];
        if (const auto value = stored ? valueFromJson(*world.game, stored, variable.type) : std::nullopt)
            world.mind.variables.set(variable.type, variable.cell, *value);
        world.lastSaved.push_back(world.mind.variables.get(variable.type, variable.cell));
    }
}

void resetSaved(WorldState& world) {
    for (const Variable& variable : savedVariables(world))
        world.mind.variables.set(variable.type, variable.cell,
                                 world.code->gameVariables.get(variable.type, variable.cell));
}

bool noteSavedChanges(Runtime& runtime) {
    WorldState& world = *runtime.world;
    bool changed = false;
    auto last = world.lastSaved.begin();
    for (const Variable& variable : savedVariables(world)) {
        Value now = world.mind.variables.get(variable.type, variable.cell);
        changed = changed || (!now.sharesWith(*last) && !equal(runtime, now, *last));
        *last++ = std::move(now);
    }
    return changed;
}

} // namespace footlight
