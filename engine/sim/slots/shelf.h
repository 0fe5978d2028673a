#pragma once

#include "engine/cues/value.h"

#include <optional>

namespace footlight {

/// A saved game, with what a menu shows of it.
struct SaveSlot {
    int number = 0;
    int order = 0; ///< The newest has the highest.
    std::string label{};
    std::string time{}; ///< As the clock was.
    Value packed{};     ///< A text, so that snapshots share it.
    std::string seal{}; ///< Covers all the rest.
};

/// The slots as the running game sees them. Storing them is the host's job.
struct SlotShelf {
    std::vector<SaveSlot> filled; ///< By number.
    std::vector<Value> damaged;   ///< The JSON text of each slot that has been refused.
    std::string clock;            ///< The local time that the host last gave, such as "2031-05-17 09:30".

    // These wait for the end of the tick.
    std::vector<SaveSlot> toSave; ///< Only their numbers and labels.
    std::optional<SaveSlot> toLoad;

    /// Null if it is empty.
    const SaveSlot* find(int number) const;
};

} // namespace footlight
