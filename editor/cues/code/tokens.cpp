#include "editor/cues/code/tokens.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

namespace footlight {

std::vector<CodeToken> tokenize(QStringView code, CodeKind kind) {
    const std::string bytes = code.toString().toStdString();
    std::uint32_t offset = 0;
    int position = 0;
    const auto advanceTo = [&](std::uint32_t next) {
        position += static_cast<int>(toQt(std::string_view(bytes).substr(offset, next - offset)).size());
        offset = next;
        return position;
    };
    std::vector<CodeToken> tokens;
    for (const Token& token : tokenize(bytes, kind))
        tokens.push_back({token.kind, advanceTo(token.span.begin), advanceTo(token.span.end)});
    return tokens;
}

QColor colorOf(Token::Kind kind) {
    switch (kind) {
    case Token::Kind::Property: return theme().teal;
    case Token::Kind::Builtin: return theme().blue;
    case Token::Kind::Keyword: return theme().violet;
    case Token::Kind::Trigger: return theme().orange;
    case Token::Kind::Number: return theme().pink;
    case Token::Kind::Text:
    case Token::Kind::Quote: return theme().green;
    default: return theme().text;
    }
}

bool isNameCharacter(QChar character) {
    return character.isSurrogate() || wordLength('_' + QString(character).toStdString()) > 1;
}

} // namespace footlight
