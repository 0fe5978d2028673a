#pragma once

#include "engine/cues/compile.h"

namespace footlight {

/// Gives a game that can be played, or every error that stands in the way. It has no takes unless the options
/// ask for them.
tl::expected<SharedGame, Diagnostics> loadPlayable(Result<GameFiles> files, const CompileOptions& options = {});

/// Reads a take that need not be one of the game's own. `name` stands for its file in diagnostics.
Result<Take> loadTake(const Game& game, std::string name, SharedFile content);

/// A line for each.
std::string toLines(std::span<const Diagnostic> diagnostics);

} // namespace footlight
