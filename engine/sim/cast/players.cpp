#include "engine/sim/cast/players.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/attaching.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/machines/machines.h"

namespace footlight {
namespace {

using Life = Identity::Life;

bool belongs(const Code& code, const Identity& player, const Roster& roster) {
    if (roster.isStale)
        return false;
    return roster.ofListeners ? std::ranges::count(code[player.kind].heard, roster.name) > 0
                              : player.matches(code, roster.name);
}

const Roster& rosterOf(Runtime& runtime, Symbol name, bool ofListeners) {
    const Cast& cast = runtime.world->cast;
    const auto known = std::ranges::find_if(runtime.rosters, [&](const Roster& roster) {
        return roster.name == name && roster.ofListeners == ofListeners;
    });
    Roster& roster = known != runtime.rosters.end() ? *known : runtime.rosters.emplace_back(Roster{name, ofListeners});
    if (!std::exchange(roster.isStale, false))
        return roster;
    roster.members.clear();
    for (Slot slot = 0; slot < cast.identities.size(); ++slot) {
        if (cast.identities[slot].present() && belongs(*runtime.world->code, cast.identities[slot], roster))
            roster.members.push_back(cast.idOf(slot));
    }
    std::ranges::sort(roster.members, {}, [&](PlayerId member) { return cast.identities[member.slot].serial; });
    roster.present = roster.members.size();
    return roster;
}

Slot takeSlot(Cast& cast) {
    if (!cast.vacant.empty()) {
        const Slot slot = cast.vacant.back();
        cast.vacant.pop_back();
        return slot;
    }
    return addSlot(cast);
}

} // namespace

Extras& Cast::needExtras(Slot slot) {
    int& index = extrasIndex[slot];
    if (index < 0 && vacantExtras.empty()) {
        index = static_cast<int>(extras.size());
        extras.emplace_back();
    } else if (index < 0) {
        index = vacantExtras.back();
        vacantExtras.pop_back();
    }
    return extras[index];
}

Slot addSlot(Cast& cast) {
    if (cast.identities.size() >= limits::players)
        fault("there are more than the limit of %1 players"_msg(limits::players));
    cast.identities.emplace_back();
    cast.properties.emplace_back();
    cast.minds.emplace_back();
    cast.playheads.emplace_back();
    cast.previous.emplace_back();
    cast.nudges.emplace_back();
    cast.extrasIndex.push_back(-1);
    return static_cast<Slot>(cast.identities.size() - 1);
}

Slot createPlayer(Runtime& runtime, Stage& stage, CastingId id) {
    WorldState& world = *runtime.world;
    const Casting& casting = (*world.code)[id];
    Cast& cast = world.cast;
    const Slot slot = takeSlot(cast);
    Identity& identity = cast.identities[slot];
    identity = {.casting = id,
                .kind = casting.kind->id,
                .name = casting.name,
                .generation = identity.generation + 1,
                .life = Life::Spawned,
                .stage = stage.id,
                .serial = ++cast.created};
    cast.properties[slot] = casting.properties;
    cast.playheads[slot] = {.startTick = world.tick};
    cast.previous[slot] = casting.properties.position();
    cast.nudges[slot] = {};
    if (slot < cast.footings.size())
        cast.footings[slot] = {};
    cast.minds[slot].variables = casting.variables;
    assignCharts(cast.minds[slot], *casting.kind, stage.clock);
    world.notes.resize(cast.identities.size());
    world.notes[slot] = {};
    notePopulation(world, slot, 1);
    runtime.places.noteChange(slot);
    if (casting.tiles)
        cast.needExtras(slot).tiles = casting.tiles;
    if (casting.look)
        cast.needExtras(slot).look = casting.look;
    if (casting.text)
        startLiveCaption(world, stage, slot);

    stage.turnOrder.push_back(slot);
    stage.triggers.add(casting.kind->triggers);
    for (WatchList& list : runtime.watchLists) {
        if (list.stage == stage.id)
            list.add(*casting.kind);
    }
    linkInFront(cast, stage, slot);
    noteProperties(world, stage, slot);
    runtime.spawned.push_back(slot);
    for (Roster& roster : runtime.rosters) {
        if (belongs(*world.code, identity, roster)) {
            roster.members.push_back(cast.idOf(slot));
            ++roster.present;
        }
    }
    return slot;
}

Slot createPart(Runtime& runtime, Stage& stage, CastingId id, Slot owner) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    const Casting& part = (*world.code)[id];
    const Slot slot = createPlayer(runtime, stage, id);
    cast.identities[slot].spawner = cast.identities[owner].spawner;
    attachAsPart(world, stage, slot, owner, part.point);
    // The editor stages a game with faults too, in which the name may be that of another variable.
    if (const Variable* variable = world.kindOf(owner).variable(part.name); variable->type == Type::Base::Player)
        cast.minds[owner].variables.numbers[variable->cell] = toScalar(cast.idOf(slot));
    return slot;
}

void createParts(Runtime& runtime, Stage& stage, Slot owner) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    const std::vector<Casting>* parts = world.castingOf(owner).parts;
    if (!parts)
        return;
    const std::size_t first = stage.turnOrder.size();
    CastingId id = cast.identities[owner].casting;
    for (const Casting& part : *parts) {
        ++id.part;
        const Slot parent = part.owner < 0 ? owner : stage.turnOrder[first + static_cast<std::size_t>(part.owner)];
        createPart(runtime, stage, id, parent);
    }
    for (const Slot slot : std::span(stage.turnOrder).subspan(first)) {
        if (std::ranges::binary_search(world.dismissed, cast.identities[slot].casting))
            removePlayer(runtime, slot);
    }
}

PlayerId spawn(Runtime& runtime, RoleId role, Vec2 position) {
    if (!role)
        fault("there is no role here"_msg);
    Cast& cast = runtime.world->cast;
    // A scene that spawns its hero gets the one that has just travelled to it.
    if (const PlayerId hero = runtime.unplacedTraveller;
        cast.exists(hero) && hero != runtime.self() && runtime.world->kindOf(hero.slot).role == role)
        return std::exchange(runtime.unplacedTraveller, {});
    const Slot slot = createPlayer(runtime, *runtime.actor.stage, CastingId::of(role));
    cast.identities[slot].spawner = runtime.self();
    cast.properties[slot][Property::X] = position.x;
    cast.properties[slot][Property::Y] = position.y;
    requireFiniteMotion(*runtime.world, slot);
    createParts(runtime, *runtime.actor.stage, slot);
    runtime.become(runtime.actor);
    return cast.idOf(slot);
}

void removePlayer(Runtime& runtime, Slot slot) {
    Identity& identity = runtime.world->cast.identities[slot];
    if (!identity.present())
        return;
    identity.life = Life::Removed;
    runtime.world->notes[slot].set(Trait::Removed);
    runtime.world->notes[slot].set(Trait::Unsettled);
    runtime.removed.push_back(slot);
    for (Roster& roster : runtime.rosters)
        roster.present -= belongs(*runtime.world->code, identity, roster) ? 1 : 0;
    for (const PlayerId child : childrenOf(runtime.world->cast, slot))
        removePlayer(runtime, child.slot);
}

void dismiss(Runtime& runtime, Slot slot) {
    WorldState& world = *runtime.world;
    const auto remember = [&](Slot gone) {
        const Identity& identity = world.cast.identities[gone];
        // A part, or what a traveller has carried here, has a place in some scene too.
        const bool wasPlaced = identity.placedIndex >= 0 || (identity.casting.scene && parentOf(world.cast, gone));
        if (identity.present() && wasPlaced && world.cast.properties[gone].is(Property::StaysRemoved))
            world.dismissed.insert(std::ranges::upper_bound(world.dismissed, identity.casting), identity.casting);
    };
    remember(slot);
    if (!childrenOf(world.cast, slot).empty())
        forEachDescendant(world.cast, slot, remember);
    removePlayer(runtime, slot);
}

void sweepPlayers(Runtime& runtime, Stage& stage, std::size_t most) {
    runtime.places.forget();
    Cast& cast = runtime.world->cast;
    const auto isRemoved = [notes = runtime.world->notes.data()](Slot slot) { return notes[slot].has(Trait::Removed); };
    const auto vacate = [&](Slot slot) {
        notePopulation(*runtime.world, slot, -1);
        unlink(cast, stage, slot);
        dropAttachment(cast, slot);
        cast.identities[slot].life = Life::Vacant;
        cast.minds[slot].variables.objects.clear();
        if (const int extras = std::exchange(cast.extrasIndex[slot], -1); extras >= 0) {
            cast.extras[extras] = {};
            cast.vacantExtras.push_back(extras);
        }
        cast.vacant.push_back(slot);
    };
    // Once all that have left are found, the rest move up in one go.
    const auto sweep = [&](std::vector<Slot>& slots, auto&& leave) {
        std::size_t sought = most;
        auto kept = slots.begin();
        auto next = kept;
        for (; next != slots.end() && sought > 0; ++next) {
            if (isRemoved(*next)) [[unlikely]] {
                leave(*next);
                --sought;
            } else {
                *kept++ = *next;
            }
        }
        slots.erase(kept, next);
    };
    sweep(stage.movers, [](Slot) {});
    sweep(stage.turnOrder, vacate);
    for (Roster& roster : runtime.rosters) {
        if (roster.members.size() > 2 * roster.present)
            std::erase_if(roster.members, [&](PlayerId member) { return !cast.exists(member); });
    }
}

void playerIsMissing(const Runtime& runtime, PlayerId id) {
    if (!id)
        fault("there is no player here; ask exists(…) first"_msg);
    Message complaint = "this player has been removed; ask exists(…) first"_msg;
    for (const Stage& stage : runtime.world->stages) {
        const auto& placed = runtime.world->code->scenes[stage.scene.index()].players;
        const auto index = static_cast<std::size_t>(std::ranges::find(stage.placed, id) - stage.placed.begin());
        if (index < placed.size())
            complaint = "the player '%1' has been removed"_msg(runtime.world->code->symbols[placed[index].name]);
    }
    throw Fault{.message = std::move(complaint), .readsRemovedPlayer = true};
}

PlayerId findPlayer(const WorldState& world, const Stage& stage, Symbol name) {
    const auto findIn = [&](const Stage& where) {
        const SceneCode& scene = world.code->scenes[where.scene.index()];
        if (where.placed.size() < scene.players.size())
            return PlayerId();
        if (const auto found = scene.playerBySymbol.find(name.value); found != scene.playerBySymbol.end())
            return where.placed[found->second];
        for (const PlayerId traveller : std::span(where.placed).subspan(scene.players.size())) {
            if (world.cast.holds(traveller) && world.cast.identities[traveller.slot].name == name)
                return traveller;
        }
        return PlayerId();
    };
    PlayerId found = findIn(stage);
    for (auto other = world.stages.begin(); !found && other != world.stages.end(); ++other)
        found = findIn(*other);
    return found;
}

PlayerId findPlayer(Runtime& runtime, Symbol name) {
    const Stage& stage = *runtime.actor.stage;
    KnownName& known = runtime.knownNames[(name.index() + 7 * stage.scene.index()) % runtime.knownNames.size()];
    if (known.scene != stage.scene || known.name != name) {
        const auto& players = runtime.world->code->scenes[stage.scene.index()].playerBySymbol;
        const auto found = players.find(name.value);
        known = {stage.scene, name, found == players.end() ? -1 : static_cast<int>(found->second)};
    }
    const bool isWhole = stage.placed.size() >= runtime.world->code->scenes[stage.scene.index()].players.size();
    const PlayerId placed = known.index >= 0 && isWhole ? stage.placed[known.index] : PlayerId();
    return placed ? placed : findPlayer(*runtime.world, stage, name);
}

const Roster& playersCalled(Runtime& runtime, Symbol label) {
    return rosterOf(runtime, label, false);
}

const Roster& playersHearing(Runtime& runtime, Symbol message) {
    return rosterOf(runtime, message, true);
}

} // namespace footlight
