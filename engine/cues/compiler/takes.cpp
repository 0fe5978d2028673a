#include "engine/cues/compiler/takes.h"

#include "engine/cues/chosen_keys.h"
#include "engine/cues/compile.h"
#include "engine/cues/compiler/take_input.h"
#include "engine/project/slot_keys.h"

#include <algorithm>

namespace footlight {
namespace {

void checkChosenKeys(const CompileContext& context, const SourceFile& file, const Json& chosen) {
    for (const Json& input : chosen.items) {
        context.names.button(Mention::ofKey(file, input));
        for (const Json& key : input.items)
            context.names.key(Mention::of(file, key));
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
    checkValue(context, file, member, type, member.key);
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
        if (member.key == chosenKeysName)
            context.findings.attempt([&] { checkChosenKeys(context, file, member); });
        else if (member.key != "note" && member.key != "editor" && member.key != slotsKey &&
                 member.key != damagedSlotsKey)
            context.findings.attempt([&] { checkSaved(context, file, member); });
    }
    for (const Json& input : json["input"].items)
        context.findings.attempt([&] { readInput(context, file, input, take.input); });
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
