#pragma once

#include "engine/cues/builtins.h"

namespace footlight {

/// What a field's code is for.
struct ValueSlot {
    enum class Use { Value, Condition, Target };

    Parameter parameter{};
    Use use = Use::Value;
    bool isOptional = false; ///< It may be left empty.
    /// For a part of a larger value: how deep it is indented, and the sign or bracket that it stands beside.
    int depth = 0;
    std::string within{};

    static ValueSlot condition(bool isOptional) { return {{.type = Type::Base::Boolean}, Use::Condition, isOptional}; }
};

} // namespace footlight
