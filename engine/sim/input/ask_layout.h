#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// An `ask`: its question, a field with the answer so far, and a board of letters for those who have no keyboard.
/// The board's cells are its letters, row by row, and then the commands in a row of their own.
struct AskLayout {
    enum class Command : std::uint8_t { Space, Erase, Done };
    static constexpr int commandCount = 3;
    static constexpr int fieldPadding = 2;

    struct Letter {
        std::string character;
        TextLayout text{};
    };

    Rect box;
    TextLayout question;
    Point questionAt;
    Rect field;
    TextLayout answer;
    std::vector<Letter> letters;
    Size cell;
    int columns = 1;
    int rowsShown = 0; ///< Of letters. On a small screen the rest scroll.
    Point boardAt;

    int letterCount() const { return static_cast<int>(letters.size()); }
    int cellCount() const { return letterCount() + commandCount; }
    int rowCount() const { return (letterCount() + columns - 1) / columns; }
    /// The commands have the row after the last.
    int rowOf(int index) const { return index < letterCount() ? index / columns : rowCount(); }
    std::optional<Command> commandAt(int index) const;
    /// Empty if it has scrolled out of sight.
    Rect rectOf(int index, int firstRow) const;
    /// The next cell that way, going round at the edges.
    int neighbourOf(int index, Direction direction) const;
};

AskLayout layOutAsk(const Game& game, const Dialogue& dialogue);

} // namespace footlight
