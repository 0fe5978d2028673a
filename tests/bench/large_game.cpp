#include "tests/bench/large_game.h"

#include "engine/base/files.h"
#include "engine/project/json.h"
#include "tests/bench/bench.h"

#include <fstream>

namespace footlight::bench {

LargeGame::LargeGame(std::int64_t scenes) {
    const std::filesystem::path game = path();
    create_directory(game / "scenes");
    create_directory(game / "sprites");
    std::ofstream(game / "game.json") << R"({"format": 1, "start": "scene0", "vars": {"score": 0}})";
    for (std::int64_t scene = 0; scene < scenes; ++scene) {
        Json players = Json::list();
        for (int player = 0; player < 20; ++player) {
            const std::string sprite = "sprite" + std::to_string(4 * scene + player % 4);
            copy_file(sourceFolder() / "samples/runner/sprites/dino.png", game / "sprites" / (sprite + ".png"),
                      std::filesystem::copy_options::skip_existing);
            players.items.push_back(Json::object()
                                        .set("name", Json::ofText("p" + std::to_string(player)))
                                        .set("sprite", Json::ofText(sprite)));
        }
        std::ofstream(game / "scenes" / ("scene" + std::to_string(scene) + ".json"))
            << R"({"machine": {"cues": [{"on": "click", "do": ["game.score += p3.x", "go('scene)"
            << (scene + 1) % scenes << R"j(')"]}]}, "players": )j" << toJsonText(players) << '}';
    }
}

std::filesystem::path LargeGame::path() const {
    return toPath(folder_.path().toStdString());
}

} // namespace footlight::bench
