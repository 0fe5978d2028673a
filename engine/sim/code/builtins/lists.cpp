// Lists.

#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/values.h"

namespace footlight {

double builtin::len(const Call& call) {
    const Value& counted = call.object(0);
    return static_cast<double>(counted.isText() ? countCharacters(counted.text()) : itemsOf(counted).size());
}

bool builtin::has(const Call& call) {
    const auto& items = itemsOf(call.object(0));
    const Value wanted = call.value(1);
    call.runtime.spendBytes(items.size());
    return std::ranges::any_of(items, [&](const Value& item) { return equal(call.runtime, item, wanted); });
}

void builtin::add(const Call& call) {
    Value& list = call.object(0);
    if (itemsOf(list).size() >= limits::listItems)
        fault("this list is longer than the limit of %1 items"_msg(limits::listItems));
    Value item = asItemOf(call.world, list.type(), call.value(1));
    itemsToChange(call.runtime, list).push_back(std::move(item));
}

void builtin::removeAt(const Call& call) {
    Value& list = call.object(0);
    const auto position = static_cast<std::ptrdiff_t>(positionIn(itemsOf(list), call.number(1)));
    std::vector<Value>& items = itemsToChange(call.runtime, list);
    call.runtime.spendBytes(items.size() - position);
    items.erase(items.begin() + position);
}

} // namespace footlight
