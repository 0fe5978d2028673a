#include "editor/cues/text/json_scanner.h"

#include "engine/base/limits.h"

namespace footlight {

std::vector<JsonToken> JsonScanner::scan(QStringView line) {
    using Kind = JsonToken::Kind;
    std::vector<JsonToken> tokens;
    const auto isWordCharacter = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"+-._").contains(c); };
    for (int at = 0; at < line.size();) {
        JsonToken token{.begin = at, .schema = expected()};
        const QChar first = line[at++];
        if (first.isSpace())
            continue;
        if (first == u'"') {
            while (at < line.size() && line[at] != u'"')
                at += line[at] == u'\\' && at + 1 < line.size() ? 2 : 1;
            token.closed = at < line.size();
            at += token.closed;
            token.kind = expectsKey() ? Kind::Key : Kind::String;
        } else if (isWordCharacter(first)) {
            while (at < line.size() && isWordCharacter(line[at]))
                ++at;
            token.kind = Kind::Word;
        } else {
            takeSign(first);
        }
        token.end = at;
        if (token.kind == Kind::Key)
            takeKey(token, line);
        tokens.push_back(token);
    }
    return tokens;
}

void JsonScanner::takeSign(QChar sign) {
    Level& level = levels_.back();
    if (sign == u':' || sign == u',') {
        level.expectsKey = level.isObject && sign == u',';
    } else if ((sign == u'}' || sign == u']') && levels_.size() > 1) {
        levels_.pop_back();
    } else if (levels_.size() > limits::jsonDepth) {
        return;
    } else if (sign == u'{') {
        levels_.push_back({.schema = level.value, .isObject = true, .expectsKey = true});
    } else if (sign == u'[') {
        const auto options = alternativesOf(level.value);
        const auto list = std::ranges::find(options, Shape::List, &Schema::shape);
        levels_.push_back({.value = list == options.end() ? nullptr : (*list)->item});
    }
}

void JsonScanner::takeKey(JsonToken& token, QStringView line) {
    Level& level = levels_.back();
    const std::string key = token.content(line).toString().toStdString();
    level.value = nullptr;
    for (const Schema* option : alternativesOf(token.schema)) {
        if (option->shape == Shape::Map)
            level.value = option->item;
        if (const Field* field = option->field(key); field && !token.field) {
            token.field = field;
            level.value = field->schema;
            // Objects are told apart by their first key.
            if (field == option->fields.data())
                level.schema = option;
        }
    }
}

std::span<const Schema* const> alternativesOf(const Schema* const& schema) {
    if (schema && schema->shape == Shape::OneOf)
        return schema->alternatives;
    return {&schema, schema ? 1U : 0U};
}

QString codeIn(QStringView content) {
    return content.toString().replace(QStringLiteral("\\\\"), QStringLiteral(" \\"));
}

} // namespace footlight
