// Lists. A player in place of a list that changes stands for its `tiles`.

#include "engine/base/limits.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/tile_access.h"
#include "engine/sim/code/values.h"

namespace footlight {

double builtin::len(const Call& call) {
    const Value& counted = call.object(0);
    return static_cast<double>(counted.isText() ? counted.characters().count() : itemsOf(counted).size());
}

bool builtin::has(const Call& call) {
    const std::span<const Value> items = itemsOf(call.object(0));
    const Value wanted = call.value(1);
    call.runtime.spendBytes(items.size());
    return std::ranges::any_of(items, [&](const Value& item) { return equal(call.runtime, item, wanted); });
}

void builtin::add(const Call& call) {
    if (call.isPlayer(0)) {
        addTileRow(call);
        return;
    }
    Value& list = call.object(0);
    if (itemsOf(list).size() >= limits::listItems)
        fault("this list is longer than the limit of %1 items"_msg(limits::listItems));
    Value item = asItemOf(call.world, list.type(), call.value(1));
    itemsToChange(call.runtime, list).add(std::move(item));
}

void builtin::removeAt(const Call& call) {
    if (call.isPlayer(0)) {
        removeTileRow(call);
        return;
    }
    Value& list = call.object(0);
    const std::size_t count = itemsOf(list).size();
    const std::size_t position = positionIn(count, call.number(1));
    call.runtime.spendBytes(std::min(position + 1, count - position));
    itemsToChange(call.runtime, list).removeAt(position);
}

} // namespace footlight
