#include "engine/cues/compiler/routine_compiler.h"
#include "engine/cues/state_query.h"
#include "engine/text/markup.h"

#include <algorithm>
#include <charconv>

namespace footlight {
namespace {

using enum Type::Base;

/// Reads "05" or "6.2" into an argument.
bool readFormat(std::string_view format, Argument& argument) {
    constexpr int widest = 100;
    const char* end = format.data() + format.size();
    const char* rest = std::from_chars(format.data(), format.data() + format.size(), argument.width).ptr;
    if (rest != end && *rest == '.')
        rest = std::from_chars(rest + 1, end, argument.decimals).ptr;
    argument.padsWithZeros = format.starts_with('0');
    return rest == end && format.size() <= 7 && argument.width <= widest && argument.decimals <= widest;
}

} // namespace

std::string translationKey(const Syntax& text, std::string_view code) {
    std::string key;
    for (const Syntax& part : text.parts) {
        if (part.kind == Syntax::Kind::Insert)
            key += code.substr(part.span.begin, part.span.size());
        for (const char character : part.markup)
            key += character == '{' ? std::string("\\{") : std::string(1, character);
    }
    return key;
}

Term RoutineCompiler::quoted(const Syntax& text, const Wanted& wanted) {
    if (wanted.type == Markup)
        return shown(text, false);
    if (isQuotedName(text))
        return named(text, wanted);
    if (wanted.type == Number && (wanted.names != NameKind::None || !wanted.choices.empty()))
        refuse("a name cannot be computed; choose between quoted names with ? and :"_msg, at(text.span));
    return format(text, Text, false);
}

Term RoutineCompiler::named(const Syntax& text, const Wanted& wanted) {
    const Mention name = mention(text);
    const Names& names = context_.names;
    if (CodeObserver* observer = context_.findings.observer) {
        const Parameter parameter{
            .type = wanted.type, .names = wanted.names, .choices = {wanted.choices.begin(), wanted.choices.end()}};
        observer->meetQuoted(name.name, parameter, wanted.ofSelf, wanted.subjects);
    }
    if (wanted.type.isAsset())
        return out_.scalar(wanted.type, names.item(namesOf(wanted.type), name));
    if (!wanted.choices.empty()) {
        const auto choice = std::ranges::find(wanted.choices, name.name);
        if (choice == wanted.choices.end()) {
            std::string choices;
            for (const std::string_view known : wanted.choices)
                choices.append(choices.empty() ? "'" : ", '").append(known) += '\'';
            refuse("'%1' is none of these: %2"_msg(name.name, choices), name.site);
        }
        if (wanted.type == Number)
            return out_.number(static_cast<double>(choice - wanted.choices.begin()));
    }
    if (wanted.isColor && !parseColor(name.name) && !(wanted.isOptional && name.name.empty()))
        refuse("expected a colour such as '#ff8800'"_msg, name.site);
    switch (name.name.empty() && wanted.type == Text ? NameKind::None : wanted.names) {
    case NameKind::Input:
        if (const Button button = names.button(name); wanted.type == Number)
            return out_.number(button.code);
        break;
    case NameKind::Label: return out_.number(names.label(name).value);
    case NameKind::Terrain: return out_.number(names.terrain(name).value);
    case NameKind::Portal: return out_.number(names.portal(name, scope_.scene).value);
    case NameKind::Point: return out_.number(name.name.empty() ? nullScalar : names.point(name).value);
    case NameKind::Message: return out_.number(messagesNamed_.emplace_back(context_.message(name, true)).value);
    case NameKind::Sequence: return sequenceNamed(name, wanted);
    case NameKind::State: return stateNamed(name, wanted);
    case NameKind::Player: names.players(name, {}); break;
    case NameKind::Variant: names.variant(name); break;
    case NameKind::Zone: names.zone(name, scope_.scene); break;
    case NameKind::Speaker: names.speaker(name); break;
    case NameKind::Mood: names.mood(name, wanted.speaker); break;
    case NameKind::Locale:
        if (context_.game.project.find(FileKind::Strings, name.name))
            names.item(NameKind::Locale, name);
        break;
    case NameKind::Animation:
        if (wanted.ofSelf)
            context_.findings.ownAnimations.emplace_back(scope_.kind, name);
        else
            names.animation(name, {});
        break;
    default: break;
    }
    return out_.constant(Text, Value(name.name));
}

Term RoutineCompiler::stateNamed(const Mention& name, const Wanted& wanted) {
    if (states_ && wanted.ofSelf && wanted.subjects.empty()) {
        if (const auto own = states_->find(name.name); own != states_->end()) {
            context_.findings.refer(NameKind::State, own->second.second, name);
            return out_.number(StateQuery{own->second.first}.asArgument());
        }
    }
    const auto fits = [&](const Declaration& state) {
        if (wanted.ofSelf)
            return scope_.kind ? state.kind == scope_.kind : state.kind->holder == Kind::Holder::Director;
        return wanted.subjects.empty() ? state.kind->holder == Kind::Holder::Player
                                       : std::ranges::count(wanted.subjects, state.kind, &Declaration::kind) > 0;
    };
    context_.findings.refer(NameKind::State,
                            context_.names.declared(NameKind::State, name, "unknown state '%1'"_msg, fits), name);
    return out_.number(StateQuery{context_.code.symbols.find(name.name)}.asArgument());
}

Term RoutineCompiler::shown(const Syntax& text, bool staysInBuffer) {
    checkTags(text);
    if (translating_)
        return format(text, Markup, staysInBuffer);
    std::string key = translationKey(text, code_);
    const Term result = out_.local(Markup);
    const auto deliver = [&](const Syntax& version) {
        const Term term = format(version, Markup, staysInBuffer);
        if (!staysInBuffer)
            out_.move(result, term.operand);
    };
    Jumps done;
    for (std::size_t locale = 0; locale < context_.code.translations.size(); ++locale) {
        const Translation& translation = context_.code.translations[locale];
        const auto found = translation.templates.find(key);
        if (found == translation.templates.end())
            continue;
        const Json& entry = *found->second;
        const std::uint32_t next = out_.jump(Op::JumpIfLocale, false, Operand::immediate(locale));
        translating_ = true;
        context_.findings.attempt([&] {
            // The key holds the same expressions, which a rename must change too.
            const Reading reading(*this, entry.key, keySiteOf(*translation.file, entry));
            const std::uint32_t skip = out_.jump();
            shown(parsed(parseTemplate(entry.key)), false);
            out_.land({skip});
            const Reading translated(*this, entry.text, siteOf(*translation.file, entry));
            const Syntax version = parsed(parseTemplate(entry.text));
            checkTags(version);
            deliver(version);
        });
        translating_ = false;
        done.push_back(out_.jump());
        out_.land({next});
    }
    deliver(text);
    out_.land(done);

    std::string words;
    for (const Syntax& part : text.parts) {
        words += part.markup;
        if (part.kind == Syntax::Kind::Insert)
            context_.findings.heldTexts.show(part.parts[0]);
    }
    context_.findings.shownTexts.push_back({std::move(key), withoutMarkup(words), at(text.textSpan), true, words});
    return result;
}

void RoutineCompiler::checkTags(const Syntax& text) {
    for (const Syntax& part : text.parts) {
        if (part.kind != Syntax::Kind::Literal)
            continue;
        // The code as written has the same tags as the markup, and its offsets are the ones to report.
        const std::string_view written = code_.substr(part.span.begin, part.span.size());
        const auto within = [&](Span span) { return at({part.span.begin + span.begin, part.span.begin + span.end}); };
        const MarkupCheck check = checkMarkup(written);
        for (const Diagnostic& problem : check.problems)
            context_.findings.error(problem.message, within(problem.place.span));
        const auto use = [&](NameKind kind, Span name) {
            context_.names.item(
                kind, {std::string(written.substr(name.begin, name.size())), within(name), Reference::Context::Quoted});
        };
        for (const Span font : check.fontNames)
            use(NameKind::Font, font);
        for (const Span sprite : check.spriteNames)
            use(NameKind::Sprite, sprite);
    }
}

Term RoutineCompiler::format(const Syntax& text, Type type, bool staysInBuffer) {
    std::vector<Argument> parts;
    const std::size_t toKeep = countBeforeActing(text.parts);
    for (const Syntax& part : text.parts) {
        if (part.kind == Syntax::Kind::Literal) {
            parts.push_back({out_.constant(type, Value(type == Markup ? part.markup : part.text)).operand, type});
            continue;
        }
        const Term given = value(part.parts[0], {.isNoPlayer = true});
        const Term inserted = parts.size() < toKeep ? out_.kept(given) : given;
        Argument& argument = parts.emplace_back(Argument{inserted.operand, inserted.type});
        if (!readFormat(part.text, argument))
            refuse("expected a width and decimals, such as {score:05} or {time:.2}"_msg, at(part.textSpan));
    }
    if (!staysInBuffer && parts.size() == 1 && isQuotedName(text))
        return {parts[0].operand, type};
    out_.site = at(text.span);
    return out_.produce({Op::Format, staysInBuffer, type, {}, out_.arguments(parts), Operand::immediate(parts.size())},
                        type);
}

Term RoutineCompiler::join(std::span<const Argument> parts, Type type) {
    return out_.produce({Op::Format, false, type, {}, out_.arguments(parts), Operand::immediate(parts.size())}, type);
}

} // namespace footlight
