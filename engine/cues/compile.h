#pragma once

#include "engine/cues/game.h"
#include "engine/cues/reference.h"
#include "engine/project/take.h"

namespace footlight {

class CodeObserver;

struct CompileOptions {
    bool warnings = false;
    bool references = false;
    bool takes = false;        ///< Check the takes too. Faults in them never stop a game from playing.
    bool decodeAssets = false; ///< Decode every image and sound to find damaged ones. Otherwise only headers are read.
    std::shared_ptr<AssetCache> cache{}; ///< Share one between versions of a game, and nothing is loaded twice.
    CodeObserver* observer = nullptr;    ///< Meets all of the game's code.
};

struct Compilation {
    SharedGame game{};         ///< Never null. What is faulty is left out, so that a scene can still be staged.
    Diagnostics diagnostics{}; ///< The project's own too, sorted by file and place.
    bool playable = false;     ///< No errors, other than in takes.
    std::vector<Reference> references{};
    /// With `references`: each text that is shown and has letters, once, as a key of strings/*.json would spell it.
    std::vector<std::string> texts{};
};

Compilation compile(Project project, const CompileOptions& options = {});

/// Reads a take, from the game's own or from elsewhere. An input's name stands for its first key.
Result<Take> readTake(const Game& game, const SourceFile& file);

struct Expression;

/// Compiles an expression as the director of a scene would read it, for `World::evaluate`.
/// A diagnostic's span is within `code`.
Result<std::shared_ptr<const Expression>> compileExpression(const Game& game, SceneId scene, std::string_view code);

} // namespace footlight
