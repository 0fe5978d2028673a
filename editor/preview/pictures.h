#pragma once

#include "editor/preview/timeline_view.h"

namespace footlight {

// Each asks where to save, and says in the status bar how it went. The preview must not be stopped.
void saveScreenshot(Preview& preview, QWidget* parent);
void saveGif(Preview& preview, TickRange range, QWidget* parent);

} // namespace footlight
