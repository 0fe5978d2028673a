#include "editor/stage/looks/emitter_presets.h"

#include <QCoreApplication>

namespace footlight {
namespace {

constexpr std::array<std::pair<const char*, std::string_view>, 7> presets{{
    {QT_TRANSLATE_NOOP("EmitterPreset", "Dust"),
     R"({"count": 14, "rate": 24, "life": 28, "width": 10, "speed": 2.2, "spread": 170, "gravity": -0.012, "drag": 0.12,
         "size": 6, "end_size": 1, "colors": ["#f2e6cf", "#d3bf9d", "#a8937a"]})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Sparks"),
     R"({"count": 28, "rate": 60, "life": 30, "variety": 0.7, "speed": 3.6, "gravity": 0.1, "drag": 0.07,
         "particle": "streak", "size": 5, "end_size": 1, "colors": ["#ffffff", "#fff3b0", "#ffd24d", "#f59b2b", "#e8503f"],
         "glow": true})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Smoke"),
     R"({"count": 14, "rate": 18, "life": 110, "variety": 0.35, "width": 4, "speed": 0.6, "spread": 40,
         "gravity": -0.008, "wind": 0.003, "drag": 0.02, "sway": 2, "size": 4, "end_size": 15, "opacity": 0.7,
         "end_opacity": 0, "colors": ["#aeb6c6", "#959db2", "#7c859e"], "editor": {"continuous": true}})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Fire"),
     R"({"count": 30, "rate": 110, "life": 36, "variety": 0.6, "width": 9, "height": 2, "speed": 0.45, "spread": 50,
         "gravity": -0.035, "drag": 0.03, "sway": 1, "size": 7, "end_size": 1,
         "colors": ["#fff3b0", "#ffd24d", "#f59b2b", "#e8503f", "#a82c3c"], "editor": {"continuous": true}})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Rain"),
     R"({"count": 200, "rate": 900, "life": 18, "variety": 0.25, "width": 400, "height": 400, "speed": 5.5,
         "direction": 105, "spread": 0, "drag": 0, "particle": "streak", "size": 7, "end_size": 7, "opacity": 0.75,
         "end_opacity": 0.35, "colors": ["#a3ecf2", "#7fb2e6"], "random_colors": true,
         "editor": {"continuous": true}})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Snow"),
     R"({"count": 200, "rate": 150, "life": 240, "variety": 0.55, "width": 420, "height": 420, "speed": 0.6,
         "direction": 80, "spread": 20, "drag": 0, "sway": 4, "size": 2, "end_size": 1, "end_opacity": 0.4,
         "colors": ["#ffffff", "#dde1e8", "#c3d6f2"], "random_colors": true, "editor": {"continuous": true}})"},
    {QT_TRANSLATE_NOOP("EmitterPreset", "Confetti"),
     R"({"count": 90, "rate": 40, "life": 110, "variety": 0.6, "speed": 5, "spread": 80, "gravity": 0.05, "drag": 0.07,
         "sway": 3, "particle": "box", "size": 3, "end_size": 1,
         "colors": ["#e8503f", "#ffd24d", "#5cbb4f", "#47b3ec", "#cc62bd", "#ffffff"], "random_colors": true})"},
}};

} // namespace

std::vector<EmitterPreset> emitterPresets() {
    std::vector<EmitterPreset> all;
    all.reserve(presets.size());
    for (const auto& [title, text] : presets)
        all.push_back({QCoreApplication::translate("EmitterPreset", title), *parseJson(text)});
    return all;
}

} // namespace footlight
