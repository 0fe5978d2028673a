#pragma once

#include "engine/draw/compositor.h"
#include "engine/sim/input/ask_layout.h"

namespace footlight {

/// Draws what is inside the box of an `ask`.
void drawAsk(const Dialogue& dialogue, const AskLayout& layout, const DialogueStyle& style, Compositor& compositor);

} // namespace footlight
