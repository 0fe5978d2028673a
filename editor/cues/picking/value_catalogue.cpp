#include "editor/cues/picking/value_catalogue.h"

#include "editor/cues/code/new_variables.h"
#include "editor/cues/form/catalogue.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/picking/composing.h"
#include "editor/cues/sentences/reader.h"
#include "editor/ui/conversions.h"
#include "engine/cues/syntax.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Base = Type::Base;
using Use = ValueSlot::Use;
using Effect = ValueEntry::Effect;

const Syntax* findCall(const Syntax& syntax, std::string_view name) {
    if (syntax.kind == Syntax::Kind::Call && syntax.parts[0].text == name)
        return &syntax;
    for (const Syntax& part : syntax.parts) {
        if (const Syntax* found = findCall(part, name))
            return found;
    }
    return nullptr;
}

class ValueCatalogue {
    Q_DECLARE_TR_FUNCTIONS(ValueCatalogue)

public:
    ValueCatalogue(const Vocabulary& vocabulary, const ValueSlot& slot, std::string current)
        : vocabulary_(vocabulary), inquiry_(vocabulary.ask()), reader_(CueReader::of(vocabulary.machine())),
          slot_(slot), current_(std::move(current)) {}

    std::vector<ValueEntry> all() {
        if (slot_.parameter.names == NameKind::Variable) {
            addSmoothValues();
            return finish();
        }
        addValuesAfter("");
        if (!vocabulary_.subject().empty() && slot_.use == Use::Target)
            addValuesAfter(vocabulary_.subject() + '.');
        if (slot_.use != Use::Target)
            addCalls();
        addPlayers();
        std::vector<ValueEntry> rest = finish();
        addPlainValues();
        addSums();
        std::vector<ValueEntry> entries = std::move(entries_);
        std::ranges::move(rest, std::back_inserter(entries));
        if (slot_.use == Use::Target || slot_.parameter.type == Base::Number)
            entries.push_back({.title = Sentence::ofWords(tr("A new variable…")), .effect = Effect::AsksForName});
        entries.push_back({.title = Sentence::ofWords(tr("Write code")),
                           .help = tr("Any expression of the cue language."),
                           .topic = Topic::Maths,
                           .effect = Effect::ShowsCode});
        return entries;
    }

    std::vector<ValueEntry> ofPlayer(const std::string& player) {
        addValuesAfter(player + '.');
        return finish();
    }

private:
    std::vector<ValueEntry> finish() {
        static constexpr std::array favourites{"on_floor", "touching", "held", "random", "chance", "count",
                                               "distance", "x",        "y",    "vx",     "vy"};
        std::ranges::stable_sort(entries_, {}, [](const ValueEntry& entry) {
            const auto place = std::ranges::find(favourites, entry.name) - favourites.begin();
            return std::pair(entry.topic == Topic::Variables ? -1 : place, entry.effect != Effect::ListsPlayer);
        });
        return std::exchange(entries_, {});
    }

    bool takesText() const { return slot_.parameter.type == Base::Text || slot_.parameter.type == Base::Markup; }

    /// The code that brings a value into the slot; empty if it has no place there.
    std::string fitted(const Meaning& value) const {
        const Type wanted = slot_.parameter.type;
        if (slot_.use == Use::Target)
            return value.assignable ? value.code : "";
        if (wanted == Base::Boolean && value.type == Base::Number)
            return value.code + (value.code.find("distance(") != std::string::npos ? " < 50" : " > 0");
        if (wanted == Base::Boolean && value.type != Base::Boolean) {
            const bool isComparable = value.type == Base::Text || value.type.isAsset() ||
                                      (value.type == Base::Player && value.sort != Meaning::Sort::Player);
            return isComparable ? value.code + " == " + firstValueFor(vocabulary_, value.accepts) : "";
        }
        if (const std::optional<std::string> text = takesText() ? templateIn(current_) : std::nullopt;
            text && slot_.parameter.names == NameKind::None && slot_.parameter.choices.empty()) {
            const bool isShown = value.type == Base::Number || value.type == Base::Text || value.type == Base::Any;
            return isShown ? quotedTemplate(*text + '{' + value.code + '}') : "";
        }
        const bool isAnyList = wanted.isList() && wanted.base == Base::Any && value.type.isList();
        return wanted == Base::Any || value.type == Base::Any || wanted == value.type || isAnyList ? value.code : "";
    }

    void add(const Meaning& value, ValueEntry entry) {
        entry.code = fitted(value);
        if (entry.code.empty() || !inquiry_.meaningOf(entry.code))
            return;
        entry.title = slot_.parameter.type == Base::Boolean ? reader_.condition(entry.code)
                                                            : reader_.value(value.code, {.type = value.type});
        entries_.push_back(std::move(entry));
    }

    void addValuesAfter(const std::string& qualifier) {
        for (Meaning value : inquiry_.valuesAfter(qualifier)) {
            if (value.sort == Meaning::Sort::Word)
                continue;
            const ValueEntry entry{.help = translated(value.help),
                                   .topic = topicOf(value),
                                   .name = value.code,
                                   .keywords = value.property ? keywordsOf(*value.property) : QString()};
            value.code = qualifier + value.code;
            add(value, entry);
        }
    }

    /// What `tween` can change.
    void addSmoothValues() {
        for (const QString& name : vocabulary_.names(NameKind::Variable)) {
            const std::string code = name.toStdString();
            const bool isSubjects = !vocabulary_.subject().empty() && !name.contains(u'.');
            const Meaning value =
                inquiry_.meaningOf(isSubjects ? vocabulary_.subject() + '.' + code : code).value_or(Meaning{});
            entries_.push_back({quotedText(code), reader_.value(quotedText(code), slot_.parameter),
                                translated(value.help), topicOf(value), code});
        }
    }

    /// The example's numbers are kept. Its names are those of some other game.
    std::string callOf(const BuiltinInfo& builtin, const std::optional<Meaning>& list) const {
        std::string code;
        if (builtin.subject == BuiltinInfo::Subject::List)
            code = (list ? list->code : "") + '.';
        else if (builtin.subject == BuiltinInfo::Subject::Player && !vocabulary_.ownerIsPlayer())
            code = firstValueFor(vocabulary_, {.type = Base::Player}) + '.';
        code.append(builtin.name).append("(");
        const Result<Syntax> example = parseStatement(builtin.example);
        const Syntax* call = example ? findCall(*example, builtin.name) : nullptr;
        for (std::size_t i = 0; !builtin.takes(i); ++i) {
            const Parameter& parameter = builtin.parameters[i];
            code += i > 0 ? ", " : "";
            if (builtin.builtin == Builtin::Random)
                code += i == 0 ? "1" : "6";
            else if (call && i + 1 < call->parts.size() && call->parts[i + 1].kind == Syntax::Kind::Number)
                code += builtin.example.substr(call->parts[i + 1].span.begin, call->parts[i + 1].span.size());
            else if (parameter.name == "list")
                code += list ? list->code : "[1, 2, 3]";
            else if (parameter.name == "item" && list)
                code += firstValueFor(vocabulary_, {.type = list->type.item()});
            else
                code += firstValueFor(vocabulary_, parameter);
        }
        return code + ')';
    }

    void addCalls() {
        const std::vector<Meaning> values = inquiry_.valuesAfter("");
        const auto found = std::ranges::find_if(
            values, [](const Meaning& value) { return value.type.isList() && value.sort == Meaning::Sort::Variable; });
        const std::optional<Meaning> list = found == values.end() ? std::nullopt : std::optional(*found);
        for (const Meaning& own : inquiry_.functions(vocabulary_.subject())) {
            if (const auto call = own.function->acts ? std::nullopt : inquiry_.meaningOf(own.code + "()"))
                add(*call, {.help = translated(own.help), .name = own.code});
        }
        for (const BuiltinInfo& builtin : builtins()) {
            // A sum of fixed numbers makes no condition. It can be picked for one side of a comparison.
            const bool isIdle = slot_.parameter.type == Base::Boolean && builtin.result != Base::Boolean &&
                                topicOf(builtin) != Topic::Players && builtin.builtin != Builtin::Len;
            if (builtin.form != BuiltinInfo::Form::Function || isIdle)
                continue;
            if (const std::optional<Meaning> call = inquiry_.meaningOf(callOf(builtin, list)))
                add(*call, {.help = translated(builtin.help),
                            .topic = topicOf(builtin),
                            .name = std::string(builtin.name),
                            .keywords = keywordsOf(builtin.builtin)});
        }
    }

    void addPlayers() {
        for (const QString& player : QStringList{u"other"_s} + vocabulary_.names(NameKind::Player)) {
            const std::string code = player.toStdString();
            entries_.push_back(
                {.code = code,
                 .title = Sentence::filled(tr("something of %1…"), {reader_.value(code, {.type = Base::Player})}),
                 .help = tr("Lists that player's variables and properties."),
                 .topic = Topic::Players,
                 .effect = Effect::ListsPlayer});
        }
    }

    void addPlainValues() {
        if (slot_.isOptional && !current_.empty())
            entries_.push_back({.title = Sentence::ofWords(tr("Take this away")), .topic = Topic::Flow});
        const auto offer = [this](const QString& title, const std::string& code) {
            entries_.push_back({.code = code, .title = Sentence::ofWords(title), .topic = Topic::Maths});
        };
        if (slot_.use != Use::Value)
            return;
        if (slot_.parameter.type == Base::Any) {
            offer(tr("A number"), "0");
            offer(tr("A text"), "''");
            offer(tr("Yes or no"), "true");
        } else if (!isPlainNumber(current_) && !templateIn(current_)) {
            offer(slot_.parameter.type == Base::Number ? tr("A number") : tr("A fixed value"),
                  firstValueFor(vocabulary_, slot_.parameter));
        }
    }

    void addSums() {
        const std::optional<Meaning> now = slot_.use == Use::Value ? inquiry_.meaningOf(current_) : std::nullopt;
        if (!now || now->type != Base::Number)
            return;
        for (const auto& [sign, by] : {std::pair{"+", "1"}, {"-", "1"}, {"*", "2"}, {"/", "2"}}) {
            const std::string code = joinedBy(sign, current_, by);
            entries_.push_back({code, reader_.value(code), {}, Topic::Maths, sign});
        }
    }

    const Vocabulary& vocabulary_;
    Inquiry inquiry_;
    CueReader reader_;
    const ValueSlot& slot_;
    std::string current_;
    std::vector<ValueEntry> entries_;
};

} // namespace

std::vector<ValueEntry> valueCatalogue(const Vocabulary& vocabulary, const ValueSlot& slot, const std::string& current,
                                       const std::string& player) {
    ValueCatalogue catalogue(vocabulary, slot, current);
    return player.empty() ? catalogue.all() : catalogue.ofPlayer(player);
}

std::vector<ValueEntry> valuesForTyped(const Vocabulary& vocabulary, const ValueSlot& slot, const QString& text) {
    std::vector<ValueEntry> entries;
    const std::string code = text.toStdString();
    const bool isCondition = slot.parameter.type == Base::Boolean;
    if (slot.parameter.names == NameKind::Variable)
        return entries;
    if (slot.use == Use::Target || isCondition || slot.parameter.type == Base::Number) {
        for (const NewVariable& one : newVariablesNamed(vocabulary, text))
            entries.push_back({.code = one.variable.code() + (isCondition ? " > 0" : ""),
                               .title = Sentence::ofWords(one.title),
                               .help = one.help,
                               .declares = one.variable});
    }
    if (entries.empty() && parseExpression(code) && !isIdentifier(code))
        entries.push_back({code, Sentence::ofWords(text), ValueCatalogue::tr("As it is typed."), Topic::Maths});
    return entries;
}

} // namespace footlight
