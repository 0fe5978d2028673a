#pragma once

#include "editor/paint/layer_commands.h"

class QToolBar;

namespace footlight::paint {

/// A title, and buttons for the usual commands.
QToolBar* makeLayerBar(QWidget* parent, LayerCommands& commands);
/// The blend mode and the opacity of the selected layers; or why the layer file is not used.
QWidget* makeLayerLook(Session& session, LayerCommands& commands);
/// Those two above the list of layers, for a picture that has no frames.
QWidget* makeLayerPanel(Session& session, LayerCommands& commands);

} // namespace footlight::paint
