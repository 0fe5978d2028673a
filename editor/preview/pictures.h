#pragma once

#include "editor/preview/timeline_view.h"

namespace footlight {

class Studio;

// Each asks where to save, and says in the status bar how it went. The preview must not be stopped.
void saveScreenshot(Preview& preview, QWidget* parent);
void saveGif(Preview& preview, TickRange range, QWidget* parent);
/// The same for one of the game's takes, with its sound. It needs no preview.
void saveVideo(Studio& studio, const std::string& takeName, QWidget* parent);

} // namespace footlight
