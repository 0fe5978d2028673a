#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"

namespace footlight {

enum class StageAxis { X, Y };
enum class AlignAt { Start, Middle, End };

Rect boundsOf(const SceneLayout& layout, const Selection& objects);

/// Lines objects up with each other, or a single one with the scene.
void align(Edit& edit, const SceneLayout& layout, const Selection& objects, StageAxis axis, AlignAt side);
/// Makes the gaps between them equal. The outermost two stay.
void distribute(Edit& edit, const SceneLayout& layout, Selection objects, StageAxis axis);
/// Mirrors them within their common bounds.
void flip(Edit& edit, const SceneLayout& layout, const Selection& objects, StageAxis axis);
/// Each player about its own origin.
void rotate(Edit& edit, const SceneLayout& layout, const Selection& objects, double degrees);
void scale(Edit& edit, const SceneLayout& layout, const Selection& objects, double factor);
/// From 0 up to 360.
double normalAngle(double degrees);

/// Puts players next to another, in its layer, keeping their own order. Gives the selection at its new indices.
Selection restack(Edit& edit, const SceneLayout& layout, const Selection& objects, std::size_t beside, bool inFront);

enum class Restacking { ToFront, Forward, Backward, ToBack };
/// The same, by a step or all the way.
Selection restack(Edit& edit, const SceneLayout& layout, const Selection& objects, Restacking how);

} // namespace footlight
