#pragma once

#include "engine/cues/compiler/expectations.h"

namespace footlight {

/// Works out which messages can give `arg` its value in the code of one machine.
class ArgChecks {
public:
    explicit ArgChecks(const Chart& chart) : chart_(chart) {}

    /// Of its condition and its actions.
    void addCue(const Cue& cue, const Expectations& condition, const Expectations& actions);
    /// Of its `enter` and its `steps`, which keep the `arg` of the cue that led there.
    void addState(StateIndex state, const Expectations& enter, const Expectations& steps);
    /// When the machine is whole.
    void finish(Findings& findings);

private:
    struct Hearing {
        Findings::ArgUses uses{};
        /// Something else than a message may give `arg`, or the code asks what it is.
        bool isOpen = false;

        void add(const Expectations& routine);
    };

    void openEntrance(StateIndex target, StateIndex from);

    const Chart& chart_;
    std::vector<Hearing> cues_;
    std::map<StateIndex, Hearing> states_;
};

/// When all code is compiled: reports each `arg` that is used as what none of its messages ever carries.
void checkMessageValues(const Code& code, Findings& findings);

} // namespace footlight
