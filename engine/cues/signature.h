#pragma once

#include "engine/project/type.h"

namespace footlight {

struct FunctionParameter {
    std::string name{};
    Type type = Type::Base::Any;
    std::string fallback{}; ///< The code of its default.

    friend bool operator==(const FunctionParameter&, const FunctionParameter&) = default;
};

/// What callers need to know of a function. The compiler works it out from the function's code.
struct Signature {
    std::vector<FunctionParameter> parameters{};
    Type result = Type::Base::Any;
    bool acts = false; ///< It changes something besides its own `let`s.
    bool takesTime = false;

    friend bool operator==(const Signature&, const Signature&) = default;
};

} // namespace footlight
