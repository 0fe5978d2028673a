#pragma once

#include "engine/rehearsal/searching/search.h"

namespace footlight {

/// Says after each tick whether a run has got where it should. It is called on several threads, each with an
/// observer of its own, and may count milestones in `met`.
using HasArrived = std::function<bool(World& world, int& met, Observer& observer)>;

/// Leaves out time and input for as long as the take still arrives, and ends it there. The run that the rehearsal
/// starts from stays as it is. The work is limited in ticks, and in seconds too if the rehearsal is.
Take shorten(SearchContext& context, Take take, const HasArrived& hasArrived);

} // namespace footlight
