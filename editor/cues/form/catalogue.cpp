#include "editor/cues/form/catalogue.h"

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/form/wording.h"
#include "editor/ui/conversions.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Base = Type::Base;

class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

/// The example's numbers and texts are kept. Its names are those of some other game.
Json callOf(const Vocabulary& vocabulary, const BuiltinInfo& builtin) {
    StatementParts parts = splitStatement(builtin.example);
    parts.subject.clear();
    if (builtin.subject == BuiltinInfo::Subject::List) {
        const auto values = vocabulary.values();
        const auto list = std::ranges::find_if(
            values, [](const auto& value) { return value.type.isList() && value.name != u"tiles"; });
        parts.subject = list == values.end() ? "list" : list->name.toStdString();
    } else if (builtin.subject == BuiltinInfo::Subject::Player && !vocabulary.ownerIsPlayer()) {
        parts.subject = firstValueFor(vocabulary, {.type = Base::Player});
    }
    for (std::size_t i = 0; i < std::min(parts.values.size(), builtin.parameters.size()); ++i) {
        const Parameter& parameter = builtin.parameters[i];
        const bool isPlain = parameter.names == NameKind::None && !parameter.type.isAsset() &&
                             parameter.type != Base::Player && parameter.type != Base::Any &&
                             parameter.unit != Unit::X && parameter.unit != Unit::Y;
        if (!parameter.fallback.empty())
            parts.values[i] = parameter.fallback;
        else if (!isPlain)
            parts.values[i] = firstValueFor(vocabulary, parameter);
    }
    return Json::ofText(joinStatement(parts));
}

CatalogueEntry entryOf(const QString& title, const QString& help, std::string_view json) {
    return {std::string(blockKeyOf(*parseJson(json))), title, help, [json] { return *parseJson(json); }};
}

} // namespace

std::vector<CatalogueEntry> actionCatalogue(const Vocabulary& vocabulary, bool timed) {
    std::vector<CatalogueEntry> entries;
    const auto addCalls = [&](BuiltinInfo::Form form) {
        for (const BuiltinInfo& builtin : builtins())
            if (builtin.form == form)
                entries.push_back({std::string(builtin.name), titleOf(builtin), translated(builtin.help),
                                   [&] { return callOf(vocabulary, builtin); }});
    };
    if (timed)
        addCalls(BuiltinInfo::Form::TimedAction);
    for (const Vocabulary::Value& value : vocabulary.values())
        if (value.assignable)
            entries.push_back({value.name.toStdString(), Catalogue::tr("Set %1").arg(value.name), value.help,
                               [&vocabulary, name = value.name] {
                                   return Json::ofText(name.toStdString() + " = " +
                                                       firstValueFor(vocabulary, vocabulary.parameterFor(name)));
                               }});
    addCalls(BuiltinInfo::Form::Action);
    entries.push_back(entryOf(Catalogue::tr("If"),
                              Catalogue::tr("Does some actions if a condition holds, and others if not."),
                              R"({"if": "true", "then": []})"));
    entries.push_back(entryOf(Catalogue::tr("Repeat"), Catalogue::tr("Does some actions a number of times."),
                              R"({"repeat": "3", "do": []})"));
    entries.push_back(entryOf(Catalogue::tr("For each"), Catalogue::tr("Does some actions for each item of a list."),
                              R"({"each": "[1, 2, 3]", "as": "item", "do": []})"));
    entries.push_back(entryOf(Catalogue::tr("While"),
                              Catalogue::tr("Does some actions for as long as a condition holds."),
                              R"({"while": "false", "do": []})"));
    entries.push_back(entryOf(Catalogue::tr("Let"), Catalogue::tr("Gives a value a name, until the end of this list."),
                              R"("let value = 0")"));
    entries.push_back(
        entryOf(Catalogue::tr("Write code"), Catalogue::tr("Any one statement of the cue language."), R"("")"));
    static constexpr std::array favourites{"wait", "walk_to", "say",  "tween", "animation", "vx",      "vy",
                                           "play", "go",      "send", "spawn", "remove",    "visible", "if"};
    std::ranges::stable_sort(entries, {}, [](const CatalogueEntry& entry) {
        return std::ranges::find(favourites, entry.name) - favourites.begin();
    });
    return entries;
}

std::string firstValueFor(const Vocabulary& vocabulary, const Parameter& parameter) {
    if (const QStringList names = vocabulary.namesFor(parameter); !names.isEmpty())
        return quotedText(names[0].toStdString());
    if (parameter.type.isList())
        return "[]";
    if (parameter.name == "color")
        return "'#ffffff'";
    if (parameter.names == NameKind::Message)
        return "'hello'";
    switch (parameter.type.base) {
    case Base::Number:
    case Base::Any: return "0";
    case Base::Boolean: return "true";
    case Base::Text:
    case Base::Markup: return "''";
    case Base::Player:
        for (const QString& name : vocabulary.names(NameKind::Player))
            if (isIdentifier(name.toStdString()))
                return name.toStdString();
        return "other";
    default: return "null";
    }
}

std::string firstTriggerFor(const Vocabulary& vocabulary, const TriggerInfo& trigger) {
    if (trigger.argument == TriggerInfo::Argument::Ticks)
        return std::string(trigger.word) + " 1s";
    // The first label in the list may well be the player's own.
    if (trigger.names == NameKind::Label)
        return std::string(trigger.word) + " wall";
    const QStringList names =
        trigger.argument == TriggerInfo::Argument::Name ? vocabulary.names(trigger.names) : QStringList();
    return names.isEmpty() ? std::string(trigger.example) : std::string(trigger.word) + ' ' + names[0].toStdString();
}

} // namespace footlight
