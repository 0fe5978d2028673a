#include "editor/formats/instrument_presets.h"

namespace footlight {
namespace {

using enum Instrument::Wave;

const std::vector<double> dyingAway{1, 0.5, 0.25, 0.12, 0.05, 0};

} // namespace

Instrument instrumentOf(InstrumentPreset preset) {
    using P = InstrumentPreset;
    // clang-format off
    switch (preset) {
    case P::Lead: return {.wave = Square, .volume = 0.3, .volumeCurve = {1, 0.75, 0.65}, .tone = -0.2, .vibrato = 0.08, .release = 0.08};
    case P::Pulse: return {.wave = Pulse, .volume = 0.4, .volumeCurve = {1, 0.7, 0.6}, .tone = -0.2, .release = 0.06};
    case P::Flute: return {.wave = Triangle, .seconds = 0.12, .volume = 0.55, .volumeCurve = {0, 1, 0.9, 0.85}, .vibrato = 0.14, .vibratoRate = 5, .release = 0.12};
    case P::Brass: return {.wave = Saw, .seconds = 0.09, .volume = 0.45, .pitchCurve = {-0.4, 0, 0}, .volumeCurve = {0, 1, 0.9, 0.8}, .tone = -0.4, .release = 0.08};
    case P::Strings: return {.wave = Saw, .volume = 0.3, .volumeCurve = {0, 0.8, 1}, .tone = -0.5, .vibrato = 0.1, .vibratoRate = 5, .release = 0.35};
    case P::Organ: return {.wave = Organ, .volume = 0.4, .release = 0.06};
    case P::Piano: return {.wave = Organ, .seconds = 2, .volume = 0.65, .volumeCurve = dyingAway, .tone = -0.45, .release = 0.2};
    case P::Pluck: return {.wave = Pulse, .seconds = 0.5, .volume = 0.5, .volumeCurve = dyingAway, .tone = -0.4, .release = 0.15};
    case P::Bell: return {.wave = Sine, .seconds = 1.2, .volume = 0.6, .volumeCurve = dyingAway, .release = 1};
    case P::Bass: return {.wave = Triangle, .volume = 0.75, .volumeCurve = {1, 0.8}, .release = 0.03};
    case P::GrowlBass: return {.wave = Saw, .volume = 0.7, .volumeCurve = {1, 0.6, 0.5}, .tone = -0.7, .release = 0.03};
    }
    // clang-format on
    return {};
}

Phrase titleOf(InstrumentPreset preset) {
    static const std::array<Phrase, instrumentPresetCount> titles{
        "Lead"_msg,  "Pulse"_msg, "Flute"_msg, "Brass"_msg, "Strings"_msg,      "Organ"_msg,
        "Piano"_msg, "Pluck"_msg, "Bell"_msg,  "Bass"_msg,  "Growling bass"_msg};
    return titles[static_cast<std::size_t>(preset)];
}

std::vector<Tune::Drum> drumKit() {
    // clang-format off
    return {
        {"kick", {.wave = Sine, .hertz = 50, .seconds = 0.18, .volume = 0.9, .pitchCurve = {24, 7, 2, 0, -2, -3}, .volumeCurve = {1, 0.9, 0.5, 0}}},
        {"snare", {.wave = Triangle, .hertz = 190, .seconds = 0.18, .volume = 0.7, .pitchCurve = {5, 0, -2}, .volumeCurve = dyingAway, .noise = 0.55, .tone = -0.1}},
        {"clap", {.wave = Noise, .hertz = 900, .seconds = 0.12, .volumeCurve = {1, 0.2, 1, 0.2, 0.9, 0.5, 0.3, 0.15, 0.08, 0.03, 0}, .tone = 0.5}},
        {"hat", {.wave = Noise, .hertz = 6000, .seconds = 0.06, .volume = 0.4, .volumeCurve = dyingAway, .tone = 1}},
        {"open_hat", {.wave = Noise, .hertz = 6000, .seconds = 0.35, .volume = 0.35, .volumeCurve = dyingAway, .tone = 1}},
        {"low_tom", {.wave = Triangle, .hertz = 100, .volume = 0.8, .pitchCurve = {7, 0, -2, -4}, .volumeCurve = dyingAway, .noise = 0.04}},
        {"high_tom", {.wave = Triangle, .hertz = 165, .seconds = 0.25, .volume = 0.8, .pitchCurve = {7, 0, -2, -4}, .volumeCurve = dyingAway, .noise = 0.04}},
        {"crash", {.wave = Noise, .hertz = 2500, .seconds = 1.4, .volume = 0.35, .volumeCurve = dyingAway, .tone = 0.85}}};
    // clang-format on
}

} // namespace footlight
