#include "engine/project/json_path.h"

namespace footlight {

JsonPath operator/(JsonPath path, JsonStep step) {
    path.push_back(std::move(step));
    return path;
}

JsonPath operator/(JsonPath path, const JsonPath& rest) {
    path.insert(path.end(), rest.begin(), rest.end());
    return path;
}

JsonPath parentOf(JsonPath path) {
    if (!path.empty())
        path.pop_back();
    return path;
}

const Json& valueAt(const Json& root, const JsonPath& path) {
    static const Json missing;
    const Json* value = &root;
    for (const JsonStep& step : path) {
        if (!step.index)
            value = value->kind == Json::Kind::Object ? value->member(step.key) : nullptr;
        else if (value->kind == Json::Kind::List && *step.index < value->items.size())
            value = &value->items[*step.index];
        else
            value = nullptr;
        if (!value)
            return missing;
    }
    return *value;
}

JsonPath pathAt(const Json& root, std::uint32_t offset) {
    JsonPath path;
    for (const Json* value = &root;;) {
        const auto item = std::ranges::lower_bound(value->items, offset, {}, [](const Json& j) { return j.span.end; });
        const bool isMember = value->kind == Json::Kind::Object;
        if (item == value->items.end() || offset < (isMember ? item->keySpan : item->span).begin)
            return path;
        path.push_back(isMember ? JsonStep(item->key) : JsonStep(item - value->items.begin()));
        value = &*item;
    }
}

} // namespace footlight
