#include "engine/sim/cast/z_order.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/attaching.h"

namespace footlight {
namespace {

double comparable(double value) {
    return std::isnan(value) ? 0 : value;
}

/// A hat that is attached sorts by its wearer's feet.
double bottomForSorting(const WorldState& world, Slot slot) {
    while (parentOf(world.cast, slot))
        slot = parentOf(world.cast, slot).slot;
    return comparable(boxOf(world, slot).bottom);
}

/// Whether it is a tile layer that comes before every sprite of its `layer`. Such a one is what the rest stand on.
bool isGround(const WorldState& world, Slot slot, std::span<const DrawKey> earlier) {
    const double layer = comparable(world.cast.properties[slot][Property::Layer]);
    return tilesOf(world, slot) && std::ranges::none_of(earlier, [&](const DrawKey& key) {
               return key.layer == layer && world.cast.properties[key.slot].sprite() && !tilesOf(world, key.slot);
           });
}

/// `parts` are sorted by their owners.
void addWithParts(const Cast& cast, std::span<const DrawKey> parts, Slot slot, std::vector<Slot>& order) {
    const auto ownerOf = [&](const DrawKey& part) { return parentOf(cast, part.slot).slot; };
    const auto own = std::ranges::equal_range(parts, slot, {}, ownerOf);
    auto part = own.begin();
    for (; part != own.end() && part->layer < 0; ++part)
        addWithParts(cast, parts, part->slot, order);
    order.push_back(slot);
    for (; part != own.end(); ++part)
        addWithParts(cast, parts, part->slot, order);
}

/// Draws parts directly behind or in front of their owners. The keys are sorted as if they stood alone.
void gatherParts(const Cast& cast, std::span<DrawKey> keys, std::vector<Slot>& order) {
    for (std::uint32_t rank = 0; DrawKey& key : keys)
        key.rank = rank++;
    const auto ownerOf = [&](const DrawKey& key) {
        return isPart(cast, key.slot) ? parentOf(cast, key.slot).slot : noSlot;
    };
    std::ranges::sort(keys, {}, [&](const DrawKey& key) { return std::pair(ownerOf(key), key.rank); });
    const std::span wholes = std::ranges::equal_range(keys, noSlot, {}, ownerOf);
    order.clear();
    for (const DrawKey& whole : wholes)
        addWithParts(cast, keys.first(keys.size() - wholes.size()), whole.slot, order);
}

bool isBehind(const DrawKey& a, const DrawKey& b) {
    return a.layer != b.layer ? a.layer < b.layer : a.bottom != b.bottom ? a.bottom < b.bottom : a.rank < b.rank;
}

/// Few players change places from one tick to the next, so it starts from the order that they had.
void sortKeys(Runtime& runtime, std::span<const Slot> lastOrder) {
    std::vector<DrawKey>& listed = runtime.listedKeys;
    std::vector<DrawKey>& keys = runtime.drawKeys;
    keys.clear();
    for (const Slot slot : lastOrder) {
        if (const std::uint32_t rank = runtime.ranks[slot]; rank < listed.size() && listed[rank].slot == slot) {
            keys.push_back(listed[rank]);
            listed[rank].slot = noSlot;
        }
    }
    std::ranges::copy_if(listed, std::back_inserter(keys), [](const DrawKey& key) { return key.slot != noSlot; });
    std::size_t movesLeft = 8 * keys.size();
    for (auto next = keys.begin(); next != keys.end() && movesLeft > 0; ++next) {
        const DrawKey key = *next;
        auto place = next;
        for (; place != keys.begin() && isBehind(key, place[-1]) && movesLeft > 0; --place, --movesLeft)
            *place = place[-1];
        *place = key;
    }
    if (movesLeft == 0)
        std::ranges::sort(keys, isBehind);
}

void putInList(Cast& cast, Stage& stage, Slot slot, Slot behind) {
    Slot& fromBehind = behind == noSlot ? stage.back : cast.identities[behind].ahead;
    const Slot ahead = std::exchange(fromBehind, slot);
    (ahead == noSlot ? stage.front : cast.identities[ahead].behind) = slot;
    cast.identities[slot].behind = behind;
    cast.identities[slot].ahead = ahead;
    stage.orderChanged = true;
}

} // namespace

void link(Cast& cast, Stage& stage, Slot slot, Slot behind) {
    putInList(cast, stage, slot, behind);
    stage.isReordered = true;
}

void linkInFront(Cast& cast, Stage& stage, Slot slot) {
    putInList(cast, stage, slot, stage.front);
}

void unlink(Cast& cast, Stage& stage, Slot slot) {
    const Identity& player = cast.identities[slot];
    (player.behind == noSlot ? stage.back : cast.identities[player.behind].ahead) = player.ahead;
    (player.ahead == noSlot ? stage.front : cast.identities[player.ahead].behind) = player.behind;
    stage.orderChanged = true;
}

void moveToEnd(WorldState& world, Slot slot, bool front) {
    Stage& stage = world.stageOf(slot);
    unlink(world.cast, stage, slot);
    link(world.cast, stage, slot, front ? stage.front : noSlot);
}

void moveBeside(WorldState& world, Slot slot, Slot other, bool inFront) {
    Cast& cast = world.cast;
    if (cast.identities[slot].stage != cast.identities[other].stage)
        fault("these two players are in different scenes"_msg);
    Stage& stage = world.stageOf(slot);
    if (isPart(cast, slot) && parentOf(cast, slot).slot == other) {
        cast.properties[slot][Property::Layer] = inFront ? 0 : -1;
        moveToEnd(world, slot, !inFront);
        return;
    }
    const auto isBeside = [&] { return isPart(cast, slot) && parentOf(cast, other) == parentOf(cast, slot); };
    while (isPart(cast, other) && !isBeside())
        other = parentOf(cast, other).slot;
    if (slot == other)
        return;
    if (isPart(cast, slot) && !isPart(cast, other))
        fault("a part is drawn with its owner; detach it to put it beside another player"_msg);
    unlink(cast, stage, slot);
    link(cast, stage, slot, inFront ? other : cast.identities[other].behind);
    cast.properties[slot][Property::Layer] = cast.properties[other][Property::Layer];
}

void sortForDrawing(Runtime& runtime, Stage& stage) {
    const WorldState& world = *runtime.world;
    const bool byY = world.game->scenes[stage.scene.index()].sortByY;
    if (!std::exchange(stage.orderChanged, false) && !byY)
        return;
    const auto forEachListed = [&](auto&& visit) {
        if (stage.isReordered) {
            for (Slot slot = stage.back; slot != noSlot; slot = world.cast.identities[slot].ahead)
                visit(slot);
        } else {
            std::ranges::for_each(stage.turnOrder, visit);
        }
    };
    if (!byY && !stage.hasLayers && !stage.hasAttachments) {
        stage.drawOrder = stage.turnOrder;
        if (Slot* next = stage.drawOrder.data(); stage.isReordered)
            forEachListed([&](Slot slot) { *next++ = slot; });
        return;
    }

    std::vector<DrawKey>& listed = runtime.listedKeys;
    listed.clear();
    runtime.ranks.resize(world.cast.identities.size());
    forEachListed([&](Slot slot) {
        constexpr double farthest = std::numeric_limits<double>::lowest();
        const double bottom = !byY ? 0 : isGround(world, slot, listed) ? farthest : bottomForSorting(world, slot);
        runtime.ranks[slot] = static_cast<std::uint32_t>(listed.size());
        listed.push_back({comparable(world.cast.properties[slot][Property::Layer]), bottom, runtime.ranks[slot], slot});
    });
    sortKeys(runtime, stage.drawOrder);
    std::vector<DrawKey>& keys = runtime.drawKeys;
    stage.drawOrder.resize(keys.size());
    if (stage.hasAttachments)
        gatherParts(world.cast, keys, stage.drawOrder);
    else
        std::ranges::transform(keys, stage.drawOrder.begin(), &DrawKey::slot);
}

} // namespace footlight
