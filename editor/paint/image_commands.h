#pragma once

#include "editor/paint/session.h"

namespace footlight {
class PixelCanvas;
}

namespace footlight::paint {

/// Resizing, cropping, slicing, and changing between a palette and full colour.
void addImageCommands(Session& session);
/// The clipboard, selecting, flipping and turning. Gives those that belong on a tool bar.
std::vector<QAction*> addSelectionCommands(Session& session, PixelCanvas& canvas);
/// The usual places for a sprite's origin.
std::vector<QAction*> addOriginCommands(Session& session);
/// The usual shapes for its box.
std::vector<QAction*> addBoxCommands(Session& session);
/// A round box, and a box or none for each step of an animation.
std::vector<QAction*> addBoxSwitches(Session& session);

} // namespace footlight::paint
