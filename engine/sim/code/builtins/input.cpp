// Keys and the pointer.

#include "engine/sim/input/input.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/calls.h"

namespace footlight {

bool builtin::held(const Call& call) {
    return isHeld(call.world, {call.whole(0)});
}

bool builtin::hovered(const Call& call) {
    return isUnderPointer(call.world, call.player(0));
}

double builtin::pointerX(const Call& call) {
    return pointerIn(call.world, call.stage()).x;
}

double builtin::pointerY(const Call& call) {
    return pointerIn(call.world, call.stage()).y;
}

bool builtin::pointerDown(const Call& call) {
    return call.world.pointerDown;
}

} // namespace footlight
