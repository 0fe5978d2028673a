#include "engine/sim/storage/stored_slots.h"

#include "engine/project/slot_keys.h"

#include <algorithm>

namespace footlight {

void updateStoredSlots(Json& stored, const Json& before, const Json& now) {
    Json slots = stored[slotsKey].is(Json::Kind::Object) ? stored[slotsKey] : Json::object();
    // What another running copy has saved in an erased slot since is not this run's to erase.
    std::erase_if(slots.items.values(), [&](const Json& slot) {
        return !now[slotsKey][slot.key] && sameValue(slot, before[slotsKey][slot.key]);
    });
    for (const Json& slot : now[slotsKey].items) {
        if (!sameValue(slot, before[slotsKey][slot.key]))
            slots.set(slot.key, slot);
    }
    if (!slots.items.empty() || stored[slotsKey])
        stored.set(slotsKey, std::move(slots));

    Json damaged = Json::list(stored[damagedSlotsKey].items.values());
    for (const Json& text : now[damagedSlotsKey].items) {
        if (std::ranges::count(damaged.items, text.text, &Json::text) == 0)
            damaged.items.push_back(text);
    }
    if (!damaged.items.empty())
        stored.set(damagedSlotsKey, std::move(damaged));
}

} // namespace footlight
