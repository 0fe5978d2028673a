#pragma once

#include "engine/cues/builtins.h"
#include "engine/cues/signature.h"
#include "engine/project/properties.h"

namespace footlight {

/// What the compiler makes of a name, or of any other piece of an expression, at one place.
struct Meaning {
    enum class Sort : std::uint8_t { Computed, Word, Let, Variable, Property, Builtin, Player, Call };

    Sort sort = Sort::Computed;
    std::string code{}; ///< "x", "game.score", "play"
    Type type{};
    Message help{};
    bool assignable = false;
    Parameter accepts{}; ///< What it can be given, or compared with.
    std::optional<Property> property{};
    bool mayBeVariable = false; ///< Some of its owners have a variable of its name, which they mean instead.

    // For a call.
    std::string signature{}; ///< "play(sound, volume = 1)"
    bool takesArguments = false;
    std::string_view example{};
    std::optional<Signature> function{}; ///< If it is one of the game's own.
};

} // namespace footlight
