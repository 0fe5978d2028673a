#pragma once

#include "engine/project/game_files.h"
#include "engine/project/type.h"

namespace footlight {

/// The kind of file that holds things of a kind of name, if files do.
std::optional<FileKind> fileKindOf(NameKind kind);

} // namespace footlight
