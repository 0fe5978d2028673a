#pragma once

#include "engine/project/project.h"

/// What a behaviour says of itself, so that it can be dropped into any game.
namespace footlight {

inline bool listsName(const Json& list, std::string_view name) {
    return std::ranges::count(list.items, name, &Json::text) > 0;
}

/// Whether the file is a behaviour that can do without the tag or the message of this name.
inline bool isOptionalIn(const SourceFile* file, std::string_view name) {
    return file && listsName(file->root()["optional"], name);
}

} // namespace footlight
