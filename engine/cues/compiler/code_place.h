#pragma once

#include "engine/cues/compiler/names.h"
#include "engine/cues/tokens.h"
#include "engine/project/json_path.h"

namespace footlight {

/// How the code at one path of a file is compiled.
struct CodePlace {
    /// At least one. Code that players of several kinds share has one for each way in which they differ, and must
    /// suit them all.
    std::vector<Scope> scopes{};
    /// The sprites that its owners start with.
    std::vector<SpriteId> sprites{};
    /// The list of actions that it lies in, up to `marker`, which stands in its place. Missing outside such a list.
    Json actions{};
    Json parameters{}; ///< Of the function that it lies in. Missing outside one.
    bool mayTakeTime = false;
    CodeKind kind = CodeKind::None;
    std::string trigger{}; ///< Of the cue that it lies in.
};

/// `file` may be newer than the game's own version of it, and `path` may lead to what is not there yet.
CodePlace findCodePlace(const Game& game, const SourceFile& file, const JsonPath& path, std::string_view marker);

/// How a declared player begins.
const Casting& castingOf(const Code& code, const Declaration& player);

} // namespace footlight
