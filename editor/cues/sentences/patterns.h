#pragma once

#include "engine/cues/builtins.h"

#include <QString>

/// How the cue language is said, in the user's language. Each is empty if there are no words for it.
namespace footlight {

/// The mark that stands for the player or the list that a call is aimed at.
inline constexpr std::size_t subjectMark = 9;

/// Some languages move a claim's verb when it follows a word such as "if".
enum class WordOrder { Claim, Clause };
/// A claim's pattern has its verb between asterisks, which this takes out.
QString inOrder(const QString& pattern, WordOrder order);

/// %1 and on are the arguments. `isAimed` if something stands before its dot.
QString patternOf(Builtin builtin, bool isAimed);
/// For `not` before a question.
QString negatedPatternOf(Builtin builtin, bool isAimed);
/// For a call whose first argument is `null`: "stop the music".
QString nullPatternOf(Builtin builtin);
/// %1 is what follows its word.
QString patternOf(Trigger trigger, bool hasArgument, bool ownerIsPlayer);
/// For an operator between %1 and %2, or an assignment of %2 to %1.
QString patternOfSign(std::string_view sign);

} // namespace footlight
