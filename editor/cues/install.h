#pragma once

namespace footlight {

class Workbench;

/// Adds the cue workspace, which is also the text view of every JSON file.
void installCues(Workbench& workbench);

} // namespace footlight
