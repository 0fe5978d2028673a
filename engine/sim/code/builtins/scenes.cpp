// Scenes and the game as a whole.

#include "engine/sim/scenes/scenes.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/saved.h"

namespace footlight {
namespace {

SceneId namedScene(const Call& call) {
    if (call.number(0) == nullScalar)
        fault("there is no scene here"_msg);
    return {call.whole(0)};
}

Size sceneSize(const Call& call) {
    return call.world.game->scenes[call.stage().scene.index()].size;
}

} // namespace

void builtin::go(const Call& call) {
    const TransitionStyle transition{static_cast<TransitionStyle::Kind>(call.whole(1)), toPixel(call.number(2) + 0.5),
                                     static_cast<Direction>(call.whole(3))};
    requestDeparture(call.world, {.to = namedScene(call), .transition = transition});
}

void builtin::open(const Call& call) {
    call.runtime.overlays.push_back({namedScene(call), true, call.number(1) != 0, call.site()});
}

void builtin::close(const Call& call) {
    call.runtime.overlays.push_back({namedScene(call), false, false, call.site()});
}

void builtin::quit(const Call& call) {
    requestDeparture(call.world, {});
}

void builtin::resetSaved(const Call& call) {
    footlight::resetSaved(call.world);
}

Wait builtin::fade(const Call& call) {
    const int turns = wholeTurns(call.number(1));
    call.world.fade = {call.world.fade.darkness(), call.share(0), 0, call.number(1) > 0 ? turns : 0};
    return {turns};
}

Value builtin::sceneName(const Call& call) {
    return {Scene, static_cast<double>(call.world.stages[0].scene.value)};
}

double builtin::sceneWidth(const Call& call) {
    return sceneSize(call).width;
}

double builtin::sceneHeight(const Call& call) {
    return sceneSize(call).height;
}

double builtin::gameWidth(const Call& call) {
    return call.world.game->size.width;
}

double builtin::gameHeight(const Call& call) {
    return call.world.game->size.height;
}

} // namespace footlight
