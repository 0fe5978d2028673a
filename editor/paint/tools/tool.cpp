#include "editor/paint/tools/tool.h"

namespace footlight::paint {

std::span<const Tool> tools() {
    static const std::vector<Tool> all = [] {
        std::vector<Tool> joined;
        for (const std::vector<Tool>& family : {brushTools(), selectingTools(), geometryTools()})
            joined.insert(joined.end(), family.begin(), family.end());
        return joined;
    }();
    return all;
}

const Tool& toolCalled(const QString& id) {
    return *std::ranges::find(tools(), id, &Tool::id);
}

} // namespace footlight::paint
