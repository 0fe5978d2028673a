#include "editor/paint/tools/tool.h"

namespace footlight::paint {
namespace {

std::vector<Tool> viewTools() {
    const auto nothing = [](Easel&, Toolbox&, const Touch&) { return Drag(); };
    return {
        {"hand", "Hand"_msg, "hand", "H", "Drag to look around."_msg, Tool::Pans, nothing},
        {"zoom", "Zoom"_msg, "search", "Z", "Click to zoom in. The right button zooms out."_msg, Tool::Zooms, nothing},
    };
}

} // namespace

std::span<const Tool> tools() {
    static const std::vector<Tool> all = [] {
        std::vector<Tool> joined;
        for (const std::vector<Tool>& family :
             {brushTools(), shapeTools(), selectingTools(), geometryTools(), viewTools()})
            joined.insert(joined.end(), family.begin(), family.end());
        return joined;
    }();
    return all;
}

const Tool& toolCalled(const QString& id) {
    return *std::ranges::find(tools(), id, &Tool::id);
}

} // namespace footlight::paint
