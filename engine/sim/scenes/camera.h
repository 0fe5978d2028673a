#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// The scene's own, with what its cues have assigned.
CameraSettings cameraSettingsOf(const WorldState& world, const Stage& stage);
int zoomOf(const WorldState& world, const Stage& stage);
/// How much of the scene is on the screen. Its last column and row may be cut short.
Size viewSizeOf(const WorldState& world, const Stage& stage);
/// Where the followed player's middle can go without moving the camera, in the scene.
Box deadZoneOf(const WorldState& world, const Stage& stage);

/// The scene's pixel under one of the screen's, for a player with this parallax.
Point screenToScene(const WorldState& world, const Stage& stage, Point pixel, double parallax);
Rect sceneToScreen(const WorldState& world, const Stage& stage, Rect rect, double parallax);

/// Following goes on from this place.
void placeCamera(CameraAxis& axis, double place);
/// A camera that follows someone keeps its middle, and any other its corner.
void zoomCamera(const WorldState& world, Stage& stage, double zoom);
/// Ends a tick.
void moveCamera(const WorldState& world, Stage& stage);

} // namespace footlight
