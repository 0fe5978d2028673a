#pragma once

#include "engine/cues/tokens.h"

/// The habits that people bring from other languages, and what to write here instead.
namespace footlight {

/// For code that does not parse. The diagnostic has a span but no file or line.
std::optional<Diagnostic> explainSlip(std::string_view code, CodeKind kind);

/// For a name that nothing has: what it is called here, such as "add" for "push". Empty if it is no known slip.
std::string_view usualNameFor(std::string_view name);

} // namespace footlight
