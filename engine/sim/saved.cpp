#include "engine/sim/saved.h"

#include "engine/cues/value_json.h"
#include "engine/sim/code/arithmetic.h"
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
        const Cells& cells = world.mind.variables;
        const bool isUntouched = variable.type.isScalar()
                                     ? arithmetic::isSame(cells.numbers[variable.cell], last->number())
                                     : cells.objects[variable.cell].sharesWith(*last);
        if (!isUntouched) {
            Value now = cells.get(variable.type, variable.cell);
            changed = changed || !equal(runtime, now, *last);
            *last = std::move(now);
        }
        ++last;
    }
    return changed;
}

} // namespace footlight
