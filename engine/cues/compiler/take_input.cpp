#include "engine/cues/compiler/take_input.h"

#include "engine/cues/compiler/literals.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/value_json.h"

#include <algorithm>
#include <climits>
#include <ranges>
#include <utility>

namespace footlight {
namespace {

Key keyNamed(const CompileContext& context, const Mention& name) {
    if (const auto key = findKey(name.name))
        return *key;
    const Button button = context.names.button(name);
    if (!button.isInput() || context.game.inputs[button.input()].keys.empty())
        refuse("'%1' has no key to press"_msg(name.name), name.site);
    return context.game.inputs[button.input()].keys[0];
}

/// A list has an amount for each tick.
void readPresses(Key key, const Json& amounts, int tick, std::vector<TimedInput>& input) {
    if (!amounts.is(Json::Kind::List)) {
        input.push_back({tick, InputEvent::ofKey(key, Amount::ofShare(amounts.numberOr(1)))});
        return;
    }
    std::optional<Amount> last;
    for (const Json& share : amounts.items) {
        const Amount amount = Amount::ofShare(share.numberOr(0));
        if (std::exchange(last, amount) != amount)
            input.push_back({tick, InputEvent::ofKey(key, amount)});
        tick += tick < INT_MAX - 1 ? 1 : 0;
    }
}

/// Those that the owner of an assignment may be of.
std::vector<const Kind*> kindsOf(const CompileContext& context, const Mention& owner, SceneId scene) {
    const Code& code = context.code;
    std::vector<const Kind*> kinds;
    if (owner.name == Assignment::gameOwner) {
        kinds.push_back(code.game);
    } else if (owner.name == Assignment::sceneOwner) {
        for (std::size_t i = 0; i < code.scenes.size(); ++i) {
            if (!scene || scene.index() == i)
                kinds.push_back(code.scenes[i].director);
        }
    } else if (!scene && context.game.project.find(FileKind::Role, owner.name)) {
        kinds.push_back(code.roles[context.names.item(NameKind::Role, owner)].kind);
    } else if (const auto parts = code.declared(NameKind::Part, owner.name);
               !parts.empty() && code.declared(NameKind::Player, owner.name).empty()) {
        context.findings.refer(NameKind::Variable, parts, owner);
        for (const Casting& part : code.parts | std::views::join) {
            if (code.symbols[part.name] == owner.name)
                kinds.push_back(part.kind);
        }
    } else {
        const std::vector<Declaration> players =
            context.names.declared(NameKind::Player, owner, "unknown player '%1'"_msg,
                                   [&](const Declaration& player) { return !scene || player.scene == scene; });
        context.findings.refer(NameKind::Player, players, owner);
        for (const Declaration& player : players)
            kinds.push_back(player.kind);
    }
    return kinds;
}

Assignment readAssignment(const CompileContext& context, const SourceFile& file, const Json& json) {
    const Json& place = json["set"];
    const std::size_t dot = place.text.rfind('.');
    if (dot == std::string::npos || !json["to"])
        refuse("write the place like 'game.score' or 'hero.x', and its new value in 'to'"_msg, siteOf(file, place));
    const auto partOfPlace = [&](std::size_t begin, std::size_t end) {
        const Span part{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
        return Mention{place.text.substr(begin, end - begin), {&file, place.span, part}};
    };
    const Mention owner = partOfPlace(0, dot);
    const Mention member = partOfPlace(dot + 1, place.text.size());
    const std::vector<const Kind*> kinds =
        kindsOf(context, owner, {context.names.itemOrNone(NameKind::Scene, file, json["scene"])});

    const Symbol name = context.code.symbols.find(member.name);
    const auto isVariable = [&](const Kind* kind) { return kind->variable(name) != nullptr; };
    const bool mayBeProperty =
        !kinds.empty() && kinds[0]->holder == Kind::Holder::Player && std::ranges::none_of(kinds, isVariable);
    Type type;
    if (const PropertyInfo* property = mayBeProperty ? findProperty(member.name) : nullptr) {
        if (property->group == PropertyGroup::Derived)
            refuse("'%1' can only be read"_msg(member.name), member.site);
        type = property->type;
        if (property->property == Property::Animation && json["to"].is(Json::Kind::Text))
            context.names.animation(Mention::of(file, json["to"]), {});
        if (isOptionalText(*property))
            type = Type::Base::Any;
    } else {
        const std::vector<Declaration> variables =
            context.names.declared(NameKind::Variable, member, "unknown variable '%1'"_msg,
                                   [&](const Declaration& one) { return std::ranges::count(kinds, one.kind) > 0; });
        context.findings.refer(NameKind::Variable, variables, member);
        type = variables[0].kind->variable(name)->type;
    }
    // What else there is can be told only in play.
    if (type.base != Type::Base::Any && type.base != Type::Base::Player)
        checkValue(context, file, json["to"], type == Type::Base::Markup ? Type::Base::Text : type, place.text);
    else if (type == Type::Base::Player && json["to"].is(Json::Kind::Text))
        kindsOf(context, Mention::of(file, json["to"]), {});
    return {owner.name, member.name, json["to"], json["scene"].text, json["nth"].integerOr(0)};
}

} // namespace

void readInput(const CompileContext& context, const SourceFile& file, const Json& json,
               std::vector<TimedInput>& input) {
    using EventKind = InputEvent::Kind;
    const std::size_t before = input.size();
    const int tick = json["tick"].integerOr(1);
    const auto add = [&](InputEvent event) { input.push_back({tick, std::move(event)}); };
    for (const auto& [key, kind] :
         {std::pair("pointer", EventKind::Pointer), {"click", EventKind::Click}, {"lift", EventKind::Lift}}) {
        if (json[key])
            add({.kind = kind, .position = pointOf(json[key])});
    }
    if (json["press"])
        readPresses(keyNamed(context, Mention::of(file, json["press"])), json["amount"], tick, input);
    if (json["release"])
        add({EventKind::Release, keyNamed(context, Mention::of(file, json["release"]))});
    if (json["type"])
        add({.kind = EventKind::Type, .text = json["type"].text});
    if (json["clock"])
        add({.kind = EventKind::Clock, .text = json["clock"].text});
    if (const Json& message = json["send"]) {
        add({.kind = EventKind::Send, .message = message.text});
        if (context.newSymbols)
            context.message(Mention::of(file, message), true);
    }
    if (json["set"])
        add(InputEvent::ofAssignment(readAssignment(context, file, json)));
    if (!file.diagnostics().empty())
        return;
    if (input.size() == before)
        refuse(
            "this input does nothing; add 'press', 'release', 'pointer', 'click', 'lift', 'type', 'send' or 'set'"_msg,
            startOf(file, json));
    for (const auto& [key, needed] : {std::pair("amount", "press"), {"to", "set"}, {"scene", "set"}, {"nth", "set"}}) {
        if (json[key] && !json[needed])
            refuse("'%1' goes with '%2'"_msg(key, needed), keySiteOf(file, json[key]));
    }
}

void checkValue(const CompileContext& context, const SourceFile& file, const Json& value, Type type,
                std::string_view name) {
    const std::size_t faults = context.findings.diagnostics.size();
    readLiteral(context, file, value, name, blankValue(type));
    if (context.findings.diagnostics.size() == faults && !valueFromJson(context.game, value, type))
        refuse("in '%1': expected %2"_msg(name, describe(type)), siteOf(file, value));
}

} // namespace footlight
