#pragma once

namespace footlight {

class Workbench;

/// Adds the stage, the map and the role's properties as views, and the cast list and the inspector as panels.
void installStage(Workbench& workbench);

} // namespace footlight
