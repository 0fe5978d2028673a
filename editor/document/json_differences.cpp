#include "editor/document/json_differences.h"

namespace footlight {
namespace {

bool isListOfObjects(const Json& value) {
    return value.is(Json::Kind::List) && value[0].is(Json::Kind::Object);
}

void setDifferentItems(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    std::size_t oldEnd = before.items.size();
    std::size_t newEnd = after.items.size();
    for (; oldEnd > 0 && newEnd > 0 && sameValue(before[oldEnd - 1], after[newEnd - 1]); --newEnd)
        --oldEnd;
    for (std::size_t i = 0; i < std::min(oldEnd, newEnd); ++i)
        setDifferences(edit, file, path / i, before[i], after[i]);
    for (std::size_t i = newEnd; i < oldEnd; ++i)
        edit.remove(file, path / newEnd);
    for (std::size_t i = oldEnd; i < newEnd; ++i)
        edit.insert(file, path, i, after[i]);
}

} // namespace

void setDifferences(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    if (sameValue(before, after))
        return;
    if (isListOfObjects(before) && isListOfObjects(after)) {
        setDifferentItems(edit, file, path, before, after);
    } else if (before.is(Json::Kind::Object) && after.is(Json::Kind::Object)) {
        for (const Json& member : after.items)
            setDifferences(edit, file, path / member.key, before[member.key], member);
        for (const Json& member : before.items) {
            if (!after.member(member.key))
                edit.remove(file, path / member.key);
        }
    } else {
        edit.set(file, path, after);
    }
}

} // namespace footlight
