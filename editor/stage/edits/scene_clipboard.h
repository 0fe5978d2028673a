#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include "engine/cues/compile.h"

namespace footlight {

inline constexpr const char* objectsMimeType = "application/x-footlight-objects";

/// The objects as JSON text, with the places where they name each other. The layout must be of the compilation's files.
std::string copyObjects(const SceneLayout& layout, const Compilation& compilation, Selection objects);

/// Adds copies under free names. Where the originals named each other, the copies do. They keep their places, moved
/// by `offset`. Text that `copyObjects` did not make adds nothing.
Selection pasteObjects(Edit& edit, const SceneLayout& layout, std::string_view copied, Point offset);

/// Whether the scene has an object of the same name and place as the first one copied.
bool wouldCoverOriginal(const SceneLayout& layout, std::string_view copied);

} // namespace footlight
