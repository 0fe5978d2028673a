#include "editor/cues/sentences/reader.h"

#include "editor/cues/code/vocabulary.h"
#include "editor/cues/form/trigger_box.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/cues/sentences/patterns.h"
#include "editor/cues/sentences/phrasing.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "engine/project/inheritance.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

class Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

Sentence conditionIn(WordOrder order, const CueReader& reader, std::string_view code) {
    const Result<Syntax> syntax = parseExpression(code);
    return syntax && !reader.showsCode ? Phrasing(reader, code, order).condition(*syntax)
                                       : Sentence::ofCode(toQt(code), CodeKind::Expression);
}

/// Takes one from `budget` for each action, and ends with an ellipsis when that is spent.
Sentence inOneBreath(const CueReader& reader, const Json& actions, std::size_t& budget) {
    std::vector<Sentence> parts;
    for (const Json& action : actions.items) {
        if (budget == 0) {
            parts.push_back(Sentence::ofRemark(
                Reading::tr("and %n more", nullptr, static_cast<int>(actions.items.size() - parts.size()))));
            break;
        }
        --budget;
        Sentence& part = parts.emplace_back(reader.action(action));
        for (const char* key : {"then", "do", "else"}) {
            if (action[key].items.empty())
                continue;
            if (key == std::string_view("else"))
                part += Sentence::ofWords(u' ' + (reader.showsCode ? u"else"_s : Reading::tr("otherwise")));
            part += Sentence::filled(u" (%1)"_s, {inOneBreath(reader, action[key], budget)});
        }
    }
    return Sentence::joined(parts, reader.showsCode ? u"; "_s : u", "_s);
}

} // namespace

CueReader CueReader::of(const OpenMachine& machine) {
    CueReader reader{.showsCode = CodeSwitch::of(machine.studio()).isOn(),
                     .ownerIsPlayer = Vocabulary(machine).ownerIsPlayer()};
    const Inheritance owner(machine.document().project(), valueAt(machine.root(), machine.owner()));
    for (const Sourced& source : owner.variableSources())
        for (const Json& variable : source->items)
            reader.ownVariables.insert(variable.key);
    for (const Sourced& source : owner.functionSources())
        for (const Json& function : source->items)
            reader.ownFunctions.insert(function.key);
    return reader;
}

Sentence CueReader::value(std::string_view code, const Parameter& parameter) const {
    const Result<Syntax> syntax = parseExpression(code);
    return syntax && !showsCode ? Phrasing(*this, code).value(*syntax, parameter)
                                : Sentence::ofCode(toQt(code), CodeKind::Expression);
}

Sentence CueReader::condition(std::string_view code) const {
    return conditionIn(WordOrder::Claim, *this, code);
}

Sentence CueReader::statement(std::string_view code) const {
    const Result<Syntax> syntax = parseStatement(code);
    return syntax && !showsCode ? Phrasing(*this, code).statement(*syntax)
                                : Sentence::ofCode(toQt(code), CodeKind::Statement);
}

Sentence CueReader::trigger(std::string_view on) const {
    const auto [info, argument] = splitTrigger(on);
    if (showsCode || !info || (info->argument == TriggerInfo::Argument::None && !argument.empty()))
        return Sentence::ofCode(toQt(on), CodeKind::Trigger);
    if (info->trigger == Trigger::Every && argument == "1")
        return Sentence::ofWords(Reading::tr("on every tick"));
    const Sentence named = argument.empty() ? Sentence::ofRemark(u"…"_s)
                           : info->argument == TriggerInfo::Argument::Ticks
                               ? value(argument, {.unit = Unit::Ticks})
                               : Sentence::ofName(toQt(argument), info->names);
    return Sentence::filled(patternOf(info->trigger, !argument.empty(), ownerIsPlayer), {named});
}

Sentence CueReader::action(const Json& action) const {
    const std::string_view key = blockKeyOf(action);
    if (showsCode || key.empty())
        return statement(headlineOf(action));
    const std::string head = codeIn(action[key]);
    const Sentence counter = Sentence::ofName(toQt(action["as"].textOr()), NameKind::Variable);
    if (key == "if")
        return Sentence::filled(Reading::tr("if %1", "%1 is a clause"), {conditionIn(WordOrder::Clause, *this, head)});
    if (key == "while")
        return Sentence::filled(Reading::tr("for as long as %1", "%1 is a clause"),
                                {conditionIn(WordOrder::Clause, *this, head)});
    if (key == "together")
        return Sentence::ofWords(Reading::tr("at the same time"));
    if (key == "choose")
        return Sentence::filled(Reading::tr("ask %1 with answers"), {value(head)});
    if (key == "each")
        return Sentence::filled(counter.isEmpty() ? Reading::tr("for each item of %1")
                                                  : Reading::tr("for each %2 of %1"),
                                {value(head), counter});
    return Sentence::filled(counter.isEmpty() ? Reading::tr("repeat %1 times")
                                              : Reading::tr("repeat %1 times, counting in %2"),
                            {value(head), counter});
}

Sentence CueReader::cue(const Json& cue, std::size_t mostActions, bool withTargets) const {
    std::vector<Sentence> parts;
    if (cue["on"])
        parts.push_back(trigger(codeIn(cue["on"])));
    if (cue["if"]) {
        const QString pattern = showsCode   ? u"if %1"_s
                                : cue["on"] ? Reading::tr("if %1", "%1 is a clause")
                                            : Reading::tr("as soon as %1", "%1 is a clause");
        parts.push_back(Sentence::filled(pattern, {conditionIn(WordOrder::Clause, *this, codeIn(cue["if"]))}));
    }
    if (parts.empty())
        parts.push_back(Sentence::ofRemark(patternOf(Trigger::Always, false, ownerIsPlayer)));
    if (showsCode)
        parts = {Sentence::joined(parts, u" "_s)};
    if (mostActions > 0)
        parts.push_back(inOneBreath(*this, cue["do"], mostActions));
    for (const std::string& name : withTargets ? stateNamesIn(cue["to"]) : std::vector<std::string>()) {
        parts.push_back(
            showsCode ? Sentence::ofRemark(u"→ "_s + toQt(name))
                      : Sentence::filled(Reading::tr("go to %1"), {Sentence::ofName(toQt(name), NameKind::State)}));
    }
    return opening(Sentence::joined(parts, showsCode ? u" · "_s : u", "_s));
}

} // namespace footlight
