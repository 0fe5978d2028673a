#include "engine/sim/slots/slots.h"

#include "engine/base/limits.h"
#include "engine/project/slot_keys.h"
#include "engine/sim/slots/packing.h"
#include "engine/sim/slots/slot_news.h"
#include "engine/sim/slots/whole_world.h"
#include "engine/sim/tick.h"

#include <algorithm>

namespace footlight {
namespace {

void put(std::vector<SaveSlot>& slots, SaveSlot slot) {
    std::erase_if(slots, [&](const SaveSlot& old) { return old.number == slot.number; });
    slots.insert(std::ranges::upper_bound(slots, slot.number, {}, &SaveSlot::number), std::move(slot));
}

void setAside(WorldState& world, const Json& stored) {
    world.shelf.damaged.emplace_back(toJsonText(stored));
    world.report.savedChanged = true;
}

std::optional<LoadedWorld> open(const WorldState& world, const SaveSlot& slot) {
    try {
        return readWholeWorld(world, unpack(slot.packed.text()));
    } catch (const DamagedSlot&) {
        return std::nullopt;
    }
}

} // namespace

const SaveSlot* SlotShelf::find(int number) const {
    const auto found = std::ranges::find(filled, number, &SaveSlot::number);
    return found == filled.end() ? nullptr : &*found;
}

bool usesSlots(const Game& game) {
    return game.code->usesSlots;
}

std::size_t damagedSlotCount(const World& world) {
    return world.state().shelf.damaged.size();
}

const std::string& clockOf(const World& world) {
    return world.state().shelf.clock;
}

int slotNumber(double number) {
    if (number < 0 || number > limits::lastSlot || number != toPixel(number))
        fault("a save slot is a whole number from 0 to %1, which %2 is not"_msg(limits::lastSlot, number));
    return toPixel(number);
}

void requestSave(WorldState& world, int slot, std::string label) {
    put(world.shelf.toSave, {.number = slot, .label = std::move(label)});
}

void requestLoad(WorldState& world, int slot) {
    if (const SaveSlot* saved = world.shelf.find(slot))
        world.shelf.toLoad = *saved;
    else if (std::ranges::count(world.shelf.toSave, slot, &SaveSlot::number) > 0)
        world.shelf.toLoad = SaveSlot{slot};
}

void eraseSlot(WorldState& world, int slot) {
    const auto isIt = [slot](const SaveSlot& each) { return each.number == slot; };
    world.report.savedChanged |= std::erase_if(world.shelf.filled, isIt) > 0;
    std::erase_if(world.shelf.toSave, isIt);
}

void saveRequested(WorldState& world) {
    SlotShelf& shelf = world.shelf;
    if (shelf.toSave.empty())
        return;
    std::vector<SaveSlot> requests = std::exchange(shelf.toSave, {});
    const Value packed(pack(writeWholeWorld(world)));
    int order = 0;
    for (const SaveSlot& slot : shelf.filled)
        order = std::max(order, slot.order);
    for (SaveSlot& slot : requests) {
        slot.order = ++order;
        slot.time = shelf.clock;
        slot.packed = packed;
        slot.seal = sealOf(slot);
        put(shelf.filled, std::move(slot));
    }
    world.report.savedChanged = true;
}

void loadRequested(Runtime& runtime) {
    WorldState& world = *runtime.world;
    if (!world.shelf.toLoad)
        return;
    SaveSlot slot = *std::exchange(world.shelf.toLoad, std::nullopt);
    // It may have been saved again since it was asked for, or erased.
    if (const SaveSlot* newer = world.shelf.find(slot.number))
        slot = *newer;
    if (!slot.packed.isText())
        return;
    if (std::optional<LoadedWorld> loaded = open(world, slot)) {
        takeOver(runtime, std::move(*loaded));
        return;
    }
    eraseSlot(world, slot.number);
    setAside(world, toJson(slot));
}

void loadAtOnce(WorldState& world, int slot) {
    requestLoad(world, slot);
    changeWorld(world, loadRequested);
    prepareToShow(world);
}

void restoreSlots(WorldState& world, const Json& saved) {
    const Json& all = saved[slotsKey];
    if (all && !all.is(Json::Kind::Object))
        setAside(world, all);
    for (const Json& stored : all.is(Json::Kind::Object) ? all.items.values() : std::vector<Json>()) {
        if (std::optional<SaveSlot> slot = readSaveSlot(stored))
            put(world.shelf.filled, std::move(*slot));
        else
            setAside(world, stored);
    }
}

void addSlots(const SlotShelf& shelf, Json& saved) {
    Json slots = Json::object();
    for (const SaveSlot& slot : shelf.filled)
        slots.set(std::to_string(slot.number), toJson(slot));
    if (!shelf.filled.empty())
        saved.set(slotsKey, std::move(slots));
    Json damaged = Json::list();
    for (const Value& text : shelf.damaged)
        damaged.items.push_back(Json::ofText(text.text()));
    if (!shelf.damaged.empty())
        saved.set(damagedSlotsKey, std::move(damaged));
}

std::optional<World> worldInSlot(const WorldState& world, const SaveSlot& slot) {
    try {
        std::optional<LoadedWorld> loaded = open(world, slot);
        if (!loaded)
            return std::nullopt;
        // Or a picture could hold itself.
        loaded->state->shelf.filled.clear();
        prepareToShow(*loaded->state);
        return World(std::move(loaded->state));
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace footlight
