#pragma once

#include "engine/cues/code.h"
#include "engine/cues/syntax.h"

namespace footlight {

class LetSources;
class RoutineCompiler;

/// Hears what the compiler meets. Whatever answers questions about code is built on this, and not on rules of its own.
class CodeObserver {
public:
    virtual ~CodeObserver() = default;

    /// Before it is compiled. Code that several kinds share is met once for each.
    virtual void meetCode(const RoutineCompiler&, const Syntax&) {}
    /// The end of a routine, and what has become of its `let`s.
    virtual void meetEnd(const LetSources&) {}
    /// Quoted text with nothing inserted, and what its place would like it to be.
    virtual void meetQuoted(std::string_view, const Parameter&, bool /*ofSelf*/, std::span<const Declaration>) {}
    /// A call of one of the game's own functions, before its arguments. Of several, the first is given.
    virtual void meetCall(const Signature&, const Json& /*function*/) {}
    /// A name that is about to be refused, and those that might have been meant.
    virtual void meetUnknown(std::string_view, std::span<const std::string_view>) {}
};

} // namespace footlight
