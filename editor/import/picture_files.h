#pragma once

#include "editor/layers/stack.h"

#include <functional>

class QWidget;

namespace footlight {
class Studio;
class Workspace;
} // namespace footlight

/// Commands that ask for a file, and say in the status bar what goes wrong.
namespace footlight::importing {

/// From a palette file or a picture. It has from 1 to 256 colours.
std::optional<Palette> askForPalette(Studio& studio, QWidget* parent);
/// The first frame of a picture file.
std::optional<Image> askForPicture(Studio& studio, QWidget* parent);
/// `name` is proposed for the file.
void savePaletteAs(Studio& studio, QWidget* parent, const Palette& palette, std::string_view name);

/// Adds Export Sheet, Export Animation and Refresh from Source to the workspace of a sprite or a background.
/// Without a current animation, all frames are exported as one.
void addPictureFileActions(Workspace& workspace, std::function<std::string()> currentAnimation,
                           std::function<const layers::Stack*()> currentLayers);

} // namespace footlight::importing
