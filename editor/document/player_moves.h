#pragma once

#include "engine/base/geometry.h"
#include "engine/project/inheritance.h"
#include "engine/project/json_path.h"

namespace footlight {

class Edit;

/// A player's own path, if it has one, moved by an offset; otherwise Missing.
Json movedPath(const Json& player, Point by);
/// Moves a placed player or a part, which is written at `path`. Its own path goes with it.
void movePlayer(Edit& edit, std::string_view file, const JsonPath& path, const Inheritance& player, Point by);

} // namespace footlight
