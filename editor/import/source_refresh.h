#pragma once

namespace footlight {
class Workspace;
}

namespace footlight::importing {

/// Imports the workspace's picture again, from the same files and with the same choices.
void refreshFromSource(Workspace& workspace);

} // namespace footlight::importing
