#pragma once

#include "engine/draw/compositor.h"
#include "engine/project/project.h"

#include <functional>

class QPainter;

namespace footlight {

class Document;

/// As the game would load it now, whether or not any scene uses it.
Result<SharedSprite> loadSprite(const Document& document, const Item& sprite);

/// Lets the engine draw part of a canvas, over squares that show what is clear. `draw` is given the canvas's pixel at
/// the compositor's top left.
void paintWithEngine(QPainter& painter, Rect pixels, const std::function<void(Compositor&, Point corner)>& draw);

} // namespace footlight
