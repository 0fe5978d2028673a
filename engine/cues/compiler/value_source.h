#pragma once

#include "engine/project/type.h"

#include <vector>

namespace footlight {

/// Where a value is known to come from, which tells more about it than its type does.
struct ValueSource {
    enum class Kind : std::uint8_t {
        Unknown,
        Arg,
        Self,
        Named,    ///< The placed player whose name has the symbol `id`.
        Labelled, ///< A player, or a list of players, with the name, role or tag whose symbol is `id`.
        Spawned,  ///< A new player of the role `id`.
    };

    Kind kind = Kind::Unknown;
    int id = 0;
    int let = -1;                 ///< The number of the `let` that it came by, among its routine's.
    Type boxed = Type::Base::Any; ///< What it was before it became Any.
};

/// Follows values through one routine's `let`s. One that is changed anywhere may hold anything in all of its uses,
/// the earlier ones too, since code can loop.
class LetSources {
public:
    /// The source of a `let` that starts with such a value.
    ValueSource declare(ValueSource first);
    void noteChanged(const ValueSource& let);
    /// Only a whole routine can tell.
    bool stillHolds(const ValueSource& source) const;

private:
    struct Let {
        int from = -1; ///< The `let` that gave it its first value.
        bool isChanged = false;
    };

    std::vector<Let> lets_;
};

} // namespace footlight
