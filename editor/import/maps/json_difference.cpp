#include "editor/import/maps/json_difference.h"

namespace footlight::importing {
namespace {

void writeMembers(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    std::map<std::string_view, const Json*> left;
    for (const Json& member : before.items)
        left.emplace(member.key, &member);
    for (const Json& member : after.items) {
        const auto old = left.extract(member.key);
        writeDifference(edit, file, path / member.key, old ? *old.mapped() : Json(), member);
    }
    for (const auto& [key, member] : left)
        edit.remove(file, path / key);
}

void writeNamedItems(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    std::multimap<std::string_view, std::size_t> left;
    for (const Json& item : before.items)
        left.emplace(item["name"].text, left.size());
    // New items are appended, and those that go are moved to the end.
    std::vector<std::size_t> order;
    std::size_t count = before.items.size();
    for (const Json& item : after.items) {
        const auto old = left.lower_bound(item["name"].text);
        if (old == left.end() || old->first != item["name"].text) {
            edit.append(file, path, item);
            order.push_back(count++);
            continue;
        }
        writeDifference(edit, file, path / old->second, before.items[old->second], item);
        order.push_back(old->second);
        left.erase(old);
    }
    for (const auto& [name, index] : left)
        order.push_back(index);
    if (!std::ranges::is_sorted(order))
        edit.reorder(file, path, order);
    while (count > after.items.size())
        edit.remove(file, path / --count);
}

} // namespace

void writeDifference(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    if (sameValue(before, after))
        return;
    const bool areAlike = before.kind == after.kind;
    if (areAlike && after.kind == Json::Kind::Object)
        writeMembers(edit, file, path, before, after);
    else if (areAlike && !after.items.row() && after[0]["name"])
        writeNamedItems(edit, file, path, before, after);
    else
        edit.set(file, path, after);
}

} // namespace footlight::importing
