#include "engine/cues/compiler/warnings.h"

#include <algorithm>

namespace footlight {
namespace {

/// Marks the states that some run of cues can enter, taking every `if` to be possible.
class Reach {
public:
    explicit Reach(const Chart& chart) : chart_(chart), reached_(chart.states.size()), byDefault_(chart.states.size()) {
        enter(0);
        while (!pending_.empty()) {
            const State& state = chart[pending_.back()];
            pending_.pop_back();
            for (const Cue& cue : state.cues)
                std::ranges::for_each(cue.targets, [this](StateIndex target) { enter(target); });
        }
    }

    bool has(StateIndex index) const { return reached_[index]; }

private:
    void enter(StateIndex index) {
        if (byDefault_[index])
            return;
        byDefault_[index] = true;
        for (StateIndex inner = -1, outer = index; outer >= 0; inner = outer, outer = chart_[outer].parent) {
            if (!reached_[outer])
                pending_.push_back(outer);
            const bool wasReached = reached_[outer];
            reached_[outer] = true;
            if (chart_[outer].kind != State::Kind::Parallel || (wasReached && inner >= 0 && byDefault_[outer]))
                continue;
            for (const StateIndex region : chart_[outer].children) {
                if (region != inner)
                    enter(region);
            }
        }
        std::ranges::for_each(chart_[index].initial, [this](StateIndex inner) { enter(inner); });
    }

    const Chart& chart_;
    std::vector<bool> reached_;
    std::vector<bool> byDefault_;
    std::vector<StateIndex> pending_;
};

/// Whether `first` is taken whenever `second` could be.
bool outranks(const Cue& first, const Cue& second) {
    return !first.condition && first.timer < 0 && first.trigger == second.trigger && first.name == second.name &&
           (first.button == second.button || first.button.isAny());
}

/// Whether, whichever states inside this one are active, one of them always takes the cue's event.
bool isTakenWithin(const Chart& chart, const State& state, const Cue& cue) {
    return !state.children.empty() && std::ranges::all_of(state.children, [&](StateIndex index) {
        const State& child = chart[index];
        return std::ranges::any_of(child.cues, [&](const Cue& inner) { return outranks(inner, cue); }) ||
               isTakenWithin(chart, child, cue);
    });
}

void warnOfHiddenCues(const Chart& chart, const State& state, Findings& findings) {
    for (auto cue = state.cues.begin(); cue != state.cues.end(); ++cue) {
        const Json& on = (*cue->json)["on"];
        const Site site = on ? siteOf(*chart.file, on) : startOf(*chart.file, *cue->json);
        const Message which = on ? "the cue on '%1'"_msg(on.text) : "this cue without a trigger"_msg();
        if (std::any_of(state.cues.begin(), cue, [&](const Cue& earlier) { return outranks(earlier, *cue); }))
            findings.warn("%1 is hidden by an earlier one"_msg(which), site);
        else if (cue->trigger != Trigger::Done && isTakenWithin(chart, state, *cue))
            findings.warn("%1 is hidden by those of the states inside"_msg(which), site);
    }
}

/// The cue that must be taken at once from a leaf, if there is one.
const Cue* forcedCue(const Chart& chart, StateIndex leaf) {
    for (StateIndex index = leaf; index >= 0 && chart[index].kind != State::Kind::Parallel;
         index = chart[index].parent) {
        const auto& cues = chart[index].cues;
        if (const auto first = std::ranges::find(cues, Trigger::Always, &Cue::trigger); first != cues.end())
            return first->condition || first->targets.size() != 1 ? nullptr : &*first;
    }
    return nullptr;
}

void warnOfEndlessCues(const Game& game, const Chart& chart, Findings& findings) {
    std::vector<StateIndex> walkedFrom(chart.states.size(), -1);
    for (StateIndex start = 0; start < std::ssize(chart.states); ++start) {
        StateIndex at = start;
        while (chart[at].isLeaf() && walkedFrom[at] < 0) {
            walkedFrom[at] = start;
            const Cue* cue = forcedCue(chart, at);
            if (!cue)
                break;
            for (at = cue->targets[0]; chart[at].kind == State::Kind::Compound;)
                at = chart[at].initial[0];
            if (walkedFrom[at] == start) {
                findings.warn("cues with neither trigger nor condition lead back to '%1' for ever"_msg(
                                  game.nameOf(chart[at].name)),
                              startOf(*chart.file, *cue->json));
            }
        }
    }
}

} // namespace

void warnAboutChart(const Game& game, const Chart& chart, Findings& findings) {
    const Reach reach(chart);
    for (StateIndex index = 0; index < std::ssize(chart.states); ++index) {
        const State& state = chart[index];
        if (!reach.has(index) && reach.has(state.parent)) {
            findings.warn("nothing leads to the state '%1'"_msg(game.nameOf(state.name)),
                          siteOf(*chart.file, (*state.json)["name"]));
        }
        warnOfHiddenCues(chart, state, findings);
    }
    warnOfEndlessCues(game, chart, findings);
}

} // namespace footlight
