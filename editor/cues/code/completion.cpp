#include "editor/cues/code/completion.h"

#include "editor/ui/conversions.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = CodeToken::Kind;
using Form = BuiltinInfo::Form;
using Options = std::vector<Completion>;

bool isWord(const CodeToken& token) {
    return token.kind != Kind::Sign && token.kind != Kind::Text;
}

/// Where the dotted name that ends at `end` begins.
int startOfName(const QString& code, int end) {
    while (end > 0 && (isNameCharacter(code[end - 1]) || code[end - 1] == u'.'))
        --end;
    return end;
}

/// What the argument or the assigned value that follows these tokens must be.
std::optional<Parameter> parameterAfter(const Vocabulary& vocabulary, const QString& code,
                                        std::span<const CodeToken> tokens) {
    if (!tokens.empty() && tokens.back().in(code) == u"=") {
        const auto word = std::ranges::find_if(tokens.rbegin(), tokens.rend(), isWord);
        const int end = word == tokens.rend() ? 0 : word->end;
        return vocabulary.parameterFor(code.first(end).sliced(startOfName(code, end)));
    }
    std::size_t commas = 0;
    for (int depth = 0; tokens.size() > 1; tokens = tokens.first(tokens.size() - 1)) {
        const QStringView sign = tokens.back().kind == Kind::Sign ? tokens.back().in(code) : QStringView();
        commas += depth == 0 && sign == u",";
        depth += (sign == u")" || sign == u"]") - (sign == u"(" || sign == u"[");
        if (depth >= 0)
            continue;
        const BuiltinInfo* builtin = findBuiltin(tokens[tokens.size() - 2].in(code).toString().toStdString());
        return builtin && commas < builtin->parameters.size() ? std::optional(builtin->parameters[commas])
                                                              : std::nullopt;
    }
    return std::nullopt;
}

void addCalls(Options& options, const std::function<bool(const BuiltinInfo&)>& isWanted) {
    for (const BuiltinInfo& builtin : builtins()) {
        if (builtin.form == Form::Value || builtin.form == Form::Setting || !isWanted(builtin))
            continue;
        const bool isBare = builtin.parameters.empty();
        options.push_back({signatureOf(builtin), translated(builtin.help), Kind::Builtin,
                           toQt(builtin.name) + (isBare ? u"()"_s : u"("_s), isBare ? QString() : u")"_s});
    }
}

void addValue(Options& options, const QString& name, const QString& help) {
    options.push_back({name, help, tokenize(name, CodeKind::Expression).at(0).kind, name});
}

Options wordsAfter(const Vocabulary& vocabulary, const QString& qualifier, bool actionsToo) {
    Options options;
    const std::vector<Vocabulary::Value> values = vocabulary.values();
    for (const Vocabulary::Value& value : values)
        if (value.name.startsWith(qualifier) && value.name.size() > qualifier.size() && !value.name.trimmed().isEmpty())
            addValue(options, value.name.sliced(qualifier.size()), value.help);
    const auto fits = [&](const BuiltinInfo& builtin) { return actionsToo || builtin.result != Type(); };
    if (qualifier.isEmpty()) {
        addCalls(options, [&](const BuiltinInfo& builtin) {
            return fits(builtin) && builtin.subject != BuiltinInfo::Subject::List;
        });
        for (const QString& player : vocabulary.names(NameKind::Player))
            if (isIdentifier(player.toStdString()))
                addValue(options, player, Vocabulary::tr("A player."));
        for (const QString& word : {u"true"_s, u"false"_s, u"null"_s, u"and"_s, u"or"_s, u"not"_s})
            addValue(options, word, {});
    } else if (options.empty()) {
        const auto subject = std::ranges::find(values, qualifier.chopped(1), &Vocabulary::Value::name);
        const bool isList = subject != values.end() && subject->type.isList();
        if (!isList)
            for (const Vocabulary::Value& value : vocabulary.playerValues())
                if (isIdentifier(value.name.toStdString()))
                    addValue(options, value.name, value.help);
        addCalls(options, [&](const BuiltinInfo& builtin) {
            return fits(builtin) && builtin.subject != BuiltinInfo::Subject::None &&
                   isList == (builtin.subject == BuiltinInfo::Subject::List);
        });
    }
    return options;
}

std::optional<Completions> completeTrigger(const Vocabulary& vocabulary, const QString& code) {
    Completions found{static_cast<int>(code.indexOf(u' ')) + 1};
    if (found.begin == 0) {
        for (const TriggerInfo& trigger : triggers())
            if (!trigger.word.empty())
                found.options.push_back(
                    {toQt(trigger.word), translated(trigger.help), Kind::Trigger,
                     toQt(trigger.word) + (trigger.example.find(' ') != std::string_view::npos ? u" "_s : QString())});
        return found;
    }
    const TriggerInfo* trigger = findTrigger(code.first(found.begin - 1).toStdString());
    if (trigger && trigger->argument == TriggerInfo::Argument::Ticks)
        return std::nullopt;
    for (const QString& name : vocabulary.names(trigger ? trigger->names : NameKind::None))
        found.options.push_back({name, {}, Kind::Text, name});
    return found;
}

Completions findCompletions(const Vocabulary& vocabulary, const QString& code, CodeKind kind) {
    if (kind == CodeKind::Trigger)
        if (std::optional<Completions> found = completeTrigger(vocabulary, code))
            return *found;
    // One more letter shows whether the cursor is within quotes.
    const std::vector<CodeToken> tokens = tokenize(code + u'a', kind);
    if (tokens.empty() || (tokens.back().kind == Kind::Number && code.size() > tokens.back().begin &&
                           code[tokens.back().begin].isDigit()))
        return {};
    const CodeToken& last = tokens.back();
    if (last.kind == Kind::Text) {
        Completions found{last.begin + 1};
        const auto parameter = code.sliced(last.begin).startsWith(u'\'')
                                   ? parameterAfter(vocabulary, code, std::span(tokens).first(tokens.size() - 1))
                                   : std::nullopt;
        for (const QString& name : parameter ? vocabulary.namesFor(*parameter) : QStringList())
            found.options.push_back({name, {}, Kind::Text, toQt(escapeForQuotes(name.toStdString())) + u'\''});
        return found;
    }
    const int start = startOfName(code, last.begin);
    return {last.begin, wordsAfter(vocabulary, code.sliced(start, last.begin - start),
                                   kind == CodeKind::Statement && code.first(start).trimmed().isEmpty())};
}

QString helpText(const QString& heading, const QString& help, std::string_view example = {}) {
    const QString text = u"<b>%1</b><br>%2"_s.arg(heading.toHtmlEscaped(), help.toHtmlEscaped());
    return example.empty() ? text : text + u"<br><code>%1</code>"_s.arg(toQt(example).toHtmlEscaped());
}

} // namespace

void Completions::narrow(QStringView typed) {
    const auto nameOf = [](const Completion& option) {
        return option.kind == Kind::Builtin ? option.text.section(u'(', 0, 0) : option.text;
    };
    std::erase_if(options, [&](const Completion& option) {
        return typed.size() < 3 ? !nameOf(option).startsWith(typed, Qt::CaseInsensitive)
                                : !nameOf(option).contains(typed, Qt::CaseInsensitive);
    });
    std::ranges::stable_sort(options, {}, [&](const Completion& option) {
        return nameOf(option) == typed ? 0 : nameOf(option).startsWith(typed, Qt::CaseInsensitive) ? 1 : 2;
    });
}

Completions completeCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind) {
    Completions found = findCompletions(vocabulary, code, kind);
    if (!found.options.empty())
        found.narrow(QStringView(code).sliced(found.begin));
    return found;
}

QString signatureOf(const BuiltinInfo& builtin) {
    if (builtin.form == Form::Value || builtin.form == Form::Setting)
        return toQt(builtin.name);
    QStringList parameters;
    for (const Parameter& parameter : builtin.parameters)
        parameters << toQt(parameter.name) +
                          (parameter.fallback.empty() ? QString() : u" = "_s + toQt(parameter.fallback));
    if (builtin.repeatsLast)
        parameters << u"…"_s;
    return u"%1(%2)"_s.arg(toQt(builtin.name), parameters.join(u", "_s));
}

QString helpOnCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind, int position) {
    const std::vector<CodeToken> tokens = tokenize(code, kind);
    const auto token =
        std::ranges::find_if(tokens, [&](const CodeToken& t) { return t.begin <= position && position < t.end; });
    if (token == tokens.end() || !isWord(*token))
        return {};
    const QString word = token->in(code).toString();
    if (const TriggerInfo* trigger = token->kind == Kind::Trigger ? findTrigger(word.toStdString()) : nullptr)
        return helpText(word, translated(trigger->help), trigger->example);
    if (const BuiltinInfo* builtin = token->kind == Kind::Builtin ? findBuiltin(word.toStdString()) : nullptr)
        return helpText(signatureOf(*builtin), translated(builtin->help), builtin->example);
    const QString name = code.first(token->end).sliced(startOfName(code, token->end));
    for (const Vocabulary::Value& value : vocabulary.values())
        if (value.name == name)
            return helpText(name, value.help);
    for (const Vocabulary::Value& value : vocabulary.playerValues())
        if (value.name == word)
            return helpText(word, value.help);
    return {};
}

} // namespace footlight
