#pragma once

namespace footlight {

class Workbench;

/// Adds the preview, the timeline, the Watch and Takes panels, and the Play menu.
void installPreview(Workbench& workbench);

} // namespace footlight
