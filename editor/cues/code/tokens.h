#pragma once

#include <QColor>
#include <QString>
#include <vector>

namespace footlight {

/// A word or sign of the cue language. Unlike the engine's parser, this makes sense of half-typed code.
struct CodeToken {
    enum class Kind { Name, Property, Builtin, Keyword, Trigger, Number, Text, Sign };

    Kind kind = Kind::Sign;
    int begin = 0;
    int end = 0;

    QStringView in(QStringView code) const { return code.sliced(begin, end - begin); }
};

/// What a string of a game's files holds.
enum class CodeKind { None, Expression, Statement, Trigger, Markup };

/// Quoted text is cut where an {expression} is inserted. Spaces outside quotes belong to no token.
std::vector<CodeToken> tokenize(QStringView code, CodeKind kind);

QColor colorOf(CodeToken::Kind kind);

bool isNameCharacter(QChar character);

} // namespace footlight
