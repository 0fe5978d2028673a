#pragma once

#include "engine/draw/compositor.h"

namespace footlight {

struct Dialogue;
struct DialogueStyle;

/// `frame` is null for the plain box.
void drawDialogue(const Dialogue& dialogue, const DialogueStyle& style, const Sprite* frame, Compositor& compositor);

} // namespace footlight
