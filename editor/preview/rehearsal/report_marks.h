#pragma once

#include "editor/ui/studio/debugging.h"
#include "engine/rehearsal/rehearsal.h"

/// A rehearsal's report, as the stage and the diagram show it.
namespace footlight {

/// The states and cues that never ran, at their places in the project as it is `now`.
std::vector<JsonPlace> neverRanOf(const Game& rehearsed, const RehearsalReport& report, const Project& now);
/// Neighbours in a row are joined.
Debugging::Squares troddenOf(const Game& rehearsed, const RehearsalReport& report);

/// False if it touches only takes, or is not final.
bool changesPlay(const Change& change);

} // namespace footlight
