#pragma once

#include "editor/document/installation.h"
#include "editor/export/target.h"
#include "engine/base/diagnostic.h"

#include <filesystem>
#include <optional>

namespace footlight {

/// A ready-made player.
struct ReadyPlayer {
    std::filesystem::path player{};
    std::filesystem::path notices{};
    std::optional<Message> caveat{}; ///< What someone who exports with it should know.
};

/// For a target that has a player. The diagnostic says what is missing and how to get it.
/// A game with no font that needs a shaper gets the light one.
Result<ReadyPlayer> findRuntime(ExportTarget target, const std::filesystem::path& installation,
                                bool needsShaper = false);

} // namespace footlight
