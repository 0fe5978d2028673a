#pragma once

#include "engine/cues/game.h"
#include "engine/cues/program.h"
#include "engine/cues/signature.h"

namespace footlight {

struct Kind;

/// One of a game's own functions, compiled for one kind of owner.
struct Function {
    Symbol name{};
    const Kind* owner = nullptr;
    const SourceFile* file = nullptr;
    const Json* json = nullptr;
    SceneId scene{}; ///< None if it may run in any.
    Signature signature{};
    /// Where it begins, by the number of arguments. The code of the defaults comes first, in order.
    std::vector<Routine> entries{};
    FrameSize frame{};
};

} // namespace footlight
