#pragma once

#include "engine/cues/chart.h"

#include <variant>

namespace footlight {

/// The state that `in` asks about: one of the running machine's, or any of the owner's that has a name.
struct StateQuery {
    std::variant<StateIndex, Symbol> state;

    /// An argument is one number. Its lowest bit says which of the two the rest is.
    int asArgument() const {
        const Symbol* name = std::get_if<Symbol>(&state);
        return name ? 2 * name->value + 1 : 2 * std::get<StateIndex>(state);
    }
    static StateQuery ofArgument(int argument) {
        if (argument % 2 == 0)
            return {argument / 2};
        return {Symbol{(argument - 1) / 2}};
    }
};

} // namespace footlight
