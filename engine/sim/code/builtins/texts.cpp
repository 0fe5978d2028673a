// Texts, their translations and the log.

#include "engine/base/strings.h"
#include "engine/cues/syntax.h"
#include "engine/cues/tokens.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/code/items.h"
#include "engine/sim/code/locales.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

/// What a line of the log costs besides its text.
constexpr std::size_t logLineBytes = 512;

Value madeText(const Call& call, std::string text) {
    limitText(text.size());
    call.runtime.spendBytes(text.size());
    return Value(std::move(text));
}

} // namespace

Value builtin::split(const Call& call) {
    std::string_view rest = call.object(0).text();
    const std::string& separator = call.object(1).text();
    std::vector<Value> parts;
    for (bool goesOn = !separator.empty() || !rest.empty(); goesOn;) {
        std::size_t length = 0;
        if (separator.empty())
            nextCharacter(rest, length);
        else
            length = findPart(call.runtime, rest, separator);
        limitList(static_cast<double>(parts.size() + 1));
        call.runtime.spendBytes(itemBytes);
        parts.push_back(madeText(call, std::string(rest.substr(0, length))));
        goesOn = length < rest.size();
        if (goesOn)
            rest.remove_prefix(length + separator.size());
    }
    return {Type(Text, 1), std::move(parts)};
}

Value builtin::join(const Call& call) {
    const std::span<const Value> items = call.object(0).items();
    call.runtime.spendBytes(items.size());
    std::string text;
    for (const Value& item : items) {
        if (&item != items.data())
            text += call.object(1).text();
        appendValue(call.world, text, item);
    }
    return madeText(call, std::move(text));
}

Value builtin::upper(const Call& call) {
    return madeText(call, upperCase(call.object(0).text()));
}

Value builtin::lower(const Call& call) {
    return madeText(call, lowerCase(call.object(0).text()));
}

double builtin::toNumber(const Call& call) {
    const std::string& text = call.object(0).text();
    call.runtime.spendBytes(text.size());
    std::string_view digits = trimmed(text);
    const double sign = digits.starts_with('-') ? -1 : 1;
    digits.remove_prefix(digits.starts_with('-') || digits.starts_with('+') ? 1 : 0);
    if (!digits.empty() && numberLength(digits) == digits.size()) {
        if (const Result<Syntax> number = parseExpression(digits))
            return sign * number->number;
    }
    if (call.object(1).type() == Null)
        fault("'%1' is not a number; write number(text, 0) to get 0 for such a text"_msg(text));
    return conform(call.world, call.object(1), Number).number();
}

Value builtin::markup(const Call& call) {
    return translate(call);
}

Value builtin::translate(const Call& call) {
    return Value(std::string(footlight::translate(call.world, call.object(0).text())));
}

Value builtin::gameLocale(const Call& call) {
    WorldState& world = call.world;
    if (call.assigns())
        world.locale = findLocale(*world.game, call.object(0).text());
    return Value(world.locale < 0 ? "" : world.game->project.items(FileKind::Strings)[world.locale].name);
}

void builtin::log(const Call& call) {
    std::string& line = call.world.report.log.emplace_back();
    appendValue(call.world, line, call.value(0));
    call.runtime.spendBytes(line.size() + logLineBytes);
}

} // namespace footlight
