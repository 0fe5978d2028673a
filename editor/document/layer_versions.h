#pragma once

#include "editor/layers/stack.h"
#include "engine/project/layer_files.h"
#include "engine/project/project.h"

/// The file that holds a picture's layers.
namespace footlight {

/// Layers that are encoded only when their bytes are asked for.
SharedFile layerFile(layers::SharedStack stack);
/// Null unless it was made by `layerFile`.
layers::SharedStack paintedLayers(const SharedFile& file);
/// Reads the file if it must.
Result<layers::SharedStack> layersIn(const SharedFile& file);
/// Whether one was made by `layerFile`, and the other is known to hold the same. Nothing is encoded to find out.
bool sameLayers(const SharedFile& a, const SharedFile& b);

/// The layer file that a sprite or a background has, or would have.
std::string layerPathOf(const Item& item, const GameFiles& files);

} // namespace footlight
