#include "editor/cues/diagram/live_machine.h"

namespace footlight {
namespace {

/// A cue stays lit for long enough to be seen.
constexpr double glowSeconds = 0.5;

} // namespace

void LiveMachine::follow(const World* world, PlayerId watched, const StateChart& chart) {
    items_.clear();
    playerName_.clear();
    // The game that is running may be older than the chart, so its spans are read against its own text.
    const SharedSource source = world ? world->game()->project.source(chart.file()) : nullptr;
    if (!source || !valueAt(source->root(), chart.pathOf(rootState))) {
        taken_.clear();
        return;
    }
    const Json& machine = valueAt(source->root(), chart.pathOf(rootState));
    const auto isOurs = [&](const SourceRef& ref) {
        return ref.file == chart.file() && machine.span.contains(ref.span.begin);
    };
    const auto runsIt = [&](Owner owner) {
        return (owner.kind != Owner::Kind::Player || world->exists(owner.player)) &&
               std::ranges::any_of(world->activeStates(owner), isOurs, &StateRef::source);
    };
    const auto findOwner = [&]() -> std::optional<Owner> {
        for (const Owner owner : {Owner::of(watched), owner_.value_or(Owner::game()), Owner::game(), Owner::director()})
            if (runsIt(owner))
                return owner;
        for (const PlayerId player : world->players())
            if (runsIt(Owner::of(player)))
                return Owner::of(player);
        return std::nullopt;
    };
    if (const std::optional<Owner> owner = findOwner(); std::exchange(owner_, owner) != owner)
        taken_.clear();
    if (!owner_)
        return;
    if (owner_->kind == Owner::Kind::Player)
        playerName_ = world->name(owner_->player);
    for (const StateRef& state : world->activeStates(*owner_))
        if (const ChartStateId id = chart.find(state.name); id && isOurs(state.source))
            items_.insert({id});

    const int now = world->tick();
    std::erase_if(taken_, [&](const Taken& taken) {
        return taken.tick >= now || now - taken.tick > glowSeconds * world->game()->tickRate;
    });
    for (const TickReport::CueTaken& taken : world->report().cues)
        if (taken.owner == *owner_ && isOurs(taken.cue))
            taken_.push_back({pathAt(source->root(), taken.cue.span.begin), now});
    for (const Taken& taken : taken_)
        if (const ChartItem cue = chart.itemAt(taken.cue))
            items_.insert(cue);
}

} // namespace footlight
