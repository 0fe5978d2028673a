#pragma once

#include "editor/layers/stack.h"

#include <array>
#include <functional>

/// Changes of palette and depth, in every cel.
namespace footlight::layers {

/// Index `i` becomes `placeOf[i]` in `palette`. Refuses frames that have palettes of their own.
Result<> renumberColors(Stack& stack, Palette palette, const std::array<std::uint8_t, 256>& placeOf);
/// It looks the same afterwards.
void makeFullColor(Stack& stack);
/// Each colour becomes the entry that `indexFor` gives it, and clear pixels become `clearIndex`.
void makeIndexed(Stack& stack, Palette palette, int clearIndex, const std::function<int(Color)>& indexFor);

/// Gives a full-colour image the indices of the stack's palette, to which it adds the colours that are missing.
/// False if there is no room for them, and then neither has changed.
bool indexExactly(Stack& stack, Image& image);

} // namespace footlight::layers
