#pragma once

#include "engine/cues/compiler/findings.h"
#include "engine/cues/compiler/value_source.h"

namespace footlight {

/// What one routine expects of values whose source is known. An expectation is an error only if nothing that may
/// come from there can meet it, so that code which asks first is never refused.
class Expectations {
public:
    LetSources lets;

    void expectVariable(const ValueSource& player, const Mention& variable);
    void expectType(const ValueSource& value, Type type, const Site& site);
    void noteCompared(const ValueSource& value) { comparesArg_ |= value.kind == ValueSource::Kind::Arg; }

    // When the routine is whole.
    void checkVariables(const Code& code, Findings& findings) const;
    std::vector<Findings::WantedType> ofArg() const;
    bool comparesArg() const { return comparesArg_; }

private:
    std::vector<std::pair<ValueSource, Mention>> variables_;
    std::vector<std::pair<ValueSource, Findings::WantedType>> types_;
    bool comparesArg_ = false;
};

} // namespace footlight
