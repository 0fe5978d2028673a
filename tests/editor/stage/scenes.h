#pragma once

/// Apart from the tests, because moc cannot read a raw string of several lines.
namespace footlight::test {

inline constexpr const char* threeBlocks = R"({
  "players": [
    {"name": "a", "sprite": "block", "frame": 1, "x": 40, "y": 40},
    {"name": "b", "sprite": "block", "x": 44, "y": 44},
    {"name": "c", "role": "guard", "x": 120, "y": 100}
  ],
  "walls": [[0, 150, 320, 90]]
}
)";

inline constexpr const char* leverAndGate = R"j({
  "players": [
    {"name": "gate", "role": "guard", "x": 40, "y": 40, "emerge": "door"},
    {"name": "lever", "role": "guard", "x": 80, "y": 40,
     "machine": {"cues": [{"on": "hit gate", "do": ["gate.x = clock.x", "log('gate')"]}]}},
    {"name": "clock", "role": "guard", "x": 200, "y": 200}
  ],
  "portals": [{"name": "door", "rect": [20, 20, 10, 40], "through": "left"}]
})j";

inline constexpr const char* heroOnAFloor = R"({
  "players": [
    {"name": "floor", "sprite": "block", "x": 0, "y": 0, "tiles": [[1, 1, 1], [1, 1, 1], [1, 1, 1]]},
    {"name": "hero", "sprite": "block", "x": 16, "y": 16, "vx": 1, "blocked": true}
  ]
})";

} // namespace footlight::test
