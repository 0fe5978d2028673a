#include "editor/ui/studio/window_ids.h"

namespace footlight {
namespace {

constexpr std::array viewKeys{"",          "stage",  "map",     "role",         "parts",    "cues",     "paint",
                              "variants",  "slices", "emitter", "tile_set",     "preview",  "settings", "inputs",
                              "variables", "sound",  "font",    "translations", "language", "table"};
static_assert(viewKeys.size() == static_cast<std::size_t>(ViewId::Table) + 1);

constexpr std::array panelKeys{"browser", "cast",      "preview",  "inspector", "watch", "timeline",
                               "takes",   "rehearsal", "problems", "uses",      "log"};
static_assert(panelKeys.size() == static_cast<std::size_t>(PanelId::Log) + 1);

} // namespace

QString keyOf(ViewId view) {
    return viewKeys[static_cast<std::size_t>(view)];
}

QString keyOf(PanelId panel) {
    return panelKeys[static_cast<std::size_t>(panel)];
}

ViewId viewOfKey(const QString& key) {
    const auto* found = std::ranges::find_if(viewKeys, [&](const char* known) { return key == known; });
    return found == viewKeys.end() ? ViewId::Usual : static_cast<ViewId>(found - viewKeys.begin());
}

} // namespace footlight
