#pragma once

#include "editor/cues/code/vocabulary.h"

namespace footlight {

/// A statement cut into the pieces that a form has fields for. Each piece is code.
struct StatementParts {
    enum class Kind { Code, Assignment, Let, Call, Jump };

    Kind kind = Kind::Code;
    /// What is assigned, or the name that `let` gives, also to the result of a call.
    std::string target{};
    std::string sign = "="; ///< For a jump, its word.
    const BuiltinInfo* builtin = nullptr;
    std::optional<Meaning> function{}; ///< One of the game's own, in place of `builtin`.
    std::string subject{};             ///< What stands before a call's dot.
    /// A call's arguments, with those that may be left out filled in; or the one value; or, for Code, all of it.
    std::vector<std::string> values{};

    /// Of a call. They borrow from this.
    std::vector<Parameter> parameters() const;
    bool takesTime() const;
    /// Whether the same fields serve both.
    bool hasShapeOf(const StatementParts& other) const;
};

/// Code that has no fields, or is at fault, is kept whole. Only a vocabulary can tell the game's own functions.
StatementParts splitStatement(std::string_view code, const Vocabulary* vocabulary = nullptr);
std::string joinStatement(const StatementParts& parts);

/// The player that a statement names as the one that it acts on; empty if it names none.
std::string subjectOf(const Vocabulary& vocabulary, const StatementParts& parts);

/// The text of code that is just 'quoted text' with nothing inserted.
std::optional<std::string> plainTextIn(std::string_view code);
std::string quotedText(std::string_view text);

/// What is between the quotes of code that is just quoted text, as people write it: a quote needs no escape.
std::optional<std::string> templateIn(std::string_view code);
std::string quotedTemplate(std::string_view text);

} // namespace footlight
