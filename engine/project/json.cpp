#include "engine/project/json.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <fmt/compile.h>

namespace footlight {
namespace {

const Json& missing() {
    static const Json nothing;
    return nothing;
}

} // namespace

Json& Json::set(std::string_view name, Json value) {
    value.key = name;
    const auto found = std::ranges::find(items, name, &Json::key);
    (found == items.end() ? items.emplace_back(Json()) : *found) = std::move(value);
    return *this;
}

const Json* Json::member(std::string_view name) const {
    if (kind != Kind::Object)
        return nullptr;
    const auto found = std::ranges::find(items, name, &Json::key);
    return found != items.end() ? &*found : nullptr;
}

const Json& Json::operator[](std::string_view name) const {
    const Json* found = member(name);
    return found && *found && !rejected ? *found : missing();
}

const Json& Json::operator[](std::size_t index) const {
    return is(Kind::List) && index < items.size() && items[index] ? items[index] : missing();
}

int Json::integerOr(int fallback) const {
    return is(Kind::Number) && std::fabs(number) <= INT_MAX ? static_cast<int>(number) : fallback;
}

bool sameValue(const Json& a, const Json& b) {
    if (a.kind != b.kind || a.number != b.number || a.text != b.text || a.items.size() != b.items.size())
        return false;
    if (a.items.row() && b.items.row())
        return a.items.row() == b.items.row() || a.items.row()->numbers == b.items.row()->numbers;
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        const bool inOrder = a.kind == Json::Kind::List || a.items[i].key == b.items[i].key;
        const Json* twin = inOrder ? &b.items[i] : b.member(a.items[i].key);
        if (!twin || !sameValue(a.items[i], *twin))
            return false;
    }
    return true;
}

void appendJsonString(std::string& out, std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    out += '"';
    for (const char byte : text) {
        if (const std::size_t found = special.find(byte); found != std::string_view::npos)
            out += {'\\', "\"\\nrt"[found]};
        else if (static_cast<unsigned char>(byte) < ' ')
            out += fmt::format(FMT_COMPILE("\\u{:04x}"), static_cast<int>(byte));
        else
            out += byte;
    }
    out += '"';
}

void appendJsonText(std::string& out, const Json& value) {
    if (const IntegerRow* row = value.items.row()) {
        out += '[';
        for (const int& number : row->numbers)
            out.append(&number == row->numbers.data() ? "" : ", ").append(std::to_string(number));
        out += ']';
        return;
    }
    switch (value.kind) {
    case Json::Kind::Missing:
    case Json::Kind::Null: out += "null"; break;
    case Json::Kind::Boolean: out += value.number != 0 ? "true" : "false"; break;
    case Json::Kind::Number: out += std::isfinite(value.number) ? formatNumber(value.number) : "null"; break;
    case Json::Kind::Text: appendJsonString(out, value.text); break;
    case Json::Kind::List:
    case Json::Kind::Object: {
        const bool isObject = value.kind == Json::Kind::Object;
        out += isObject ? '{' : '[';
        for (const Json& item : value.items) {
            if (&item != value.items.data())
                out += ", ";
            if (isObject) {
                appendJsonString(out, item.key);
                out += ": ";
            }
            appendJsonText(out, item);
        }
        out += isObject ? '}' : ']';
    }
    }
}

std::string toJsonText(const Json& value) {
    std::string text;
    appendJsonText(text, value);
    return text;
}

} // namespace footlight
