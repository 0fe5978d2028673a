#pragma once

#include "editor/layers/stack.h"
#include "engine/image/image_file.h"
#include "engine/image/sheet.h"

/// A flat picture and its layers are two files, and another program may change either.
namespace footlight::layers {

/// Of the frames as the game shows them, however they are laid out and stored. Layers and their flat picture have
/// the same.
std::uint32_t fingerprintOf(const Image& flat, const Sheet& sheet);
std::uint32_t fingerprintOf(const Stack& stack);

/// For the layers that `takeInFlat` adds.
struct OutsideNames {
    std::string changes{}; ///< Of the layer with what is new.
    std::string earlier{}; ///< Of the hidden group with the old layers, where that layer alone cannot do.
};

/// Makes the layers show what the flat picture does, and loses nothing of theirs. Gives false if they did already.
/// Afterwards they have the sheet's frames, which must fill it.
bool takeInFlat(Stack& stack, const Image& flat, const Sheet& sheet, ImageFormat format, const OutsideNames& names);

} // namespace footlight::layers
