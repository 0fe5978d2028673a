#pragma once

#include "engine/rehearsal/searching/dead_ends.h"

/// Turns what was seen into findings: shortened, described, and with the expectations that make each a test.
namespace footlight {

enum class Shortening : bool { No, Yes };

Finding findingOfWay(SearchContext& context, const Moment& end, Shortening shortening);
/// For a fault or a mishap.
Finding findingOf(SearchContext& context, const Sighting& sighting);
Finding findingOf(SearchContext& context, const DeadEnd& deadEnd);

} // namespace footlight
