#pragma once

#include "engine/cues/compiler/emitter.h"
#include "engine/cues/compiler/findings.h"

namespace footlight {

/// What one routine expects of values whose provenance is known. An expectation is an error only if nothing that may
/// come from there can meet it, so that code which asks first is never refused.
class Expectations {
public:
    void expectVariable(const Provenance& player, const Mention& variable);
    void expectType(const Provenance& value, Type type, const Site& site);

    /// The provenance of a `let` that starts with such a value.
    Provenance heldByLet(Provenance first);
    void noteAssigned(const Provenance& target);
    void noteCompared(const Provenance& value) { comparesArg_ |= value.kind == Provenance::Kind::Arg; }

    /// When the routine is whole.
    void check(const Code& code, Findings& findings) const;
    /// Only a cue's trigger tells what `other` and `arg` are in its condition and its actions.
    static void checkCue(const Cue& cue, const Expectations& condition, const Expectations& actions, const Code& code,
                         Findings& findings);

private:
    struct Expectation {
        Provenance provenance;
        Mention variable; ///< Only its site, for a type.
        Type type{};
    };

    bool stillHolds(const Provenance& provenance) const { return provenance.let < 0 || !assignedLets_[provenance.let]; }

    std::vector<Expectation> expectations_;
    std::vector<bool> assignedLets_;
    bool comparesArg_ = false;
};

/// When all code is compiled: reports each `arg` that is used as what its message never carries.
void checkMessageValues(const Code& code, Findings& findings);

} // namespace footlight
