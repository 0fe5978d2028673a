#pragma once

namespace footlight {

class Workbench;

/// Adds the workspaces, panels and actions of every layer below this one.
void installLayers(Workbench& workbench);

} // namespace footlight
