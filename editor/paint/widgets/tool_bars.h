#pragma once

#include "editor/paint/session.h"

class QSpinBox;
class QToolBar;

namespace footlight::paint {

/// It takes the tool, and is checked while that is in hand.
QAction* addToolCommand(Session& session, const Tool& tool);
/// With the commands that make the brush larger and smaller.
QSpinBox* makeSizeBox(Session& session);

/// One button for each tool.
QToolBar* makeToolsBar(Session& session);
/// The current tool's options, and those of the view. Selecting tools show `transforms`.
QToolBar* makeOptionsBar(Session& session, const std::vector<QAction*>& transforms);

} // namespace footlight::paint
