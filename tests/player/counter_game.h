#pragma once

#include "engine/audio/wav.h"
#include "engine/sim/world.h"
#include "player/headless/loading.h"
#include "tests/support/games.h"

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace footlight::test {

/// Counts jumps, and keeps the count between runs. Q quits, and Z divides by zero.
inline Texts counterGame(const std::string& id = R"("id": "counter",)") {
    const Bytes beep = wav::encode({8000, 1, std::vector<std::int16_t>(800, 9000)});
    return {{"game.json", "{" + id + R"("format": 1, "start": "hall", "size": [8, 4], "tick_rate": 500,
                 "inputs": {"jump": ["space", "pad.a"], "unused": ["u"]}, "vars": {"landings": 0}, "saved": {"jumps": 0}})"},
            {"sounds/beep.wav", std::string(asText(beep))},
            {"scenes/hall.json", R"json({"color": "#102030",
                 "players": [{"name": "hero", "vx": 0.5, "vars": {"mood": "calm"},
                              "machine": {"states": [{"name": "alive", "states": [{"name": "walking"}]}]}}],
                 "machine": {"cues": [
                     {"on": "press jump", "do": ["game.jumps += 1", "play('beep')", "log('up')"]},
                     {"on": "release jump", "do": ["game.landings += 1"]},
                     {"on": "press left", "do": ["hero.vx = -1"]},
                     {"on": "click", "do": ["hero.y = pointer.y"]},
                     {"on": "press q", "do": ["quit()"]},
                     {"on": "press z", "do": ["log(1 / (tick - tick))"]}]}})json"}};
}

inline SharedGame playable(const Texts& texts) {
    return valueOf(loadPlayable(filesOf(texts)).map_error([](const Diagnostics& all) { return all.front(); }));
}

inline double gameVariable(const World& world, std::string_view name) {
    return world.variables(Owner::game())[name].numberOr(-1);
}

} // namespace footlight::test
#endif
