// Finding, adding and removing players.

#include "engine/sim/cast/attaching.h"
#include "engine/sim/code/calls.h"

namespace footlight {
namespace {

double distanceBetween(const Cast& cast, Slot a, Slot b) {
    return (cast.properties[a].position() - cast.properties[b].position()).length();
}

} // namespace

PlayerId builtin::self(const Call& call) {
    return call.runtime.self();
}

bool builtin::exists(const Call& call) {
    return call.world.cast.exists(toPlayer(call.number(0)));
}

Value builtin::all(const Call& call) {
    const Cast& cast = call.world.cast;
    const Slot from = call.isPlayer(0) ? call.player(0) : noSlot;
    const auto isInRange = [&](Slot other) {
        return cast.identities[other].stage == cast.identities[from].stage &&
               distanceBetween(cast, from, other) <= call.number(2);
    };
    const Roster& members = playersCalled(call.runtime, {call.whole(1)});
    call.runtime.spendSearches(from == noSlot ? 0 : members.present);
    std::vector<Value> players;
    for (const PlayerId member : members.members) {
        if (cast.exists(member) && (from == noSlot || isInRange(member.slot)))
            players.emplace_back(Player, toScalar(member));
    }
    call.runtime.spendBytes(players.size());
    return {Type(Player, 1), std::move(players)};
}

double builtin::count(const Call& call) {
    return static_cast<double>(playersCalled(call.runtime, {call.whole(0)}).present);
}

double builtin::distance(const Call& call) {
    const Slot from = call.player(0);
    return distanceBetween(call.world.cast, from, call.player(1));
}

PlayerId builtin::nearest(const Call& call) {
    const Cast& cast = call.world.cast;
    const Slot from = call.player(0);
    PlayerId best;
    double least = 0;
    const Roster& others = playersCalled(call.runtime, {call.whole(1)});
    call.runtime.spendSearches(others.present);
    for (const PlayerId candidate : others.members) {
        if (!cast.exists(candidate) || candidate.slot == from ||
            cast.identities[candidate.slot].stage != cast.identities[from].stage)
            continue;
        if (const double away = distanceBetween(cast, from, candidate.slot);
            away <= call.number(2) && (!best || away < least)) {
            best = candidate;
            least = away;
        }
    }
    return best;
}

PlayerId builtin::spawn(const Call& call) {
    return footlight::spawn(call.runtime, {call.whole(0)}, call.point(1));
}

void builtin::remove(const Call& call) {
    dismiss(call.runtime, call.player(0));
}

void builtin::attach(const Call& call) {
    const Slot child = call.player(0);
    footlight::attach(call.runtime, child, call.player(1), {call.whole(2)});
}

void builtin::detach(const Call& call) {
    footlight::detach(call.world, call.player(0));
}

void builtin::restoreRemoved(const Call& call) {
    call.world.dismissed.clear();
}

} // namespace footlight
