#include "editor/cues/form/catalogue.h"

#include "editor/cues/chart/chart.h"
#include "editor/cues/code/double_quotes.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/form/wording.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/picking/recipes.h"
#include "editor/cues/sentences/reader.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/value_editor.h"
#include "engine/cues/syntax.h"
#include "engine/project/properties.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Base = Type::Base;

class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

/// Who asks about a player seldom means itself.
std::string firstOther(const Vocabulary& vocabulary, const QStringList& names) {
    return names[names.size() > 1 && names[0] == vocabulary.machine().title() ? 1 : 0].toStdString();
}

std::string subjectFor(const Vocabulary& vocabulary) {
    return vocabulary.subject().empty() ? firstValueFor(vocabulary, {.type = Base::Player}) : vocabulary.subject();
}

Json assignmentTo(const Vocabulary& vocabulary, const std::string& target) {
    return Json::ofText(target + " = " + firstValueOf(vocabulary, target));
}

void addAssignments(std::vector<CatalogueEntry>& entries, const Vocabulary& vocabulary) {
    const CueReader reader = CueReader::of(vocabulary.machine());
    for (const Meaning& value : vocabulary.ask().valuesAfter("")) {
        if (!value.assignable)
            continue;
        const QString label = reader.value(value.code).text();
        const BuiltinInfo* setting = value.sort == Meaning::Sort::Builtin ? findBuiltin(value.code) : nullptr;
        if (value.sort == Meaning::Sort::Variable && value.type == Base::Number)
            entries.push_back(countingEntry(value.code, label, translated(value.help)));
        entries.push_back({.name = value.code,
                           .title = Catalogue::tr("Set %1").arg(label),
                           .help = translated(value.help),
                           .make = [&vocabulary, name = value.code] { return assignmentTo(vocabulary, name); },
                           .topic = topicOf(value),
                           .keywords = value.property ? keywordsOf(*value.property)
                                       : setting      ? keywordsOf(setting->builtin)
                                                      : QString()});
    }
    if (vocabulary.ownerIsPlayer())
        return;
    for (const PropertyInfo& property : properties()) {
        const std::string name(property.field.key);
        if (property.group != PropertyGroup::Derived)
            entries.push_back(
                {.name = name,
                 .title = Catalogue::tr("Set a player's %1").arg(reader.showsCode ? toQt(name) : labelOfKey(name)),
                 .help = translated(property.field.help),
                 .make = [&vocabulary, name] { return assignmentTo(vocabulary, subjectFor(vocabulary) + '.' + name); },
                 .topic = topicOf(property.group),
                 .keywords = keywordsOf(property.property)});
    }
}

/// A call of `sort_by` that compiles here; empty if there are no records to sort.
std::string sortingOfRecords(const Inquiry& inquiry) {
    for (const Meaning& list : inquiry.valuesAfter("")) {
        for (const RecordField& field : recordFields(list.type)) {
            if (std::string call = list.code + ".sort_by(" + quotedText(field.name) + ')'; inquiry.accepts(call))
                return call;
        }
    }
    return {};
}

bool hasSomethingToActOn(const Vocabulary& vocabulary, const BuiltinInfo& builtin) {
    const NameKind needed = builtin.parameters.empty() ? NameKind::None : builtin.parameters[0].names;
    if (needed == NameKind::Sequence || needed == NameKind::Terrain)
        return !vocabulary.namesFor(builtin.parameters[0]).isEmpty();
    return builtin.builtin != Builtin::SortBy || !sortingOfRecords(vocabulary.ask()).empty();
}

/// The scene after the one whose cues these are, or else the first; empty if they are no scene's.
QString nextScene(const Vocabulary& vocabulary) {
    const std::optional<ItemRef> own = ItemRef::ofPath(vocabulary.machine().file());
    const QStringList scenes = vocabulary.names(NameKind::Scene);
    if (!own || own->kind != FileKind::Scene || scenes.isEmpty())
        return {};
    return scenes[(scenes.indexOf(toQt(own->name)) + 1) % scenes.size()];
}

/// The example's numbers and texts are kept. Its names are those of some other game.
Json callOf(const Vocabulary& vocabulary, const BuiltinInfo& builtin) {
    if (builtin.builtin == Builtin::SortBy)
        return Json::ofText(sortingOfRecords(vocabulary.ask()));
    StatementParts parts = splitStatement(builtin.example);
    parts.subject.clear();
    if (builtin.subject == BuiltinInfo::Subject::List) {
        const auto values = vocabulary.ask().valuesAfter("");
        const auto list = std::ranges::find_if(
            values, [](const auto& value) { return value.type.isList() && value.assignable && !value.property; });
        parts.subject = list == values.end() ? "list" : list->code;
    } else if (builtin.subject == BuiltinInfo::Subject::Player && !vocabulary.ownerIsPlayer()) {
        parts.subject = subjectFor(vocabulary);
    } else if (builtin.form == BuiltinInfo::Form::TimedAction && builtin.subject == BuiltinInfo::Subject::Machine) {
        parts.subject = vocabulary.subject();
    }
    const bool isOwnPlace =
        vocabulary.ownerIsPlayer() && (builtin.builtin == Builtin::Spawn || builtin.builtin == Builtin::Burst);
    for (std::size_t i = 0; i < std::min(parts.values.size(), builtin.parameters.size()); ++i) {
        const Parameter& parameter = builtin.parameters[i];
        const bool isPlain = parameter.names == NameKind::None && !parameter.type.isAsset() &&
                             parameter.type != Base::Player && parameter.type != Base::Any &&
                             parameter.unit != Unit::X && parameter.unit != Unit::Y;
        if (!parameter.fallback.empty())
            parts.values[i] = parameter.fallback;
        else if (isOwnPlace && (parameter.unit == Unit::X || parameter.unit == Unit::Y))
            parts.values[i] = parameter.unit == Unit::X ? "x" : "y";
        else if (!isPlain)
            parts.values[i] = firstValueFor(vocabulary, parameter);
    }
    if (builtin.builtin == Builtin::Go || builtin.builtin == Builtin::Open) {
        if (const QString scene = nextScene(vocabulary); !scene.isEmpty())
            parts.values[0] = quotedText(scene.toStdString());
    }
    return Json::ofText(joinStatement(parts));
}

void addFunctions(std::vector<CatalogueEntry>& entries, const Vocabulary& vocabulary) {
    for (const Meaning& call : vocabulary.ask().functions(vocabulary.subject())) {
        // One that only gives a value is no use without a name for that.
        const bool isQuestion = !call.function->acts && call.type != Type();
        const std::string code = (isQuestion ? "let result = " : "") + call.code + "()";
        entries.push_back({call.code,
                           Catalogue::tr("Call %1").arg(toQt(call.code)),
                           translated(call.help),
                           [code] { return Json::ofText(code); },
                           call.function->takesTime,
                           {},
                           Topic::Messages});
    }
}

void addJumps(std::vector<CatalogueEntry>& entries, const Vocabulary& vocabulary) {
    const Inquiry inquiry = vocabulary.ask();
    for (const std::string_view word : jumpWords) {
        if (inquiry.accepts(std::string(word)))
            entries.push_back(
                {std::string(word), titleOfJump(word), helpOfJump(word), [word] { return Json::ofText(word); }});
    }
}

CatalogueEntry entryOf(const QString& title, const QString& help, std::string_view json) {
    return {std::string(blockKeyOf(*parseJson(json))), title, help, [json] { return *parseJson(json); }};
}

} // namespace

std::vector<CatalogueEntry> actionCatalogue(const Vocabulary& vocabulary) {
    std::vector<CatalogueEntry> entries;
    const auto addCalls = [&](BuiltinInfo::Form form) {
        for (const BuiltinInfo& builtin : builtins())
            if (builtin.form == form && hasSomethingToActOn(vocabulary, builtin))
                entries.push_back({std::string(builtin.name),
                                   translated(builtin.title),
                                   translated(builtin.help),
                                   [&] { return callOf(vocabulary, builtin); },
                                   form == BuiltinInfo::Form::TimedAction,
                                   {},
                                   topicOf(builtin),
                                   keywordsOf(builtin.builtin)});
    };
    addFunctions(entries, vocabulary);
    std::ranges::move(recipesFor(vocabulary, vocabulary.ownerIsPlayer() ? "" : subjectFor(vocabulary)),
                      std::back_inserter(entries));
    addCalls(BuiltinInfo::Form::TimedAction);
    addAssignments(entries, vocabulary);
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
    entries.push_back(entryOf(Catalogue::tr("Together"),
                              Catalogue::tr("Runs lists of steps side by side, until all have ended."),
                              R"({"together": [[], []]})"));
    entries.back().takesTime = true;
    entries.push_back(entryOf(Catalogue::tr("Question with answers"),
                              Catalogue::tr("Asks a question, and does the steps of the answer that is chosen."),
                              R"({"choose": "'Well?'", "options": [{"text": "'Yes'"}, {"text": "'No'"}]})"));
    entries.back().topic = Topic::Talking;
    entries.back().takesTime = true;
    addJumps(entries, vocabulary);
    entries.push_back(entryOf(Catalogue::tr("Let"), Catalogue::tr("Gives a value a name, until the end of this list."),
                              R"("let value = 0")"));
    entries.back().name = "let";
    entries.push_back(
        entryOf(Catalogue::tr("Write code"), Catalogue::tr("Any one statement of the cue language."), R"("")"));
    static constexpr std::array favourites{"wait",   "walk_to", "say",       "tween", "play", "add",
                                           "remove", "go",      "animation", "vx",    "vy",   "jump",
                                           "hide",   "show",    "spawn",     "send",  "if"};
    std::ranges::stable_sort(entries, {}, [](const CatalogueEntry& entry) {
        return entry.topic == Topic::Lists ? std::ssize(favourites) + 1
                                           : std::ranges::find(favourites, entry.name) - favourites.begin();
    });
    return entries;
}

std::vector<CatalogueEntry> entriesForTyped(const Vocabulary& vocabulary, const QString& text) {
    if (text.contains(u'=') || text.contains(u'(') || text.startsWith(u"return "_s)) {
        const std::string code = withSingleQuotes(text).toStdString();
        return {{.title = text,
                 .help = Catalogue::tr("Adds this statement as it is typed."),
                 .make = [code] { return Json::ofText(code); },
                 .takesTime = splitStatement(code, &vocabulary).takesTime()}};
    }
    std::vector<CatalogueEntry> entries;
    const std::vector<NewVariable> variables = newVariablesNamed(vocabulary, text);
    entries.reserve(2 * variables.size());
    for (const NewVariable& one : variables)
        entries.push_back({.title = Catalogue::tr("Set %1").arg(one.title),
                           .help = one.help,
                           .make = [code = one.variable.code()] { return Json::ofText(code + " = 0"); },
                           .declares = one.variable,
                           .topic = Topic::Variables});
    for (const NewVariable& one : variables)
        entries.emplace_back(countingEntry(one.variable.code(), one.title, one.help)).declares = one.variable;
    return entries;
}

CatalogueEntry countingEntry(const std::string& variable, const QString& title, const QString& help) {
    return {.name = "add",
            .title = Catalogue::tr("Add to %1").arg(title),
            .help = help,
            .make = [variable] { return Json::ofText(variable + " += 1"); },
            .topic = Topic::Variables,
            .keywords = Catalogue::tr("count increase points plus subtract lose")};
}

Json CatalogueEntry::actions() const {
    return lead.empty() ? Json::list({make()}) : Json::list({Json::ofText(lead), make()});
}

std::string firstValueFor(const Vocabulary& vocabulary, const Parameter& parameter) {
    if (const QStringList names = vocabulary.namesFor(parameter); !names.isEmpty())
        return quotedText(parameter.names == NameKind::Label ? firstOther(vocabulary, names) : names[0].toStdString());
    if (parameter.type.isList())
        return "[]";
    if (parameter.type.isRecord()) {
        std::string fields;
        for (const RecordField& field : recordFields(parameter.type))
            fields +=
                (fields.empty() ? "" : ", ") + field.name + ": " + firstValueFor(vocabulary, {.type = field.type});
        return '{' + fields + '}';
    }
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
    case Base::Player: {
        const QStringList players = vocabulary.names(NameKind::Player);
        return players.isEmpty() ? "other" : firstOther(vocabulary, players);
    }
    default: return "null";
    }
}

std::string firstValueOf(const Vocabulary& vocabulary, const std::string& target) {
    return firstValueFor(vocabulary.aimedAt(vocabulary.playerIn(target).value_or("")), vocabulary.parameterFor(target));
}

} // namespace footlight
