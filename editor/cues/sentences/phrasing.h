#pragma once

#include "editor/cues/sentences/patterns.h"
#include "editor/cues/sentences/reader.h"
#include "engine/cues/syntax.h"

#include <QCoreApplication>

namespace footlight {

/// How tightly an operator holds its operands, from 0 for `? :`. What is no operator holds tightest.
int bindingOf(const Syntax& syntax);
int bindingOf(std::string_view sign);
bool isComparison(std::string_view sign);

/// The built-in that a call means; null for one of the game's own functions, or for wrong arguments.
const BuiltinInfo* builtinCalled(const CueReader& reader, const Syntax& call);

/// Puts the tree of one piece of code into words.
class Phrasing {
    Q_DECLARE_TR_FUNCTIONS(Phrasing)

public:
    Phrasing(const CueReader& reader, std::string_view code, WordOrder order = WordOrder::Claim)
        : reader_(reader), code_(code), order_(order) {}

    Sentence value(const Syntax& syntax, const Parameter& parameter = {}) const;
    /// A bare value becomes a whole claim: "won is yes".
    Sentence condition(const Syntax& syntax) const;
    Sentence statement(const Syntax& syntax) const;

private:
    Sentence number(const Syntax& syntax, Unit unit) const;
    Sentence text(const Syntax& syntax, const Parameter& parameter) const;
    Sentence name(const Syntax& syntax, const Parameter& parameter) const;
    Sentence member(const Syntax& syntax) const;
    Sentence call(const Syntax& syntax, bool negated) const;
    Sentence ownCall(const Syntax& syntax) const;
    Sentence negation(const Syntax& operand) const;
    Sentence binary(const Syntax& syntax) const;
    Sentence assignment(const Syntax& syntax) const;
    Sentence list(std::span<const Syntax> items, const Parameter& parameter = {}) const;
    /// In brackets, if its words could run into those around it.
    Sentence enclosed(const Syntax& syntax, const Parameter& parameter = {}) const;
    /// What a property or a built-in value is compared with, or given.
    Parameter parameterFor(const Syntax& target) const;
    std::string_view codeOf(const Syntax& syntax) const { return code_.substr(syntax.span.begin, syntax.span.size()); }

    const CueReader& reader_;
    std::string_view code_;
    WordOrder order_;
};

} // namespace footlight
