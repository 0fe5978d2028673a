#pragma once

#include "engine/project/game_files.h"

namespace footlight {

/// Where the editor works while it saves several files. It writes the new versions to `newFiles`, then the plan; it
/// moves the old versions to `oldFiles` and the new ones into the game; and the save counts once the plan is removed.
/// So while there is a plan, the game is its folder without the new files and with the old ones.
struct SaveJournal {
    explicit SaveJournal(const std::filesystem::path& game)
        : root(game / ".footlight-save"), newFiles(root / "new"), oldFiles(root / "old"), plan(root / "plan.json") {}

    std::filesystem::path root;
    std::filesystem::path newFiles;
    std::filesystem::path oldFiles;
    std::filesystem::path plan;
};

/// The path and checksum of each file that is to be written. Null contents are passed over.
std::string savePlan(const GameFiles& written);

struct InterruptedSave {
    /// The new files that reached the game. One that something has changed since is no longer the save's.
    std::vector<std::string> placed;
    GameFiles setAside;
};

std::optional<InterruptedSave> findInterruptedSave(const std::filesystem::path& folder);

} // namespace footlight
