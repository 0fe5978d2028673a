#pragma once

#include "player/headless/run_record.h"

namespace footlight {

/// Writes the run to a new file on the user's desktop, or else in their home folder, and says what came of it.
Message saveRunFile(const RunRecord& record, const World& world);

/// Says that the game has stopped on a fault, and saves the run if the person playing asks for that.
void tellOfFault(const RunRecord& record, const World& world);

} // namespace footlight
