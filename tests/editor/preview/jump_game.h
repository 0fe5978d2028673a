#pragma once

#include "tests/support/games.h"

namespace footlight::test {

inline std::string squareOf(std::uint32_t rgb) {
    const Image image{{8, 8}, {Color{}, Color::fromRgb(rgb)}, Bytes(64, 1)};
    return std::string(asText(valueOf(encodeImage(image, ImageFormat::Png))));
}

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// A hero runs at a crate, from x = 0 at a pixel a tick. A jump at tick 30 clears it with a `strength` of 4, but not
/// with the 2 that it has.
inline Texts jumpGame() {
    return {
        {"game.json", R"({"format": 1, "size": [160, 120], "start": "road", "vars": {"crashes": 0},
                              "saved": {"jumps": 0}})"},
        {"sprites/hero.png", squareOf(0xff0000)},
        {"sprites/crate.png", squareOf(0x00ff00)},
        {"roles/hero.json", R"j({"sprite": "hero", "gravity": 0.25, "blocked": true, "vx": 1, "vars": {"strength": 2},
                "machine": {
                  "cues": [{"on": "hit crate", "do": ["game.crashes += 1", "send('crash')", "log('ouch')"], "to": "down"}],
                  "states": [
                    {"name": "running", "cues": [{"on": "press space", "do": ["vy = -strength", "game.jumps += 1"], "to": "air"}]},
                    {"name": "air", "cues": [{"if": "on_floor and vy >= 0", "to": "running"}]},
                    {"name": "down", "enter": ["vx = 0"]}]}})j"},
        {"scenes/road.json", R"({"walls": [[0, 100, 100000, 20]], "players": [
                {"name": "hero", "role": "hero", "y": 92}, {"name": "crate", "sprite": "crate", "x": 44, "y": 92}]})"},
        {"scenes/night.json", R"({"color": "#000080"})"}};
}
#endif

} // namespace footlight::test
