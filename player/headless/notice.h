#pragma once

#include "engine/draw/frame.h"

namespace footlight {

/// Words for the person playing, on a band that is as high as they need. It is no part of the game's picture.
Frame drawNotice(std::string_view text, int width);

} // namespace footlight
