#pragma once

#include "engine/cues/compile.h"
#include "engine/cues/inquiry.h"

/// Changes to a game's functions that take knowledge of code.
namespace footlight {

struct Extraction {
    Json function;
    std::string call; ///< The statement that takes the place of the actions.
};

/// Makes a function of some neighbours in a list of actions. `inquiry` is at the first of them, and `later` are the
/// actions after the last. The `let`s that they read become parameters, and one that they set becomes the result.
Result<Extraction> extractFunction(const Inquiry& inquiry, std::span<const Json> actions, std::span<const Json> later,
                                   const std::string& name);

/// What a string of some file is to become.
struct CodeChange {
    std::string file;
    JsonPath path;
    std::string code;
};

/// Takes one argument out of every call of a function, for a parameter that is being removed.
/// None if the function shares its calls with another, which still has that parameter.
std::vector<CodeChange> withoutArgument(const Compilation& compilation, const Reference& function, std::size_t index);

} // namespace footlight
