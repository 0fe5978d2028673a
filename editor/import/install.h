#pragma once

namespace footlight {

class Workbench;

/// Answers `Studio::importFiles`, and adds Import to the File menu.
void installImport(Workbench& workbench);

} // namespace footlight
