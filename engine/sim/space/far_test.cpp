#include "engine/sim/space/far_test.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/arithmetic.h"

namespace footlight {
namespace {

using arithmetic::isSame;

/// How far from its origin any of its boxes ends.
[[gnu::noinline]] double reachOf(const SpriteInfo& sprite) {
    Rect all = sprite.box;
    const auto add = [&](const std::optional<Rect>& box) {
        if (box)
            all = Rect::between(std::min(all.x, box->x), std::min(all.y, box->y), std::max(all.right(), box->right()),
                                std::max(all.bottom(), box->bottom()));
    };
    for (const Animation& animation : sprite.animations) {
        add(animation.box);
        std::ranges::for_each(animation.stepBoxes, add);
    }
    const Point origin = sprite.sheet.origin;
    return std::max({origin.x - all.x, origin.y - all.y, all.right() - origin.x, all.bottom() - origin.y});
}

/// Round all that a kind has cues for, or else all that any has.
[[gnu::noinline]] Box areaWatchedBy(const Runtime& runtime, const Kind* kind) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    Box all{endless, endless, -endless, -endless};
    for (const auto& [label, area] : runtime.watchedAreas) {
        if (!kind || std::ranges::count(kind->watched, label) > 0)
            all = all.united(area);
    }
    return all.grown(1);
}

[[gnu::noinline]] bool needsCloserLook(const WorldState& world, Slot slot) {
    return !isPlainFrame(world, slot) || !world.cast.extrasOf(slot)->contacts.empty();
}

/// Looking up each player's kind pays only where kinds watch different things.
template <bool byKind>
Slot* gatherNear(const Runtime& runtime, std::span<const Slot> listeners, Slot* near) {
    const WorldState& world = *runtime.world;
    const PropertyRow* const rows = world.cast.properties.data();
    const int* const extrasIndex = world.cast.extrasIndex.data();
    const PlayerNote* const notes = world.notes.data();
    const Identity* const identities = world.cast.identities.data();
    Box area = areaWatchedBy(runtime, nullptr);
    KindId kind;
    double sprite = nullScalar;
    double spriteReach = 0;
    for (std::size_t i = 0; i < listeners.size(); ++i) {
        if (constexpr std::size_t ahead = 16; i + ahead < listeners.size()) {
            PropertyRow& later = runtime.world->cast.properties[listeners[i + ahead]];
            __builtin_prefetch(&later[Property::X]);
            __builtin_prefetch(&later[Property::Sprite]);
            __builtin_prefetch(&later[Property::Scale]);
        }
        const Slot slot = listeners[i];
        const PropertyRow& row = rows[slot];
        if (!isSame(row[Property::Sprite], sprite)) [[unlikely]] {
            sprite = row[Property::Sprite];
            spriteReach = reachOf(spriteInfoOf(world, slot));
        }
        if (byKind && identities[slot].kind != kind) [[unlikely]] {
            kind = identities[slot].kind;
            area = areaWatchedBy(runtime, &(*world.code)[kind]);
        }
        const double reach =
            spriteReach * std::fabs(row[Property::Scale]) + std::fabs(row[Property::Vx]) + std::fabs(row[Property::Vy]);
        const Vec2 at = row.position();
        using arithmetic::max;
        const bool isFar =
            max(max(area.left - at.x, at.x - area.right), max(area.top - at.y, at.y - area.bottom)) > reach;
        if (!isFar || notes[slot].has(Trait::Stirred) || (extrasIndex[slot] >= 0 && needsCloserLook(world, slot)))
            [[unlikely]]
            *near++ = slot;
    }
    return near;
}

/// Those that were stopped, or have come a way that their speed does not tell.
void markStirred(Runtime& runtime, const Stage& stage, bool isStirred) {
    std::vector<PlayerNote>& notes = runtime.world->notes;
    for (const auto& [player, stop] : stage.stops)
        notes[player.slot].set(Trait::Stirred, isStirred);
    for (const Slot slot : runtime.motion.striders)
        notes[slot].set(Trait::Stirred, isStirred);
}

} // namespace

std::span<const Slot> listenersNearTargets(Runtime& runtime, const Stage& stage) {
    const WorldState& world = *runtime.world;
    const std::span<const Slot> listeners = runtime.troupes.of(world, stage, Trait::Watchful);
    constexpr std::size_t fewestWorthTesting = 6;
    constexpr std::size_t mostAreas = 16;
    if (!world.quickCode || stage.hasAttachments || listeners.size() < fewestWorthTesting)
        return listeners;
    std::vector<Slot>& near = runtime.slots;
    near.resize(listeners.size());
    markStirred(runtime, stage, true);
    const std::size_t areas = runtime.watchedAreas.size();
    Slot* const end = areas > 1 && areas <= mostAreas ? gatherNear<true>(runtime, listeners, near.data())
                                                      : gatherNear<false>(runtime, listeners, near.data());
    markStirred(runtime, stage, false);
    return {near.data(), end};
}

} // namespace footlight
