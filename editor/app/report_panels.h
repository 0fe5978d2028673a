#pragma once

namespace footlight {

class Workbench;

/// Problems, Log and Uses.
void installReportPanels(Workbench& workbench);

} // namespace footlight
