#pragma once

#include "engine/base/diagnostic.h"
#include "engine/project/type.h"

namespace footlight {

/// One place where a name is written: in a JSON key or string, or inside the code that a string holds.
struct Reference {
    enum class Context : std::uint8_t {
        Json,       ///< A whole key or string, or the end of a trigger: any text, escaped as JSON.
        Identifier, ///< A bare name in code: letters, digits and underscores only.
        Quoted,     ///< Between single quotes in code: escaped for the cue language, then as JSON.
        File,       ///< The stem of `file` itself. The span is empty.
    };

    NameKind kind = NameKind::None;
    std::string name{};
    /// References to one thing share this number. Two things of one name share it only if some use may mean either,
    /// as `other.gold` may mean the `gold` of two roles; they must then be renamed together.
    int identity = 0;
    bool defines = false;
    Context context = Context::Json;
    std::string file{};
    Span span{}; ///< The name alone, without quotes, in the file's bytes.
};

} // namespace footlight
