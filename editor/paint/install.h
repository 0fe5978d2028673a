#pragma once

namespace footlight {

class Workbench;

/// Adds the view "paint", for sprites and backgrounds.
void installPaint(Workbench& workbench);

} // namespace footlight
