#include "editor/cues/text/json_help.h"

#include "editor/ui/conversions.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Options = std::vector<Completion>;

QString escaped(const QString& text) {
    std::string quoted;
    appendJsonString(quoted, text.toStdString());
    return toQt(quoted).sliced(1).chopped(1);
}

/// The two signs that a value of this schema stands between, if any.
QString bracketsOf(const Schema* schema) {
    switch (alternativesOf(schema)[0]->shape) {
    case Shape::List:
    case Shape::Point:
    case Shape::Size:
    case Shape::Rect: return u"[]"_s;
    case Shape::Map:
    case Shape::Object: return u"{}"_s;
    case Shape::Boolean:
    case Shape::Number:
    case Shape::Integer:
    case Shape::Anything: return {};
    default: return u"\"\""_s;
    }
}

Options keysOf(const Schema* schema, const QString& opening, bool hasValue) {
    Options options;
    for (const Schema* object : alternativesOf(schema))
        for (const Field& field : object->fields) {
            const QString key = toQt(field.key);
            const QString brackets = hasValue ? QString() : bracketsOf(field.schema);
            if (std::ranges::find(options, key, &Completion::text) == options.end())
                options.push_back({key, translated(field.help), CodeToken::Kind::Name,
                                   opening + key + (hasValue ? u"\""_s : u"\": "_s) + brackets.left(1),
                                   brackets.right(1)});
        }
    return options;
}

Options valuesOf(const Vocabulary& vocabulary, const Schema* schema, bool inQuotes) {
    Options options;
    for (const Schema* option : alternativesOf(schema)) {
        const Parameter parameter{.names = option->shape == Shape::Name ? option->names : NameKind::None,
                                  .choices = option->choices};
        for (const QString& name : vocabulary.namesFor(parameter))
            options.push_back(
                {name, {}, CodeToken::Kind::Text, (inQuotes ? QString() : u"\""_s) + escaped(name) + u'"'});
        const QStringList words = option->shape == Shape::Boolean ? QStringList{u"true"_s, u"false"_s}
                                  : option->shape == Shape::Null  ? QStringList{u"null"_s}
                                                                  : QStringList();
        for (const QString& word : inQuotes ? QStringList() : words)
            options.push_back({word, {}, CodeToken::Kind::Number, word});
    }
    return options;
}

} // namespace

Completions completeJson(const Vocabulary& vocabulary, JsonScanner scanner, const QString& line, int column) {
    const std::vector<JsonToken> whole = JsonScanner(scanner).scan(line);
    const std::vector<JsonToken> tokens = scanner.scan(QStringView(line).first(column));
    const JsonToken last = tokens.empty() ? JsonToken{} : tokens.back();
    const bool inQuotes = (last.kind == JsonToken::Kind::Key || last.kind == JsonToken::Kind::String) && !last.closed;
    const bool inWord = last.kind == JsonToken::Kind::Word && last.end == column;
    if (!inQuotes && !inWord && last.kind != JsonToken::Kind::Sign)
        return {};
    Completions found{inQuotes ? last.begin + 1 : inWord ? last.begin : column};
    const Schema* schema = inQuotes ? last.schema : scanner.expected();
    if (scanner.expectsKey()) {
        const bool hasValue = inQuotes && whole.size() > tokens.size() && line[whole[tokens.size()].begin] == u':';
        found.options = keysOf(schema, inQuotes ? QString() : u"\""_s, hasValue);
    } else if (const CodeKind kind = codeKindOf(schema); kind != CodeKind::None && inQuotes) {
        Completions code = completeCode(vocabulary, codeIn(last.content(line)), kind);
        code.begin += found.begin;
        for (Completion& option : code.options)
            option.before = escaped(option.before);
        return code;
    } else {
        found.options = valuesOf(vocabulary, schema, inQuotes);
    }
    found.narrow(QStringView(line).sliced(found.begin, column - found.begin));
    return found;
}

QString helpOnJson(const Vocabulary& vocabulary, JsonScanner scanner, const QString& line, int column) {
    for (const JsonToken& token : scanner.scan(line)) {
        if (column < token.begin || column >= token.end)
            continue;
        if (token.kind == JsonToken::Kind::String)
            return helpOnCode(vocabulary, codeIn(token.content(line)), codeKindOf(token.schema),
                              column - token.begin - 1);
        if (!token.field)
            break;
        const QString help =
            u"<b>%1</b><br>%2"_s.arg(toQt(token.field->key), translated(token.field->help).toHtmlEscaped());
        const QString fallback = toQt(token.field->defaultJson).toHtmlEscaped();
        return fallback.isEmpty()
                   ? help
                   : help + u"<br>"_s + QCoreApplication::translate("Vocabulary", "By default: %1").arg(fallback);
    }
    return {};
}

} // namespace footlight
