#include "editor/cues/code/completion.h"

#include "editor/ui/conversions.h"
#include "engine/cues/completion.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = CodeToken::Kind;
using Setting = Continuations::Setting;

bool matches(QStringView name, QStringView typed) {
    return typed.size() < 3 ? name.startsWith(typed, Qt::CaseInsensitive) : name.contains(typed, Qt::CaseInsensitive);
}

Completion completionOf(const Meaning& meaning, Setting setting) {
    const QString name = toQt(meaning.code);
    const QString help = translated(meaning.help);
    if (setting == Setting::Quotes)
        return {name, help, Kind::Text, toQt(escapeForQuotes(meaning.code)) + u'\''};
    if (setting == Setting::TriggerName)
        return {name, help, Kind::Text, name};
    if (setting == Setting::TriggerWord)
        return {name, help, Kind::Trigger, meaning.takesArguments ? name + u' ' : name};
    if (meaning.sort != Meaning::Sort::Call)
        return {name, help, tokenize(meaning.code, CodeKind::Expression).at(0).kind, name};
    return {toQt(meaning.signature), help, Kind::Builtin, name + (meaning.takesArguments ? u"("_s : u"()"_s),
            meaning.takesArguments ? u")"_s : QString()};
}

} // namespace

void Completions::narrow(QStringView typed) {
    const auto nameOf = [](const Completion& option) {
        return option.kind == Kind::Builtin ? option.text.section(u'(', 0, 0) : option.text;
    };
    std::erase_if(options, [&](const Completion& option) { return !matches(nameOf(option), typed); });
    std::ranges::stable_sort(options, {}, [&](const Completion& option) {
        const QString name = nameOf(option);
        // Of those that begin alike, the shortest is the nearest to what has been typed.
        return std::tuple(name != typed, !name.startsWith(typed, Qt::CaseInsensitive), typed.empty() ? 0 : name.size());
    });
}

Completions completeCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind) {
    if (kind == CodeKind::None)
        return {};
    const std::string bytes = code.toStdString();
    Continuations next =
        continuationsOf(vocabulary.ask(), bytes, kind,
                        [](std::string_view name, std::string_view typed) { return matches(toQt(name), toQt(typed)); });
    if (next.isMessage) {
        for (const QString& message : vocabulary.names(NameKind::Message))
            next.options.push_back({.code = message.toStdString()});
    }
    Completions found{static_cast<int>(toQt(bytes.substr(0, next.begin)).size())};
    for (const Meaning& meaning : next.options)
        found.options.push_back(completionOf(meaning, next.setting));
    found.narrow(QStringView(code).sliced(found.begin));
    return found;
}

QString helpOnCode(const Vocabulary& vocabulary, const QString& code, CodeKind kind, int position) {
    if (kind == CodeKind::None || position < 0)
        return {};
    const auto offset = static_cast<std::uint32_t>(code.left(position).toUtf8().size());
    const std::optional<Meaning> meaning = meaningAt(vocabulary.ask(), code.toStdString(), kind, offset);
    if (!meaning)
        return {};
    const QString heading = toQt(meaning->signature.empty() ? meaning->code : meaning->signature);
    const QString text = u"<b>%1</b><br>%2"_s.arg(heading.toHtmlEscaped(), translated(meaning->help).toHtmlEscaped());
    return meaning->example.empty() ? text
                                    : text + u"<br><code>%1</code>"_s.arg(toQt(meaning->example).toHtmlEscaped());
}

} // namespace footlight
