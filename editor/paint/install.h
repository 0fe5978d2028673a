#pragma once

namespace footlight {

class Workbench;

/// Adds the view "paint", for sprites and backgrounds, and answers `Studio::paintInPlace`.
void installPaint(Workbench& workbench);

} // namespace footlight
