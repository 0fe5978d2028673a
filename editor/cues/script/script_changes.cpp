#include "editor/cues/script/script_changes.h"

#include "editor/cues/chart/chart.h"
#include "editor/document/json_layout.h"

namespace footlight {
namespace {

/// New steps are laid out like their neighbours, which would put a whole story on one line.
void breakIfLong(Edit& edit, std::string_view file, const JsonPath& path) {
    const Json& root = edit.json(file);
    const WrittenJson list{&valueAt(root, path), edit.text(file)};
    if (list.value->items.empty() || breaksLine(list.gap(0)) || list.text().size() <= jsonLineLength)
        return;
    const std::string_view line = indentAfter(list.between(0, list.value->span.begin), {});
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    edit.splice(file, list.value->span, JsonLayout::of({&root, list.source}).write(*list.value, indent));
}

void applyToList(Edit& edit, std::string_view file, const JsonPath& list, std::span<const Json> before,
                 std::span<const Json> after) {
    while (!before.empty() && !after.empty() && sameValue(before.back(), after.back())) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    const std::size_t shared = std::min(before.size(), after.size());
    for (std::size_t i = 0; i < shared; ++i)
        applyDifference(edit, file, list / i, before[i], after[i]);
    for (std::size_t i = before.size(); i > shared; --i)
        edit.remove(file, list / (i - 1));
    for (std::size_t i = shared; i < after.size(); ++i)
        edit.insert(file, list, i, after[i]);
    if (after.size() > shared)
        breakIfLong(edit, file, list);
}

} // namespace

void applyDifference(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    if (sameValue(before, after))
        return;
    if (before.kind != after.kind || before.items.empty() || blockKeyOf(before) != blockKeyOf(after)) {
        edit.set(file, path, after);
    } else if (before.kind == Json::Kind::List) {
        applyToList(edit, file, path, before.items.values(), after.items.values());
    } else {
        for (const Json& member : after.items)
            applyDifference(edit, file, path / member.key, before[member.key], member);
        for (const Json& member : before.items) {
            if (!after.member(member.key))
                edit.remove(file, path / member.key);
        }
    }
}

} // namespace footlight
