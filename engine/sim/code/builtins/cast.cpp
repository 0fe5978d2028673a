// Finding, adding and removing players.

#include "engine/sim/cast/attaching.h"
#include "engine/sim/code/calls.h"

namespace footlight {
namespace {

double distanceBetween(const Cast& cast, Slot a, Slot b) {
    return (cast.properties[a].position() - cast.properties[b].position()).length();
}

/// Calls `visit` with all of a label in the scene of `from` that are within `radius` of it, and perhaps more, with
/// their distances. It may lessen the radius.
void forEachAround(Runtime& runtime, Slot from, Symbol label, const double& radius, auto&& visit) {
    const Cast& cast = runtime.world->cast;
    const Roster& others = playersCalled(runtime, label);
    const Vec2 origin = cast.properties[from].position();
    const int stage = cast.identities[from].stage;
    std::size_t seen = 0;
    const auto see = [&](Slot other, Vec2 place) {
        ++seen;
        const Vec2 gap = origin - place;
        // A root takes long, and most are too far by more than any rounding.
        if (gap.x * gap.x + gap.y * gap.y > 1.001 * radius * radius + 1)
            return;
        if (const double away = gap.length(); away <= radius && cast.identities[other].present())
            visit(other, away);
    };
    if (const PlaceGrid* grid = runtime.places.gridOf(runtime, {label, stage}, others.present)) {
        grid->forEachAround(origin, radius, see);
    } else {
        for (const PlayerId other : others.members) {
            if (cast.exists(other) && cast.identities[other.slot].stage == stage)
                see(other.slot, cast.properties[other.slot].position());
        }
    }
    runtime.spendSearches(seen);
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
    std::vector<Value> players;
    if (call.isPlayer(0)) {
        forEachAround(call.runtime, call.player(0), {call.whole(1)}, call.number(2),
                      [&](Slot member, double) { players.emplace_back(Player, toScalar(cast.idOf(member))); });
        std::ranges::sort(players, {},
                          [&](const Value& player) { return cast.identities[toPlayer(player.number()).slot].serial; });
    } else {
        for (const PlayerId member : playersCalled(call.runtime, {call.whole(1)}).members) {
            if (cast.exists(member))
                players.emplace_back(Player, toScalar(member));
        }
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
    Slot best = noSlot;
    double least = call.number(2);
    forEachAround(call.runtime, from, {call.whole(1)}, least, [&](Slot other, double away) {
        // Of two that are equally near, the older.
        if (other != from &&
            (best == noSlot || away < least || cast.identities[other].serial < cast.identities[best].serial)) {
            best = other;
            least = away;
        }
    });
    return best == noSlot ? PlayerId() : cast.idOf(best);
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
