#pragma once

#include "editor/paint/session.h"

class QToolBar;

namespace footlight::paint {

/// One button for each tool.
QToolBar* makeToolsBar(Session& session);
/// The current tool's options, and those of the view. Selecting tools show `transforms`.
QToolBar* makeOptionsBar(Session& session, const std::vector<QAction*>& transforms);

} // namespace footlight::paint
