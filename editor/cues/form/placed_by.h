#pragma once

#include "editor/cues/form/statement.h"

namespace footlight {

/// While a point is picked for the statement at `path`, has the stage show whom it spawns or moves there.
void showWhoIsPlaced(const OpenMachine& machine, const Vocabulary& vocabulary, const JsonPath& path,
                     const StatementParts& parts);

} // namespace footlight
