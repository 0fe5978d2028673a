#pragma once

#include "engine/base/strings.h"

namespace footlight {

/// Whether a file of a game holds a picture's layers. It stands beside the picture, and only the editor reads it.
inline bool isLayerFile(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos || !(path.ends_with('e') || path.ends_with('E')))
        return false;
    const std::string extension = foldCase(path.substr(dot));
    return extension == ".aseprite" || extension == ".ase";
}

} // namespace footlight
