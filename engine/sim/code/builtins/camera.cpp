// The camera.

#include "engine/sim/scenes/camera.h"

#include "engine/sim/code/calls.h"

namespace footlight {
namespace {

/// The settings, once this one has taken the call's value if it has one.
CameraSettings settingsAfter(const Call& call, std::optional<double> CameraState::* setting) {
    if (call.assigns())
        call.stage().cameraState.*setting = call.number(0);
    return cameraSettingsOf(call.world, call.stage());
}

} // namespace

double builtin::cameraX(const Call& call) {
    Stage& stage = call.stage();
    if (call.assigns()) {
        stage.camera.x = call.number(0);
        placeCamera(stage.cameraState.across, stage.camera.x);
    }
    return stage.camera.x;
}

double builtin::cameraY(const Call& call) {
    Stage& stage = call.stage();
    if (call.assigns()) {
        stage.camera.y = call.number(0);
        placeCamera(stage.cameraState.down, stage.camera.y);
    }
    return stage.camera.y;
}

PlayerId builtin::cameraFollow(const Call& call) {
    if (call.assigns())
        call.stage().followed = toPlayer(call.number(0));
    return call.stage().followed;
}

double builtin::cameraZoom(const Call& call) {
    if (call.assigns())
        zoomCamera(call.world, call.stage(), call.number(0));
    return zoomOf(call.world, call.stage());
}

double builtin::cameraWidth(const Call& call) {
    return viewSizeOf(call.world, call.stage()).width;
}

double builtin::cameraHeight(const Call& call) {
    return viewSizeOf(call.world, call.stage()).height;
}

double builtin::cameraSmoothing(const Call& call) {
    return settingsAfter(call, &CameraState::smoothing).smoothing;
}

double builtin::cameraDeadZoneWidth(const Call& call) {
    return settingsAfter(call, &CameraState::deadZoneWidth).deadZone.x;
}

double builtin::cameraDeadZoneHeight(const Call& call) {
    return settingsAfter(call, &CameraState::deadZoneHeight).deadZone.y;
}

double builtin::cameraLookAheadX(const Call& call) {
    return settingsAfter(call, &CameraState::lookAheadX).lookAhead.x;
}

double builtin::cameraLookAheadY(const Call& call) {
    return settingsAfter(call, &CameraState::lookAheadY).lookAhead.y;
}

Value builtin::cameraRoom(const Call& call) {
    if (call.assigns())
        call.stage().cameraState.room = std::string(call.object(0).text());
    const Symbol room = cameraSettingsOf(call.world, call.stage()).room;
    return Value(room ? std::string(call.world.code->symbols[room]) : std::string());
}

} // namespace footlight
