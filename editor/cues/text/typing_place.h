#pragma once

#include "editor/cues/code/vocabulary.h"

namespace footlight {

/// Tells the compiler where in a file's text the user is, even while that text is not valid JSON.
class TypingPlace {
public:
    explicit TypingPlace(const OpenMachine& machine) : machine_(machine) {}

    /// It lasts no longer than this does.
    Vocabulary at(std::uint32_t offset) const;

    /// Code declares nothing for other code, so the game is compiled again only after this.
    void declarationsChanged() { game_.reset(); }

private:
    SharedGame game() const;

    const OpenMachine& machine_;
    mutable SharedGame game_;
};

} // namespace footlight
