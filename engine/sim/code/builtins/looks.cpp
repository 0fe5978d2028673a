// How players are drawn.

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/calls.h"

namespace footlight {

bool builtin::hasAnimation(const Call& call) {
    return findAnimation(call.world, call.player(0), call.object(1).text()) >= 0;
}

void builtin::toFront(const Call& call) {
    moveToEnd(call.world, call.player(0), true);
}

void builtin::toBack(const Call& call) {
    moveToEnd(call.world, call.player(0), false);
}

void builtin::behind(const Call& call) {
    const Slot moved = call.player(0);
    moveBeside(call.world, moved, call.player(1), false);
}

void builtin::inFrontOf(const Call& call) {
    const Slot moved = call.player(0);
    moveBeside(call.world, moved, call.player(1), true);
}

void builtin::clip(const Call& call) {
    const Point corner = toPixel(call.point(1));
    const Point opposite = toPixel(call.point(1) + call.point(3));
    call.world.cast.needExtras(call.player(0)).clip = Rect::between(corner.x, corner.y, opposite.x, opposite.y);
}

void builtin::unclip(const Call& call) {
    call.world.cast.needExtras(call.player(0)).clip = everywhere;
}

} // namespace footlight
