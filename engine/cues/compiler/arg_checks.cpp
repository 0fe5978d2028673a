#include "engine/cues/compiler/arg_checks.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

bool mayDoFor(Type sent, Type wanted) {
    // Any list does if it is empty, and a record may stand before a dot as a player does.
    return sent == wanted || sent == Any || (sent.isList() && wanted.isList()) ||
           (sent.isRecord() && (wanted.isRecord() || wanted == Player)) ||
           (sent == Null && (wanted == Player || wanted.isAsset())) || (sent.isAsset() && wanted == Text);
}

/// Whether a cue stays within a state, and so does not enter it.
bool staysWithin(const Chart& chart, const Cue& cue, StateIndex state) {
    const auto isWithin = [&](StateIndex inner) { return chart.within(inner, state); };
    return chart[state].kind == State::Kind::Compound && isWithin(cue.source) &&
           std::ranges::all_of(cue.targets, isWithin);
}

} // namespace

void ArgChecks::Hearing::add(const Expectations& routine) {
    std::ranges::copy(routine.ofArg(), std::back_inserter(uses.wanted));
    isOpen |= routine.comparesArg();
}

void ArgChecks::addCue(const Cue& cue, const Expectations& condition, const Expectations& actions) {
    Hearing hearing{{{cue.name}}, cue.trigger != Trigger::Message};
    hearing.add(condition);
    hearing.add(actions);
    for (const StateIndex target : cue.targets) {
        for (StateIndex state = target; state >= 0 && !staysWithin(chart_, cue, state); state = chart_[state].parent) {
            states_[state].uses.messages.insert(cue.name);
            states_[state].isOpen |= hearing.isOpen;
        }
    }
    cues_.push_back(std::move(hearing));
}

void ArgChecks::addState(StateIndex state, const Expectations& enter, const Expectations& steps) {
    states_[state].add(enter);
    states_[state].add(steps);
}

void ArgChecks::openEntrance(StateIndex target, StateIndex from) {
    for (StateIndex state = target; state > from; state = chart_[state].parent)
        states_[state].isOpen = true;
}

void ArgChecks::finish(Findings& findings) {
    // A state is also entered with no cue aimed at it: as a start, as a region, or through a history.
    openEntrance(0, -1);
    for (StateIndex index = 0; index < std::ssize(chart_.states); ++index) {
        const State& state = chart_[index];
        const StateIndex outer = state.isHistory() ? state.parent : index;
        for (const StateIndex initial : state.initial)
            openEntrance(initial, outer);
        for (StateIndex above = state.parent; above >= 0; above = chart_[above].parent) {
            const bool isParent = above == state.parent;
            const auto returnsHere = [&](StateIndex history) {
                return isParent || chart_[history].kind == State::Kind::DeepHistory;
            };
            states_[index].isOpen |= (isParent && chart_[above].kind == State::Kind::Parallel) ||
                                     std::ranges::any_of(chart_[above].histories, returnsHere);
        }
    }
    const auto keep = [&](Hearing& hearing) {
        if (!hearing.isOpen && !hearing.uses.messages.empty() && !hearing.uses.wanted.empty())
            findings.argUses.push_back(std::move(hearing.uses));
    };
    std::ranges::for_each(cues_, keep);
    for (auto& [state, hearing] : states_)
        keep(hearing);
}

void checkMessageValues(const Code& code, Findings& findings) {
    for (const auto& [messages, wanted] : findings.argUses) {
        // A message that no cue sends may come from a program.
        if (!std::ranges::all_of(messages, [&](Symbol message) { return findings.sentTypes.contains(message); }))
            continue;
        std::set<Type> sent;
        for (const Symbol message : messages)
            std::ranges::copy(findings.sentTypes[message], std::inserter(sent, sent.end()));
        const std::string& message = code.symbols[*messages.begin()];
        const Type carried = *findings.sentTypes[*messages.begin()].begin();
        for (const Findings::WantedType& use : wanted) {
            if (std::ranges::any_of(sent, [&](Type type) { return mayDoFor(type, use.type); }))
                continue;
            findings.error(carried == Null ? "expected %1, but the message '%2' is sent without a value"_msg(
                                                 describe(use.type), message)
                                           : "expected %1, but the message '%2' carries %3"_msg(
                                                 describe(use.type), message, describe(carried)),
                           use.site);
        }
    }
}

} // namespace footlight
