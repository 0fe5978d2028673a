#pragma once

#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

/// Games of plain blocks, for the tests of motion and portals.
namespace footlight::test {

/// Puts the arguments in place of %1, %2 and so on.
std::string filled(const char* text, const auto&... arguments) {
    QString result = text;
    const auto fill = [&]<typename T>(const T& argument) {
        if constexpr (std::is_arithmetic_v<T>)
            result = result.arg(QString::number(static_cast<double>(argument), 'g', 17));
        else
            result = result.arg(QString::fromStdString(argument));
    };
    (fill(arguments), ...);
    return result.toStdString();
}

inline std::string textOf(Rect rect) {
    return filled("[%1, %2, %3, %4]", rect.x, rect.y, rect.width, rect.height);
}

/// The bytes of a PNG of one colour.
inline std::string blockOf(Size size, Color color = {255, 0, 0}) {
    return std::string(asText(valueOf(encodeImage({size, {color}, Bytes(size.area())}, ImageFormat::Png))));
}

/// It starts in scenes/main.json.
inline World startGame(Texts texts, std::uint64_t seed = 1) {
    texts.try_emplace("game.json", R"({"format": 1, "start": "main", "size": [64, 48]})");
    const Compilation compiled = compile(Project(filesOf(texts)));
    if (!compiled.playable)
        throw std::runtime_error(toText(compiled.diagnostics[0]));
    return World(compiled.game, {.seed = seed});
}

inline void playTick(World& world, std::span<const InputEvent> input = {}) {
    world.step(input);
    if (world.fault())
        throw std::runtime_error(toText(*world.fault()));
}

struct Dice {
    Random random;

    int between(int least, int most) { return least + static_cast<int>(random.below(most - least + 1)); }
    bool oneIn(int count) { return random.below(count) == 0; }
    template <typename T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[random.below(choices.size())];
    }
};

/// More can be asked for, to hunt for rare faults.
inline int roundsOr(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("FOOTLIGHT_ROUNDS"));
}

} // namespace footlight::test
