#include "engine/sim/space/contacts.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/space/body.h"
#include "engine/sim/space/far_test.h"
#include "engine/sim/space/outline.h"
#include "engine/sim/space/overlaps.h"
#include "engine/sim/space/solids_near.h"
#include "engine/sim/space/strides.h"

namespace footlight {
namespace {

bool isOnStage(const Cast& cast, Slot slot) {
    return cast.identities[slot].present() && cast.properties[slot].is(Property::Visible);
}

/// A contact with a layer's tag has the tag for its name, and no kind.
Touched touchedBy(const Contact& contact) {
    return {contact.other.slot, contact.kind ? Symbol() : contact.name};
}

/// Calls `visit`, oldest first, with whoever answers to a label and may touch an area, and then with each layer that
/// may have tiles of that tag, until it gives true.
void forEachTouched(Runtime& runtime, const Stage& stage, Symbol label, const Box& area, auto&& visit) {
    const WorldState& world = *runtime.world;
    const Cast& cast = world.cast;
    const Roster& others = playersCalled(runtime, label);
    if (const PlaceGrid* grid = runtime.places.gridOf(runtime, {label, stage.id, true}, others.present)) {
        const std::span nearby = playersNear(runtime, *grid, area);
        if (std::ranges::any_of(nearby, [&](Slot other) { return isOnStage(cast, other) && visit(Touched{other}); }))
            return;
    } else {
        runtime.spendSearches(others.present);
        for (const PlayerId other : others.members) {
            if (cast.exists(other) && cast.identities[other.slot].stage == stage.id && isOnStage(cast, other.slot) &&
                visit(Touched{other.slot}))
                return;
        }
    }
    if (std::ranges::count(world.game->tileTags, label) == 0)
        return;
    runtime.spendSearches(stage.turnOrder.size());
    for (const Slot slot : stage.turnOrder) {
        if (tilesOf(world, slot) && isOnStage(cast, slot) && visit(Touched{slot, label}))
            return;
    }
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

/// All that the scene's listeners have cues for, sorted, and perhaps more.
std::span<const Symbol> labelsWatchedIn(Runtime& runtime, const Stage& stage) {
    const WorldState& world = *runtime.world;
    const auto known = std::ranges::find(runtime.watchLists, stage.id, &WatchList::stage);
    if (known != runtime.watchLists.end())
        return known->labels;
    std::erase_if(runtime.watchLists,
                  [&](const WatchList& list) { return std::ranges::count(world.stages, list.stage, &Stage::id) == 0; });
    WatchList& list = runtime.watchLists.emplace_back(WatchList{stage.id});
    forEachWith(world, stage, Trait::Watchful, [&](Slot slot) { list.add(world.kindOf(slot)); });
    return list.labels;
}

/// Files every player, wall and zone that some listener in the scene has a cue for.
void gatherTargets(Runtime& runtime, const Stage& stage) {
    const WorldState& world = *runtime.world;
    const Cast& cast = world.cast;
    const std::span<const Symbol> labels = labelsWatchedIn(runtime, stage);
    const auto isNamed = [&](Symbol label) { return std::ranges::binary_search(labels, label); };

    runtime.targets.clear();
    runtime.broadPhase.clear();
    runtime.watchedAreas.clear();
    const auto add = [&](Symbol label, const Contact& contact, const Passage& passage) {
        if (passage.box.empty())
            return;
        // A slow one too, since a fast one may have met it before it moved on.
        const Box bounds = passage.bounds();
        if (runtime.watchedAreas.empty() || runtime.watchedAreas.back().first != label)
            runtime.watchedAreas.emplace_back(label, bounds);
        runtime.watchedAreas.back().second = runtime.watchedAreas.back().second.united(bounds);
        runtime.targets.emplace_back(contact, passage);
        runtime.broadPhase.add(bounds);
    };
    forEachArea(world, stage, [&](Symbol name, const Box& area) {
        if (isNamed(name))
            add(name, {.name = name}, {area});
    });
    for (const Symbol label : labels) {
        for (const PlayerId player : playersCalled(runtime, label).members) {
            if (cast.exists(player) && cast.identities[player.slot].stage == stage.id && isOnStage(cast, player.slot))
                add(label, contactWith(world, player.slot), passageOf(runtime, player.slot));
        }
    }
    if (std::ranges::any_of(world.game->tileTags, isNamed)) {
        forEachWithExtras(world, stage, [&](Slot slot) {
            forEachTagContact(world, slot, tileSetOf(world, slot).tags, Side::None, [&](const Contact& contact) {
                if (isNamed(contact.name) && isOnStage(cast, slot))
                    add(contact.name, contact, passageOf(runtime, slot));
            });
        });
    }
    runtime.broadPhase.build();
}

/// Whether the second is an obstacle to the first, which therefore went round it or stopped at it. Tiles each have
/// their own answer.
bool isBarredBy(const WorldState& world, Slot first, Slot second) {
    return world.cast.properties[first].is(Property::Blocked) && !tilesOf(world, second) &&
           world.cast.properties[second].solidity() == Solidity::Whole;
}

/// Whether a moving box that meets a wedge's box meets the wedge. If so, it does as it enters that box or leaves it.
bool meetsWedge(const Box& box, Vec2 move, const Obstacle& wedge) {
    const Box entering = box.moved(move * std::max(0.0, meetingOf(box, move, wedge.box).value_or(0)));
    const Box leaving =
        box.moved(move * (1 - std::max(0.0, meetingOf(box.moved(move), Vec2() - move, wedge.box).value_or(0))));
    return entering.grown(contactSlack).overlaps(wedge.reachingInto(entering).grown(contactSlack)) ||
           leaving.grown(contactSlack).overlaps(wedge.reachingInto(leaving).grown(contactSlack));
}

/// As `meetingOf`, for a player and a target. Both of a pair get the same answer.
std::optional<double> momentOfMeeting(const WorldState& world, Slot slot, Passage mine, const Contact& contact,
                                      Passage its) {
    Slot other = contact.other ? contact.other.slot : noSlot;
    if (other == noSlot ? contact.name == world.code->wall && world.cast.properties[slot].is(Property::Blocked)
                        : isBarredBy(world, slot, other) || isBarredBy(world, other, slot))
        return std::nullopt;
    const auto hasTiles = [&](Slot player) { return player != noSlot && tilesOf(world, player); };
    if (mine.box.empty() || (hasTiles(slot) && hasTiles(other)))
        return std::nullopt;
    if (hasTiles(slot) || (other < slot && !hasTiles(other))) {
        std::swap(slot, other);
        std::swap(mine, its);
    }
    // As the other sees it from where it has ended.
    const Passage seen{mine.box, mine.stride - its.stride};
    const Box start = seen.box.moved(Vec2() - seen.stride);
    const bool round = slot != noSlot && isRound(world, slot);
    const bool otherIsRound = other != noSlot && isRound(world, other);
    const auto meeting = [&](const Box& target) {
        const std::optional<double> moment = meetingOf(start, seen.stride, target);
        const bool passesCorner =
            moment && (round || otherIsRound) && !overlapOnTheWay({start, round}, seen.stride, {target, otherIsRound});
        return passesCorner ? std::nullopt : moment;
    };
    if (!hasTiles(other))
        return meeting(its.box);
    std::optional<double> first;
    const Touched layer = other == contact.other.slot && contact.other ? touchedBy(contact) : Touched{other};
    const bool isBlocked = slot != noSlot && world.cast.properties[slot].is(Property::Blocked);
    forEachTouchedPart(world, layer, seen.bounds(), [&](const Obstacle& part, Solidity solidity) {
        const std::optional<double> moment =
            isBlocked && solidity == Solidity::Whole ? std::nullopt : meeting(part.box);
        if (moment && (part.wedge == Wedge::None || (!isBlocked && meetsWedge(start, seen.stride, part))))
            first = std::min(*moment, first.value_or(1));
    });
    return first;
}

/// Whether an overlap that it has only moved out of is no news: it had heard of it, or one came out of the other.
bool isLeaving(const Cast& cast, Slot slot, const Contact& contact) {
    const Extras* extras = cast.extrasOf(slot);
    return (extras && std::ranges::binary_search(extras->contacts, contact)) ||
           (contact.other && (cast.identities[slot].spawner == contact.other ||
                              cast.identities[contact.other.slot].spawner == cast.idOf(slot)));
}

/// Whether it is still up against what stopped it, or what it stopped.
bool isStillAgainst(const WorldState& world, const Stage& stage, Slot slot, const Contact& stop) {
    const auto touches = [&](const Box& box) {
        return overlaps(world, slot, box.grown(4 * contactSlack)) ||
               (isRound(world, slot) && boxOf(world, slot).overlaps(box.grown(4 * contactSlack)));
    };
    bool found = false;
    if (!stop.other) {
        forEachWall(world, stage, [&](const Box& wall) { found = found || touches(wall); });
    } else if (world.cast.exists(stop.other) && isOnStage(world.cast, stop.other.slot)) {
        forEachTouchedPart(world, touchedBy(stop), boxOf(world, slot).grown(1),
                           [&](const Obstacle& part, Solidity) { found = found || touches(part.box); });
    }
    return found;
}

void gatherContacts(Runtime& runtime, const Stage& stage, Slot slot) {
    const WorldState& world = *runtime.world;
    std::vector<Contact>& contacts = runtime.contacts;
    contacts.clear();
    runtime.meetings.clear();
    if (!isOnStage(world.cast, slot))
        return;
    const std::vector<Symbol>& watched = world.kindOf(slot).watched;
    for (const auto& [player, stop] : stopsOf(stage, world.cast.idOf(slot))) {
        if (isWatched(world, stop, watched))
            contacts.push_back(stop);
    }
    // A key that is held through a dialogue must not bump into the speaker anew, and so begin it again.
    if (const Extras* extras = world.suspended.any() ? world.cast.extrasOf(slot) : nullptr) {
        std::ranges::copy_if(extras->contacts, std::back_inserter(contacts), [&](const Contact& last) {
            return last.side != Side::None && isStillAgainst(world, stage, slot, last);
        });
    }
    const Passage mine = passageOf(runtime, slot);
    const Box box = mine.box.grown(-contactSlack);
    const auto fillsBox = [&](Slot player) { return !tilesOf(world, player) && !isRound(world, player); };
    const bool isPlain = fillsBox(slot);
    runtime.broadPhase.query(mine.bounds(), [&](std::uint32_t index) {
        const auto& [contact, its] = runtime.targets[index];
        const Slot other = contact.other ? contact.other.slot : noSlot;
        const bool fast = mine.fast || its.fast;
        if (other == slot || (!fast && !box.overlaps(its.box)) || !isWatched(world, contact, watched))
            return;
        const bool meets = box.overlaps(its.box) &&
                           (other == noSlot ? isPlain || overlaps(world, slot, its.box)
                                            : (isPlain && fillsBox(other)) || overlap(world, slot, touchedBy(contact)));
        const std::optional<double> moment = fast ? momentOfMeeting(world, slot, mine, contact, its) : std::nullopt;
        if (!meets && (!moment || (*moment < 0 && isLeaving(world.cast, slot, contact))))
            return;
        contacts.push_back(contact);
        if (moment)
            runtime.meetings.emplace_back(contact, std::max(*moment, 0.0));
    });
    std::ranges::sort(runtime.meetings);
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
    for (const Slot slot : listenersNearTargets(runtime, stage)) {
        const Kind& kind = runtime.world->kindOf(slot);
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
            if (!kind.triggers.has(trigger))
                return;
            for (const Contact& contact : these) {
                if (std::ranges::binary_search(except, contact))
                    continue;
                const auto met =
                    std::ranges::equal_range(runtime.meetings, contact, {}, &std::pair<Contact, double>::first);
                runtime.playerEvents.push_back({slot, eventOf(trigger, contact), met.empty() ? 1 : met.front().second});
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
    forEachTouched(runtime, stage, label, boxOf(world, slot), [&](Touched other) {
        touches = touches || (other.slot != slot && overlap(world, slot, other));
        return touches;
    });
    return touches;
}

std::optional<Box> findAt(Runtime& runtime, const Stage& stage, Symbol label, Vec2 point) {
    std::optional<Box> found;
    forEachArea(*runtime.world, stage, [&](Symbol name, const Box& area) {
        if (name == label && area.contains(point))
            found = area;
    });
    forEachTouched(runtime, stage, label, {point.x, point.y, point.x, point.y}, [&](Touched touched) {
        found = found ? found : partAt(*runtime.world, touched, point);
        return found.has_value();
    });
    return found;
}

} // namespace footlight
