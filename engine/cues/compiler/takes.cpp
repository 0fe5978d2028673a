#include "engine/cues/compiler/takes.h"

#include "engine/cues/compile.h"
#include "engine/cues/compiler/settings.h"
#include "engine/cues/value_json.h"

#include <algorithm>

namespace footlight {
namespace {

Key keyNamed(const Workshop& shop, const Mention& name) {
    if (const auto key = findKey(name.name))
        return *key;
    const Button button = shop.names.button(name);
    if (!button.isInput() || shop.game.inputs[button.input()].keys.empty())
        refuse("'%1' has no key to press"_msg(name.name), name.site);
    return shop.game.inputs[button.input()].keys[0];
}

void readInput(const Workshop& shop, const SourceFile& file, const Json& json, Take& take) {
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
            add({kind, keyNamed(shop, Mention::of(file, json[key]))});
    }
    if (const Json& message = json["send"]) {
        add({.kind = Kind::Send, .message = message.text});
        if (shop.newSymbols)
            shop.message(Mention::of(file, message), true);
    }
    if (take.input.size() == before && file.diagnostics().empty())
        refuse("this input does nothing; add 'press', 'release', 'pointer', 'click', 'lift' or 'send'"_msg,
               startOf(file, json));
}

void checkSaved(const Workshop& shop, const SourceFile& file, const Json& member) {
    const Mention name = Mention::ofKey(file, member);
    const auto isSaved = [&](const Declaration& variable) {
        return variable.kind->variable(shop.code.symbols.find(variable.json->key))->saved;
    };
    shop.findings.refer(NameKind::Variable,
                        shop.names.declared(NameKind::Variable, name, "unknown saved variable '%1'"_msg, isSaved),
                        name);
    const Type type = shop.code.game->variable(shop.code.symbols.find(member.key))->type;
    if (type.isAsset())
        shop.names.itemOrNone(namesOf(type), file,
                              member.kind == Json::Kind::Object ? member[keyOf(type.base)] : member);
    if (!valueFromJson(shop.game, member, type))
        refuse("in '%1': expected %2"_msg(member.key, describe(type)), siteOf(file, member));
}

Take read(const Workshop& shop, const SourceFile& file) {
    for (const Diagnostic& diagnostic : file.diagnostics())
        shop.findings.report(diagnostic);
    const Json& json = file.root();
    Take take{.scene = json["scene"].text,
              .seed = static_cast<std::uint64_t>(json["seed"].numberOr(1)),
              .locale = json["locale"].text,
              .saved = json["saved"]};
    shop.names.itemOrNone(NameKind::Scene, file, json["scene"]);
    for (const Json& member : json["saved"].items) {
        if (member.key != "note" && member.key != "editor")
            shop.findings.attempt([&] { checkSaved(shop, file, member); });
    }
    for (const Json& input : json["input"].items)
        shop.findings.attempt([&] { readInput(shop, file, input, take); });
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

void checkTakeFile(const Workshop& shop, const SourceFile& file) {
    read(shop, file);
    for (const Json& expectation : file.root()["expect"].items)
        RoutineCompiler(shop, {&file}).scalar(expectation["that"], Type::Base::Boolean);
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
