#pragma once

namespace footlight {

class Workbench;

/// Answers `Studio::importFiles`, adds Import to the File menu, and follows what other programs do to pictures.
void installImport(Workbench& workbench);

} // namespace footlight
