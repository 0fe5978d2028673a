#include "engine/sim/code/values.h"

#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/cues/value_json.h"
#include "engine/sim/cast/players.h"
#include "engine/text/markup.h"

#include <fmt/compile.h>

namespace footlight {
namespace {

using enum Type::Base;

bool isNull(const Value& value) {
    const Type type = value.type();
    return type == Null || ((type == Player || type.isAsset()) && value.number() == nullScalar);
}

[[noreturn]] void wrongType(Type wanted, const Value& found) {
    fault("expected %1, but this is %2"_msg(describe(wanted), describe(found.type())));
}

void limitText(const std::string& text) {
    if (text.size() > limits::textBytes)
        fault("this text is longer than the limit of %1 bytes"_msg(limits::textBytes));
}

/// Pads what has been appended since `start`. Zeros go after a minus sign.
void pad(std::string& text, std::size_t start, const Argument& part) {
    const auto length = static_cast<int>(countCharacters(std::string_view(text).substr(start)));
    if (length < part.width) {
        const bool afterSign = part.padsWithZeros && text[start] == '-';
        text.insert(start + (afterSign ? 1 : 0), part.width - length, part.padsWithZeros ? '0' : ' ');
    }
}

void appendRounded(std::string& text, double number, int decimals) {
    const std::size_t start = text.size();
    fmt::format_to(std::back_inserter(text), FMT_COMPILE("{:.{}f}"), number, decimals);
    if (text[start] == '-' && text.find_first_not_of("0.", start + 1) == std::string::npos)
        text.erase(start, 1);
}

} // namespace

void numberIsTooLarge() {
    fault("this makes a number that is too large to hold"_msg);
}

Value conform(const WorldState& world, Value value, Type type) {
    const Type has = value.type();
    if (has == type || type == Any || (type == Markup && has == Text))
        return value;
    if (has == Null && (type == Player || type.isAsset()))
        return {type, nullScalar};
    if (has.isAsset() && type == Text)
        return Value(isNull(value) ? "" : itemOf(*world.game, value)->name);
    if (!has.isList() || !type.isList())
        wrongType(type, value);
    if (type == Type(Any, 1) && has.base != Nothing)
        return value;
    std::vector<Value> items;
    for (const Value& item : value.items())
        items.push_back(conform(world, item, type.item()));
    return {type, std::move(items)};
}

void put(Runtime& runtime, const Instruction& in, Value value) {
    if (value.type() != in.type)
        value = conform(*runtime.world, std::move(value), in.type);
    if (in.type.isScalar())
        runtime.number(in.a) = value.number();
    else
        runtime.object(in.a) = std::move(value);
}

bool equal(Runtime& runtime, const Value& a, const Value& b) {
    if (isNull(a) || isNull(b))
        return isNull(a) && isNull(b);
    if (a.type().isList() && b.type().isList()) {
        runtime.spendPasses(std::ssize(a.items()));
        return std::ranges::equal(a.items(), b.items(),
                                  [&](const Value& x, const Value& y) { return equal(runtime, x, y); });
    }
    if (a.isText() && b.type().isAsset())
        return runtime.world->game->project.find(itemOf(*runtime.world->game, b)->kind, a.text()) ==
               itemOf(*runtime.world->game, b);
    if (b.isText() && a.type().isAsset())
        return equal(runtime, b, a);
    return a.type() == b.type() && (a.isText() ? a.text() == b.text() : a.number() == b.number());
}

void appendValue(const WorldState& world, std::string& text, const Value& value) {
    if (value.type().isList()) {
        text += '[';
        for (const Value& item : value.items()) {
            text += &item == value.items().data() ? "" : ", ";
            appendValue(world, text, item);
        }
        text += ']';
    } else if (value.type() == Number) {
        appendNumber(text, value.number());
    } else if (value.isText()) {
        text += value.text();
    } else {
        const Json json = toJson(world, value);
        text += json.kind == Json::Kind::Text ? json.text : toJsonText(json);
    }
    limitText(text);
}

void formatIntoBuffer(Runtime& runtime, std::span<const Argument> parts, bool asMarkup) {
    const WorldState& world = *runtime.world;
    std::string& text = runtime.buffer;
    text.clear();
    for (const Argument& part : parts) {
        const std::size_t start = text.size();
        const Value value = runtime.valueAt(part.operand, part.type);
        if (value.type() == Number && part.decimals >= 0) {
            appendRounded(text, value.number(), part.decimals);
        } else if (part.type == Markup) {
            text += asMarkup ? std::string_view(value.text()) : std::string_view(withoutMarkup(value.text()));
        } else if (!asMarkup || value.type() == Number) {
            appendValue(world, text, value);
        } else if (value.isText()) {
            appendEscaped(text, translate(world, value.text()));
        } else {
            std::string plain;
            appendValue(world, plain, value);
            appendEscaped(text, translate(world, plain));
        }
        if (part.width > 0)
            pad(text, start, part);
        limitText(text);
    }
    runtime.spendBytes(text.size());
}

std::string_view translate(const WorldState& world, const std::string& text) {
    if (world.locale < 0)
        return text;
    const auto& table = world.code->translations[world.locale].plain;
    const auto found = table.find(text);
    return found == table.end() ? text : found->second;
}

Json toJson(const WorldState& world, const Value& value) {
    const Type type = value.type();
    if (type.isList()) {
        Json list = Json::list();
        for (const Value& item : value.items())
            list.items.push_back(toJson(world, item));
        return list;
    }
    if (isNull(value) || (type == Player && !world.cast.holds(toPlayer(value.number()))))
        return Json::null();
    if (type == Player)
        return Json::ofText(nameOf(world, toPlayer(value.number()).slot));
    if (type.isAsset())
        return Json::ofText(itemOf(*world.game, value)->name);
    if (type == Text)
        return Json::ofText(value.text());
    return type == Boolean ? Json::ofBoolean(value.number() != 0) : Json::ofNumber(value.number());
}

const std::vector<Value>& itemsOf(const Value& list) {
    if (!list.type().isList())
        wrongType({Any, 1}, list);
    return list.items();
}

std::vector<Value>& itemsToChange(Runtime& runtime, Value& list) {
    const std::size_t count = itemsOf(list).size();
    if (list.isShared())
        runtime.spendBytes(count * sizeof(Value));
    return list.changeItems();
}

Value asItemOf(const WorldState& world, Type list, Value item) {
    // Lists of unknown items could otherwise be nested in each other without end.
    if (list.item() == Any && item.type().isList() && item.type().base == Any)
        fault("a list of mixed values cannot hold another; give it a first item to fix its type"_msg);
    return conform(world, std::move(item), list.item());
}

std::size_t positionIn(const std::vector<Value>& items, double index) {
    if (index < 0 || index >= static_cast<double>(items.size()) || index != std::floor(index))
        fault("there is no item %1 in a list of %2"_msg(index, items.size()));
    return static_cast<std::size_t>(index);
}

} // namespace footlight
