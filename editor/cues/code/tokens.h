#pragma once

#include "engine/cues/tokens.h"

#include <QColor>
#include <QString>

namespace footlight {

/// The compiler's `Token`, with its place counted as Qt counts.
struct CodeToken {
    using Kind = Token::Kind;

    Kind kind = Kind::Sign;
    int begin = 0;
    int end = 0;

    QStringView in(QStringView code) const { return code.sliced(begin, end - begin); }
};

std::vector<CodeToken> tokenize(QStringView code, CodeKind kind);

QColor colorOf(Token::Kind kind);

bool isNameCharacter(QChar character);

} // namespace footlight
