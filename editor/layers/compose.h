#pragma once

#include "editor/layers/stack.h"

/// Lays the layers over each other, as Aseprite does. Reference layers are left out.
namespace footlight::layers {

/// Whether nothing blends, so that each pixel of a frame is one of the palette's entries.
bool composesToIndices(const Stack& stack);

/// Draws `area` of a frame at `corner` of `target`, which it must fit. That is indexed only if the stack is.
void compose(const Stack& stack, int frame, Rect area, Image& target, Point corner);
/// A whole frame, with its palette if `composesToIndices`. That has the clear entry clear, unless a background shows.
Image composed(const Stack& stack, int frame);
/// Around the pixels of a frame that may differ, between two stacks of one size and palette.
Rect differingArea(const Stack& before, const Stack& after, int frame);

} // namespace footlight::layers
