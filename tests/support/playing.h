#pragma once

#include "engine/cues/compile.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

namespace footlight::test {

inline SharedGame playable(GameFiles files) {
    const Compilation compilation = compile(Project(std::move(files)));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics[0]));
    return compilation.game;
}

/// A game that starts in this scene, which is called "main".
inline SharedGame sceneGame(const std::string& scene, Texts others = {}) {
    others.try_emplace("game.json", R"({"format": 1, "start": "main"})");
    others["scenes/main.json"] = scene;
    return playable(filesOf(others));
}

} // namespace footlight::test
