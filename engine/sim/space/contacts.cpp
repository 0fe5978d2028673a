#include "engine/sim/space/contacts.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/space/motion.h"

namespace footlight {
namespace {

bool isOnStage(const Cast& cast, Slot slot) {
    return cast.identities[slot].present() && cast.properties[slot].is(Property::Visible);
}

bool overlaps(const WorldState& world, Slot slot, const Box& area) {
    bool found = false;
    forEachBox(world, slot, area, [&](const Box& box) { found |= box.grown(-contactSlack).overlaps(area); });
    return found;
}

bool overlap(const WorldState& world, Slot a, Slot b) {
    bool found = false;
    forEachBox(world, a, boxOf(world, b), [&](const Box& box) { found = found || overlaps(world, b, box); });
    return found;
}

auto stopsOf(const Stage& stage, PlayerId player) {
    return std::ranges::equal_range(stage.stops, player, {}, &std::pair<PlayerId, Contact>::first);
}

void forEachArea(const WorldState& world, const Stage& stage, auto&& visit) {
    forEachWall(world, stage, [&](const Box& wall) { visit(world.code->wall, wall); });
    for (const Zone& zone : world.game->scenes[stage.scene.index()].zones)
        visit(zone.symbol, Box::of(zone.rect));
}

bool isWatched(const WorldState& world, const Contact& contact, std::span<const Symbol> labels) {
    return std::ranges::any_of(labels, [&](Symbol label) { return contact.matches(*world.code, label); });
}

/// Files every player, wall and zone that some listener in the scene has a cue for.
void gatherTargets(Runtime& runtime, const Stage& stage) {
    const WorldState& world = *runtime.world;
    runtime.labels.clear();
    const Kind* last = nullptr;
    for (const Slot slot : stage.turnOrder) {
        const Kind* kind = &world.kindOf(slot);
        if (std::exchange(last, kind) != kind)
            runtime.labels.insert(runtime.labels.end(), kind->watched.begin(), kind->watched.end());
    }
    std::ranges::sort(runtime.labels);
    runtime.labels.erase(std::ranges::unique(runtime.labels).begin(), runtime.labels.end());
    const auto isNamed = [&](Symbol label) { return std::ranges::binary_search(runtime.labels, label); };

    runtime.targets.clear();
    runtime.broadPhase.clear();
    const auto add = [&](const Contact& contact, const Box& box) {
        if (box.empty())
            return;
        runtime.targets.emplace_back(contact, box);
        runtime.broadPhase.add(box);
    };
    forEachArea(world, stage, [&](Symbol name, const Box& area) {
        if (isNamed(name))
            add({.name = name}, area);
    });
    for (const Slot slot : stage.turnOrder) {
        const Identity& player = world.cast.identities[slot];
        if (isOnStage(world.cast, slot) &&
            (isNamed(player.name) || std::ranges::any_of(world.kindOf(slot).labels, isNamed)))
            add(contactWith(world, slot), boxOf(world, slot));
    }
    runtime.broadPhase.build();
}

void gatherContacts(Runtime& runtime, const Stage& stage, Slot slot) {
    const WorldState& world = *runtime.world;
    std::vector<Contact>& contacts = runtime.contacts;
    contacts.clear();
    if (!isOnStage(world.cast, slot))
        return;
    const std::vector<Symbol>& watched = world.kindOf(slot).watched;
    for (const auto& [player, stop] : stopsOf(stage, world.cast.idOf(slot))) {
        if (isWatched(world, stop, watched))
            contacts.push_back(stop);
    }
    const Box box = boxOf(world, slot).grown(-contactSlack);
    const bool hasTiles = tilesOf(world, slot) != nullptr;
    runtime.broadPhase.query(box, [&](std::uint32_t index) {
        const auto& [contact, area] = runtime.targets[index];
        const Slot other = contact.other ? contact.other.slot : noSlot;
        if (other == slot || !box.overlaps(area) || !isWatched(world, contact, watched))
            return;
        if (other == noSlot ? !hasTiles || overlaps(world, slot, area)
                            : (!hasTiles && !tilesOf(world, other)) || overlap(world, slot, other))
            contacts.push_back(contact);
    });
    std::ranges::sort(contacts);
    contacts.erase(std::ranges::unique(contacts).begin(), contacts.end());
}

Event eventOf(Trigger trigger, const Contact& contact) {
    const auto points = [&](Side side) { return contact.side == side ? 1.0 : 0.0; };
    const Vec2 normal{points(Side::Right) - points(Side::Left), points(Side::Down) - points(Side::Up)};
    return {.trigger = trigger,
            .name = contact.name,
            .met = contact.kind,
            .payload = {{}, toScalar(contact.other), normal}};
}

} // namespace

void findContacts(Runtime& runtime, Stage& stage) {
    Cast& cast = runtime.world->cast;
    gatherTargets(runtime, stage);
    std::size_t total = 0;
    for (const Slot slot : stage.turnOrder) {
        const Kind& kind = runtime.world->kindOf(slot);
        if (kind.watched.empty())
            continue;
        gatherContacts(runtime, stage, slot);
        const std::vector<Contact>& now = runtime.contacts;
        if (now.empty() && !cast.extrasOf(slot))
            continue;
        total += now.size();
        if (total > limits::contacts)
            fault("there are more than the limit of %1 contacts at once"_msg(limits::contacts),
                  runtime.world->castingOf(slot).site);
        std::vector<Contact>& before = cast.needExtras(slot).contacts;
        const auto queue = [&](Trigger trigger, const std::vector<Contact>& these, const std::vector<Contact>& except) {
            for (const Contact& contact : kind.triggers.has(trigger) ? these : std::span<const Contact>()) {
                if (!std::ranges::binary_search(except, contact))
                    runtime.playerEvents.push_back({slot, eventOf(trigger, contact)});
            }
        };
        queue(Trigger::Hit, now, before);
        queue(Trigger::Part, before, now);
        before = now;
    }
}

bool isTouching(Runtime& runtime, Slot slot, Symbol label) {
    const WorldState& world = *runtime.world;
    const Cast& cast = world.cast;
    if (!cast.properties[slot].is(Property::Visible))
        return false;
    const Stage& stage = world.stageOf(slot);
    bool touches = std::ranges::any_of(stopsOf(stage, cast.idOf(slot)), [&](const auto& stop) {
        return stop.second.matches(*world.code, label) && (!stop.second.other || cast.exists(stop.second.other));
    });
    forEachArea(world, stage,
                [&](Symbol name, const Box& area) { touches |= name == label && overlaps(world, slot, area); });
    const std::vector<PlayerId>& others = playersCalled(runtime, label).members;
    runtime.spendSearches(others.size());
    return touches || std::ranges::any_of(others, [&](PlayerId other) {
               return cast.exists(other) && other.slot != slot && cast.identities[other.slot].stage == stage.id &&
                      isOnStage(cast, other.slot) && overlap(world, slot, other.slot);
           });
}

} // namespace footlight
