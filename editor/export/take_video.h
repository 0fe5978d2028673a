#pragma once

#include "editor/ui/background.h"
#include "engine/sim/world.h"

namespace footlight {

/// Video blurs the edges of colours, so small games are enlarged more than for a GIF.
int usualVideoScale(Size screen);

/// A video with sound, from the world as it is up to `take.ticks`, made by the ffmpeg on the PATH.
/// `extension` is ".mp4", ".webm", ".mkv" or ".mov". A fault in play is a failure.
Result<Bytes> videoOfTake(const World& world, const Take& take, int scale, const std::string& extension,
                          Progress& progress);

} // namespace footlight
