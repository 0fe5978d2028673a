// Checking a game must cost no more than its size, whatever is in it. Each argument is a count of what is named.

#include "engine/cues/compile.h"
#include "engine/image/pixels.h"
#include "tests/bench/bench.h"

#include <QString>

namespace footlight::bench {
namespace {

/// So many of a pattern, in which # stands for each one's number.
std::string repeated(std::int64_t count, const char* pattern, const char* separator = ", ") {
    std::string text;
    for (std::int64_t index = 0; index < count; ++index)
        text.append(index == 0 ? "" : separator)
            .append(QString(pattern).replace('#', QString::number(index)).toStdString());
    return text;
}

struct Draft {
    std::int64_t count;
    GameFiles files{{"game.json", fileInMemory(share(R"({"format": 1, "start": "a"})"))}};

    void add(const std::string& path, const std::string& text) { files[path] = fileInMemory(share(text)); }
    void addMany(const char* path, const std::string& text) {
        for (std::int64_t index = 0; index < count; ++index)
            add(QString(path).replace('#', QString::number(index)).toStdString(), text);
    }
    /// A scene that declares many things in its `key`, and whose director does many things.
    void addScene(const char* key, const char* thing, const char* action) {
        const bool isMap = std::string_view(key) == "vars";
        add("scenes/a.json", std::string("{\"") + key + (isMap ? "\": {" : "\": [") + repeated(count, thing) +
                                 (isMap ? '}' : ']') + R"(, "machine": {"enter": [)" + repeated(count, action) + "]}}");
    }
};

void misspeltPlayers(Draft& game) {
    game.addScene("players", R"({"name": "player#"})", R"("playr#.x = 1")");
}

void misspeltLabels(Draft& game) {
    game.addScene("players", R"({"name": "player#"})", R"~("log(count('playr#'))")~");
}

void misspeltVariables(Draft& game) {
    game.addScene("vars", R"("value#": 0)", R"("scene.valu# = 1")");
}

void misspeltStates(Draft& game) {
    game.add("scenes/a.json",
             R"({"machine": {"states": [)" +
                 repeated(game.count, R"({"name": "state#", "cues": [{"on": "click", "to": "stat#"}]})") + "]}}");
}

void misspeltRoles(Draft& game) {
    game.addMany("roles/role#.json", "{}");
    game.add("scenes/a.json", R"({"players": [)" + repeated(game.count, R"({"name": "p#", "role": "rol#"})") + "]}");
}

void takeOnOneLine(Draft& game) {
    game.add("scenes/a.json", "{}");
    game.add("takes/long.json", R"({"input": [)" + repeated(game.count, R"({"tick": 1#, "press": "space"})") +
                                    R"(], "expect": [)" + repeated(game.count, R"({"tick": 1#, "that": "tick > 0"})") +
                                    "]}");
}

void namesInOneText(Draft& game) {
    game.add("scenes/a.json",
             R"({"players": [{"name": "p", "text": ")" + repeated(game.count, "{p.x}", "\\n") + "\"}]}");
}

void namesakesInEveryScene(Draft& game) {
    game.add("scenes/a.json", "{}");
    game.add("roles/hero.json", R"({"tags": ["traveller"]})");
    game.addMany("scenes/s#.json", R"({"players": [{"name": "hero", "role": "hero"}, {"name": "cat", "emerge": "door"}],
        "portals": [{"name": "door", "rect": [0, 0, 8, 8], "through": "left"}], "machine": {"enter": ["cat.x = hero.x"]}})");
}

void oneAnimationInEverySprite(Draft& game) {
    game.addMany("sprites/s#.png", std::string(asText(*encodeImage(blankImage({1, 1}), ImageFormat::Png))));
    game.addMany("sprites/s#.json", R"({"animations": {"idle": {"frames": [0]}}})");
    game.add("scenes/a.json", R"({"players": [)" +
                                  repeated(game.count, R"({"name": "p#", "sprite": "s#", "animation": "idle"})") +
                                  "]}");
}

void check(benchmark::State& state, void (*make)(Draft&), bool isFaulty) {
    Draft game{state.range()};
    make(game);
    for ([[maybe_unused]] const auto pass : state) {
        const Compilation compilation =
            compile(Project(game.files), {.warnings = true, .references = true, .takes = true});
        if (hasErrors(compilation.diagnostics) != isFaulty)
            state.SkipWithError("the game is not as faulty as it was meant to be");
    }
}

void counts(benchmark::internal::Benchmark* runs) {
    runs->Arg(5000)->Arg(20'000)->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(check, misspelt_players, misspeltPlayers, true)->Apply(counts);
BENCHMARK_CAPTURE(check, misspelt_labels, misspeltLabels, true)->Apply(counts);
BENCHMARK_CAPTURE(check, misspelt_variables, misspeltVariables, true)->Apply(counts);
BENCHMARK_CAPTURE(check, misspelt_states, misspeltStates, true)->Apply(counts);
BENCHMARK_CAPTURE(check, misspelt_roles, misspeltRoles, true)->Apply(counts);
BENCHMARK_CAPTURE(check, take_on_one_line, takeOnOneLine, false)->Apply(counts);
BENCHMARK_CAPTURE(check, names_in_one_text, namesInOneText, false)->Apply(counts);
BENCHMARK_CAPTURE(check, namesakes_in_every_scene, namesakesInEveryScene, false)->Apply(counts);
BENCHMARK_CAPTURE(check, one_animation_in_every_sprite, oneAnimationInEverySprite, false)->Apply(counts);

} // namespace
} // namespace footlight::bench
