#pragma once

#include "engine/base/diagnostic.h"

namespace footlight {

enum class Toward { Before, After };

/// The characters in which two versions of a text differ.
class TextReplacements {
public:
    /// Only `inBefore` and `inAfter` differ. They begin at the same offset.
    TextReplacements(std::string_view before, Span inBefore, std::string_view after, Span inAfter);

    /// Makes one version from the other.
    std::string apply(std::string_view current, Toward side) const;
    std::size_t bytes() const { return pieces_.capacity() * sizeof(Piece) + removed_.capacity() + added_.capacity(); }

private:
    /// The sizes of a part that stays, and of what is replaced after it.
    struct Piece {
        std::uint32_t kept;
        std::uint32_t removed;
        std::uint32_t added;
    };

    std::vector<Piece> pieces_;
    std::string removed_;
    std::string added_;
};

} // namespace footlight
