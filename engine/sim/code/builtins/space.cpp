// Contacts, tiles, portals and walking.

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/space/arrival.h"
#include "engine/sim/space/contacts.h"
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

double builtin::tileAt(const Call& call) {
    const Slot slot = call.player(0);
    const Vec2 at = call.point(1);
    const TileMap* tiles = tilesOf(call.world, slot);
    const Rect cell = tiles ? cellsUnder(call.world, slot, {at.x, at.y, at.x, at.y}) : Rect();
    return cell.empty() ? -1 : tiles->at(cell.corner());
}

void builtin::setTile(const Call& call) {
    footlight::setTile(call.runtime, call.player(0), toPixel(call.point(1)), call.number(3));
}

void builtin::emerge(const Call& call) {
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
