#include "editor/sound/effect/effect_presets.h"

#include "engine/project/schema.h"

#include <QCoreApplication>

namespace footlight::sound {
namespace {

using Wave = Instrument::Wave;
using enum Wave;

/// With no more digits than can be heard, so that the file stays readable.
double rounded(double value) {
    return std::fabs(value) >= 20 ? std::round(value) : std::round(value * 100) / 100;
}

double between(Random& random, double low, double high) {
    return rounded(std::lerp(low, high, random.fraction()));
}

template <typename T>
T oneOf(Random& random, std::initializer_list<T> choices) {
    return choices.begin()[random.below(choices.size())];
}

double noteBetween(Random& random, int lowKey, int highKey) {
    return std::round(hertzOfKey(lowKey + static_cast<int>(random.below(highKey - lowKey + 1))));
}

/// From 1 to 0. A `bend` above 1 falls early, and one below 1 falls late.
std::vector<double> falling(double bend, double scale = 1, double offset = 0) {
    constexpr int last = 7;
    std::vector<double> points;
    for (int i = 0; i <= last; ++i)
        points.push_back(rounded(offset + scale * std::pow(1 - 1.0 * i / last, bend)));
    return points;
}

/// From 0 to so many semitones.
std::vector<double> sliding(double semitones, double bend) {
    return falling(bend, -semitones, semitones);
}

// clang-format off
Instrument coin(Random& random) {
    const double leap = oneOf(random, {4, 5, 5, 7, 12});
    std::vector<double> pitches(8, leap);
    pitches[0] = 0;
    pitches[1] = oneOf(random, {0.0, 0.0, leap, leap == 12 ? 7 : leap});
    return {.wave = oneOf(random, {Square, Square, Pulse, Triangle}), .hertz = noteBetween(random, 79, 88), .seconds = between(random, 0.25, 0.45),
            .pitchCurve = pitches, .stepped = true, .volumeCurve = falling(between(random, 0.9, 1.8)), .tone = -0.1};
}

Instrument jump(Random& random) {
    return {.wave = oneOf(random, {Square, Pulse, Pulse, Triangle}), .hertz = noteBetween(random, 52, 65), .seconds = between(random, 0.15, 0.3),
            .pitchCurve = sliding(between(random, 10, 22), between(random, 0.7, 1.8)), .volumeCurve = falling(between(random, 0.5, 1)),
            .tone = between(random, -0.35, -0.1)};
}

Instrument hit(Random& random) {
    return {.wave = oneOf(random, {Square, Saw, Pulse, Noise}), .hertz = between(random, 220, 560), .seconds = between(random, 0.1, 0.22), .volume = 0.7,
            .pitchCurve = sliding(between(random, -32, -16), between(random, 1, 2.5)), .volumeCurve = falling(between(random, 0.9, 1.8)),
            .noise = between(random, 0.15, 0.45), .tone = between(random, -0.35, -0.1)};
}

Instrument shot(Random& random) {
    return {.wave = oneOf(random, {Saw, Square, Pulse, Triangle}), .hertz = between(random, 900, 2400), .seconds = between(random, 0.14, 0.32),
            .pitchCurve = sliding(between(random, -42, -22), between(random, 1, 2.2)), .volumeCurve = falling(between(random, 0.7, 1.4)),
            .noise = oneOf(random, {0.0, 0.0, 0.1, 0.25}), .tone = -0.1};
}

Instrument explosion(Random& random) {
    return {.wave = Noise, .hertz = between(random, 140, 520), .seconds = between(random, 0.55, 1.3), .volume = 1,
            .pitchCurve = sliding(between(random, -32, -14), between(random, 1, 2.5)), .volumeCurve = falling(between(random, 1.2, 2.4)),
            .tone = between(random, -0.55, -0.2), .vibrato = oneOf(random, {0.0, 0.0, 6.0}), .vibratoRate = between(random, 12, 24)};
}

Instrument powerUp(Random& random) {
    const auto chord = oneOf<std::array<double, 4>>(random, {{0, 4, 7, 12}, {0, 7, 4, 12}, {0, 5, 9, 12}, {0, 7, 12, 16}});
    const double climb = oneOf(random, {2, 4, 5});
    std::vector<double> pitches;
    for (std::size_t i = 0, count = oneOf(random, {8, 16}); i < count; ++i)
        pitches.push_back(chord[i % chord.size()] + climb * static_cast<int>(i / chord.size()));
    return {.wave = oneOf(random, {Square, Pulse, Triangle, Organ}), .hertz = noteBetween(random, 60, 70), .seconds = between(random, 0.45, 0.8),
            .pitchCurve = pitches, .stepped = true, .volumeCurve = {0.7, 0.9, 1, 1, 0.8, 0}, .tone = -0.15};
}

Instrument step(Random& random) {
    return {.wave = oneOf(random, {Noise, Noise, Triangle}), .hertz = between(random, 110, 300), .seconds = between(random, 0.05, 0.11), .volume = 0.7,
            .pitchCurve = sliding(between(random, -14, -5), 1.5), .volumeCurve = falling(between(random, 1.6, 3)),
            .noise = between(random, 0.1, 0.4), .tone = between(random, -0.65, -0.35)};
}

Instrument blip(Random& random) {
    return {.wave = oneOf(random, {Square, Pulse, Triangle, Sine}), .hertz = noteBetween(random, 69, 88), .seconds = between(random, 0.05, 0.11),
            .volume = 0.45, .volumeCurve = falling(between(random, 0.3, 0.9)), .tone = -0.15};
}
// clang-format on

void nudge(double& value, const char* key, double to) {
    const Schema& range = *objectSchema("instrument").field(key)->schema;
    value = std::clamp(rounded(to), range.lowest, range.highest);
}

} // namespace

QString EffectPreset::title() const {
    return QCoreApplication::translate("EffectPreset", englishTitle);
}

std::span<const EffectPreset> effectPresets() {
    static constexpr auto presets = std::to_array<EffectPreset>({
        {"coin", QT_TRANSLATE_NOOP("EffectPreset", "Coin"), coin},
        {"jump", QT_TRANSLATE_NOOP("EffectPreset", "Jump"), jump},
        {"hit", QT_TRANSLATE_NOOP("EffectPreset", "Hit"), hit},
        {"shot", QT_TRANSLATE_NOOP("EffectPreset", "Shot"), shot},
        {"explosion", QT_TRANSLATE_NOOP("EffectPreset", "Explosion"), explosion},
        {"power_up", QT_TRANSLATE_NOOP("EffectPreset", "Power-up"), powerUp},
        {"step", QT_TRANSLATE_NOOP("EffectPreset", "Step"), step},
        {"blip", QT_TRANSLATE_NOOP("EffectPreset", "Blip"), blip},
    });
    return presets;
}

Instrument varied(Instrument effect, Random& random) {
    nudge(effect.hertz, "hertz", effect.hertz * std::exp2(between(random, -0.25, 0.25)));
    nudge(effect.seconds, "seconds", effect.seconds * std::exp2(between(random, -0.3, 0.3)));
    nudge(effect.tone, "tone", effect.tone + between(random, -0.1, 0.1));
    // Steps are notes of a chord, which stretching would put out of tune.
    const double stretch = effect.stepped ? 1 : between(random, 0.8, 1.2);
    const Schema& range = *objectSchema("instrument").field("pitch_curve")->schema->item;
    for (double& semitones : effect.pitchCurve)
        semitones = std::clamp(rounded(semitones * stretch), range.lowest, range.highest);
    return effect;
}

} // namespace footlight::sound
