#include "engine/sim/code/formatting.h"

#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/sim/code/values.h"
#include "engine/text/markup.h"

#include <charconv>
#include <fmt/compile.h>

namespace footlight {
namespace {

using enum Type::Base;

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

/// A very large one has the digits that tell it from its neighbours, and then zeros.
void appendWhole(std::string& text, double number) {
    if (std::fabs(number) < 1e9) {
        const fmt::format_int digits(static_cast<int>(number));
        text.append(digits.data(), digits.size());
        return;
    }
    const std::size_t start = text.size();
    appendNumber(text, number);
    const std::size_t mark = text.find('e', start);
    if (mark == std::string::npos)
        return;
    std::size_t exponent = 0;
    std::from_chars(text.data() + mark + 2, text.data() + text.size(), exponent);
    text.resize(mark);
    if (const std::size_t point = text.find('.', start); point != std::string::npos)
        text.erase(point, 1);
    text.resize(start + (number < 0 ? 2 : 1) + exponent, '0');
}

/// Without an exponent, and without the last few digits, where the errors of sums gather.
void appendForPeople(std::string& text, double number) {
    if (number == std::floor(number)) {
        appendWhole(text, number);
        return;
    }
    constexpr int digits = 12;
    constexpr int fewestDecimals = 3;
    int decimals = digits;
    for (auto whole = static_cast<long long>(number); whole != 0 && decimals > fewestDecimals; whole /= 10)
        --decimals;
    appendRounded(text, number, decimals);
    text.resize(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
}

} // namespace

void limitText(std::size_t bytes) {
    if (bytes > limits::textBytes)
        fault("this text is longer than the limit of %1 bytes"_msg(limits::textBytes));
}

void appendValue(const WorldState& world, std::string& text, const Value& value) {
    if (value.type().isList()) {
        text += '[';
        for (const Value& item : value.items()) {
            text += &item == value.items().data() ? "" : ", ";
            appendValue(world, text, item);
        }
        text += ']';
    } else if (value.type().isRecord()) {
        const std::span<const RecordField> fields = recordFields(value.type());
        for (std::size_t i = 0; i < fields.size(); ++i) {
            text.append(i == 0 ? "{" : ", ").append(fields[i].name).append(": ");
            appendValue(world, text, value.items()[i]);
        }
        text += '}';
    } else if (value.type() == Number) {
        appendForPeople(text, value.number());
    } else if (value.isText()) {
        text += value.text();
    } else {
        const Json json = toJson(world, value);
        text += json.kind == Json::Kind::Text ? json.text : toJsonText(json);
    }
    limitText(text.size());
}

void formatIntoBuffer(Runtime& runtime, std::span<const Argument> parts, bool asMarkup) {
    const WorldState& world = *runtime.world;
    std::string& text = runtime.buffer;
    text.clear();
    for (const Argument& part : parts) {
        const std::size_t start = text.size();
        const Value scalar = part.type.isScalar() ? Value(part.type, runtime.number(part.operand)) : Value();
        const Value& value = part.type.isScalar() ? scalar : runtime.object(part.operand);
        if (value.type() == Number && part.decimals >= 0) {
            appendRounded(text, value.number(), part.decimals);
        } else if (value.type() == Number) {
            appendForPeople(text, value.number());
        } else if (part.type == Markup && asMarkup) {
            text += value.text();
        } else if (part.type == Markup) {
            text += withoutMarkup(value.text());
        } else if (!asMarkup) {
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
        limitText(text.size());
    }
    runtime.spendBytes(text.size());
}

void formatInto(Runtime& runtime, Value& text, std::span<const Argument> parts) {
    const Argument& head = parts[0];
    const bool appends = head.type == Text && head.width == 0 && runtime.object(head.operand).sharesWith(text);
    formatIntoBuffer(runtime, parts.subspan(appends ? 1 : 0), false);
    if (!appends) {
        text = Value(runtime.buffer);
        return;
    }
    if (head.isSpent)
        runtime.object(head.operand) = Value();
    limitText(text.text().size() + runtime.buffer.size());
    runtime.change<Characters>(text.heap(), text.text().size()).append(runtime.buffer);
}

std::size_t findPart(Runtime& runtime, std::string_view text, std::string_view part) {
    for (std::size_t at = 0; at + part.size() <= text.size(); ++at) {
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(part, text.substr(at)).in1 - part.begin());
        runtime.spendBytes(same + 1);
        if (same == part.size())
            return at;
    }
    return std::string_view::npos;
}

std::string_view translate(const WorldState& world, const std::string& text) {
    if (world.locale < 0)
        return text;
    const auto& table = world.code->translations[world.locale].plain;
    const auto found = table.find(text);
    return found == table.end() ? text : found->second;
}

} // namespace footlight
