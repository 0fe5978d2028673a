#pragma once

#include "engine/cues/game.h"
#include "engine/cues/reference.h"
#include "engine/project/take.h"

#include <functional>

namespace footlight {

class CodeObserver;

struct CompileOptions {
    bool warnings = false;
    bool references = false;
    bool takes = false;        ///< Check the takes too. Faults in them never stop a game from playing.
    bool decodeAssets = false; ///< Decode every image and sound to find damaged ones. Otherwise only headers are read.
    std::shared_ptr<AssetCache> cache{}; ///< Share one between versions of a game, and nothing is loaded twice.
    std::function<void()> checkpoint{};  ///< Called often. To abandon the work, it throws something of its own.
    CodeObserver* observer = nullptr;    ///< Meets all of the game's code.
};

struct Compilation {
    SharedGame game{};         ///< Never null. What is faulty is left out, so that a scene can still be staged.
    Diagnostics diagnostics{}; ///< The project's own too, sorted by file and place.
    bool playable = false;     ///< No errors, other than in takes.
    std::vector<Reference> references{};
    /// With `references`: each text that is shown and has letters, once, as a key of strings/*.json would spell it.
    std::vector<std::string> texts{};
    /// The files that the game names but lacks, in each spelling that it uses.
    std::vector<std::pair<FileKind, std::string>> missingFiles{};
};

Compilation compile(Project project, const CompileOptions& options = {});

/// Only as much of a game as `World::staged` needs to show one scene, which costs what that scene holds. It has the
/// game's settings, and its ids are those of the whole game, but it cannot be played: it has no machines, and other
/// scenes and their pictures may be empty. With no scene, it has the settings alone.
SharedGame compileForStage(const Project& project, SceneId scene, std::shared_ptr<AssetCache> cache);

/// What a compiled game would say of a sprite or a background, except for the symbols of its animations and points.
SpriteInfo readSpriteInfo(const Item& picture);

/// What a compiled game would say of an emitter, except for its sprite.
EmitterInfo readEmitterInfo(const Json& json, double tickRate);

/// Reads a take, from the game's own or from elsewhere. An input's name stands for its first key.
Result<Take> readTake(const Game& game, const SourceFile& file);

struct Expression;

/// Compiles an expression as the director of a scene would read it, for `World::evaluate`.
/// A diagnostic's span is within `code`.
Result<std::shared_ptr<const Expression>> compileExpression(const Game& game, SceneId scene, std::string_view code);

} // namespace footlight
