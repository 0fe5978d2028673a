#include "engine/rehearsal/knowing/traits.h"

namespace footlight {
namespace {

/// With more values than this, a trait would split the story into too many to try.
constexpr std::size_t mostLastingValues = 24;

} // namespace

Traits::Traits(const Survey& survey) {
    std::size_t next = 0;
    for (const Survey::OfKind& kind : survey.kinds) {
        firstOfKind_.push_back(static_cast<TraitIndex>(next));
        next += 3 + kind.tested.size();
    }
    for (const Chart* chart : survey.code.chartsById) {
        firstOfChart_.push_back(static_cast<TraitIndex>(next));
        next += chart->states.size();
    }
    tempers_.resize(next);
    records_.resize(next);
}

void Traits::learn(const TraitTally& tally) {
    Record& record = records_[tally.trait];
    record.looks += tally.looks;
    record.changes += tally.changes;
    record.idleLooks += tally.idleLooks;
    record.idleChanges += tally.idleChanges;
    if (record.values.size() <= mostLastingValues && std::ranges::count(record.values, tally.value) == 0)
        record.values.push_back(tally.value);

    Temper& temper = tempers_[tally.trait];
    if (record.idleChanges >= 12 && record.idleChanges * 6 > record.idleLooks)
        temper = Temper::Restless;
    else if (record.values.size() > mostLastingValues || (record.changes >= 24 && record.changes * 8 > record.looks))
        temper = std::max(temper, Temper::Driven);
}

} // namespace footlight
