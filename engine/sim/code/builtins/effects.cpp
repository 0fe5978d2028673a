// Particles, darkness and impact.

#include "engine/sim/code/calls.h"
#include "engine/sim/effects/emitting.h"
#include "engine/sim/effects/impact.h"

namespace footlight {

void builtin::burst(const Call& call) {
    addBurst(call.world, call.stage(), {call.whole(0)}, call.point(1));
}

void builtin::shake(const Call& call) {
    footlight::shake(call.stage(), call.number(0), call.number(1));
}

void builtin::freeze(const Call& call) {
    footlight::freeze(call.world, call.number(0));
}

double builtin::sceneDarkness(const Call& call) {
    if (call.assigns())
        call.stage().effects.darkness = call.share(0);
    return call.stage().effects.darkness;
}

double builtin::gameImpactStrength(const Call& call) {
    if (call.assigns())
        call.world.screen.impactStrength = call.share(0);
    return call.world.screen.impactStrength;
}

} // namespace footlight
