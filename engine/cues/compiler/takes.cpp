#include "engine/cues/compiler/takes.h"

#include "engine/cues/compile.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/value_json.h"

#include <algorithm>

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

void readInput(const CompileContext& context, const SourceFile& file, const Json& json, Take& take) {
    using Kind = InputEvent::Kind;
    const std::size_t before = take.input.size();
    const auto add = [&](InputEvent event) { take.input.push_back({json["tick"].integerOr(1), std::move(event)}); };
    for (const auto& [key, kind] :
         {std::pair("pointer", Kind::Pointer), {"click", Kind::Click}, {"lift", Kind::Lift}}) {
        if (json[key])
            add({.kind = kind, .position = pointOf(json[key])});
    }
    for (const auto& [key, kind] : {std::pair("press", Kind::Press), {"release", Kind::Release}}) {
        if (json[key])
            add({kind, keyNamed(context, Mention::of(file, json[key]))});
    }
    if (const Json& message = json["send"]) {
        add({.kind = Kind::Send, .message = message.text});
        if (context.newSymbols)
            context.message(Mention::of(file, message), true);
    }
    if (take.input.size() == before && file.diagnostics().empty())
        refuse("this input does nothing; add 'press', 'release', 'pointer', 'click', 'lift' or 'send'"_msg,
               startOf(file, json));
}

void referToAssets(const CompileContext& context, const SourceFile& file, const Json& value, Type type) {
    if (type.isAsset()) {
        context.names.itemOrNone(namesOf(type), file,
                                 value.kind == Json::Kind::Object ? value[keyOf(type.base)] : value);
    } else if (type.isList() && value.kind == Json::Kind::List) {
        for (const Json& item : value.items)
            referToAssets(context, file, item, type.item());
    }
}

void checkSaved(const CompileContext& context, const SourceFile& file, const Json& member) {
    const Mention name = Mention::ofKey(file, member);
    const auto isSaved = [&](const Declaration& variable) {
        return variable.kind->variable(context.code.symbols.find(variable.json->key))->saved;
    };
    context.findings.refer(NameKind::Variable,
                           context.names.declared(NameKind::Variable, name, "unknown saved variable '%1'"_msg, isSaved),
                           name);
    const Type type = context.code.game->variable(context.code.symbols.find(member.key))->type;
    referToAssets(context, file, member, type);
    if (!valueFromJson(context.game, member, type))
        refuse("in '%1': expected %2"_msg(member.key, describe(type)), siteOf(file, member));
}

Take read(const CompileContext& context, const SourceFile& file) {
    for (const Diagnostic& diagnostic : file.diagnostics())
        context.findings.report(diagnostic);
    const Json& json = file.root();
    Take take{.scene = json["scene"].text,
              .seed = static_cast<std::uint64_t>(json["seed"].numberOr(1)),
              .locale = json["locale"].text,
              .saved = json["saved"]};
    context.names.itemOrNone(NameKind::Scene, file, json["scene"]);
    for (const Json& member : json["saved"].items) {
        if (member.key != "note" && member.key != "editor")
            context.findings.attempt([&] { checkSaved(context, file, member); });
    }
    for (const Json& input : json["input"].items)
        context.findings.attempt([&] { readInput(context, file, input, take); });
    for (const Json& expectation : json["expect"].items) {
        const Json& that = expectation["that"];
        take.expect.push_back({expectation["tick"].integerOr(0),
                               that.kind == Json::Kind::Text ? that.text : toJsonText(that),
                               siteOf(file, that).place()});
    }
    std::ranges::stable_sort(take.input, {}, &TimedInput::tick);
    std::ranges::stable_sort(take.expect, {}, &Expectation::tick);
    take.ticks = json["ticks"].integerOr(
        std::max(take.input.empty() ? 0 : take.input.back().tick, take.expect.empty() ? 0 : take.expect.back().tick));
    return take;
}

} // namespace

void checkTakeFile(const CompileContext& context, const SourceFile& file) {
    read(context, file);
    for (const Json& expectation : file.root()["expect"].items)
        RoutineCompiler(context, {&file}).scalar(expectation["that"], Type::Base::Boolean);
}

Result<Take> readTake(const Game& game, const SourceFile& file) {
    Program unused;
    Findings findings;
    Take take = read({game, *game.code, unused, findings}, file);
    if (!findings.diagnostics.empty())
        return fail(findings.diagnostics[0]);
    return take;
}

} // namespace footlight
