// Contacts, sight, portals and walking.

#include "engine/sim/code/calls.h"
#include "engine/sim/space/arrival.h"
#include "engine/sim/space/contacts.h"
#include "engine/sim/space/sight.h"
#include "engine/sim/space/walking.h"

namespace footlight {

bool builtin::touching(const Call& call) {
    return isTouching(call.runtime, call.player(0), {call.whole(1)});
}

bool builtin::fits(const Call& call) {
    return fitsAt(call.runtime, call.player(0), call.point(1));
}

double builtin::normalX(const Call& call) {
    return call.runtime.payload->normal.x;
}

double builtin::normalY(const Call& call) {
    return call.runtime.payload->normal.y;
}

bool builtin::sees(const Call& call) {
    const Slot viewer = call.player(0);
    const PlayerId target = toPlayer(call.number(1));
    return call.world.cast.exists(target) && canSee(call.runtime, viewer, target.slot);
}

bool builtin::foundAt(const Call& call) {
    return findAt(call.runtime, call.world.stageOf(call.player(0)), {call.whole(1)}, call.point(2)).has_value();
}

double builtin::middleAt(const Call& call) {
    const std::optional<Box> found =
        findAt(call.runtime, call.world.stageOf(call.player(0)), {call.whole(1)}, call.point(2));
    return found ? found->centre().x : call.number(2);
}

void builtin::dropThrough(const Call& call) {
    const Slot slot = call.player(0);
    Cast& cast = call.world.cast;
    cast.footings.resize(cast.identities.size());
    cast.footings[slot].dropTicks = std::max(0, toPixel(std::ceil(call.number(1))));
}

void builtin::emerge(const Call& call) {
    call.runtime.places.forget();
    footlight::emerge(call.world, call.player(0), {call.whole(1)});
}

Wait builtin::walkTo(const Call& call) {
    if (call.number(3) <= 0)
        fault("the speed must be more than 0"_msg);
    Steps& steps = *call.runtime.steps;
    steps.route = planWalk(call.runtime, call.player(0), call.point(1));
    steps.walker = call.number(0);
    steps.speed = call.number(3);
    return {.until = Steps::Waiting::Walk};
}

} // namespace footlight
