#pragma once

#include "engine/cues/compiler/findings.h"

namespace footlight {

/// The items that a file names, and those that its roles and behaviours name in turn.
std::set<const Item*> usedFrom(const Findings& findings, const SourceFile* file);

/// The keys of the texts that a translation should have, in order of appearance.
std::vector<std::string> translatableTexts(const Findings& findings);

/// Warns of messages, scenes, assets and texts that seem to be left over or left out.
void warnAboutGame(const Game& game, Findings& findings);

/// Warns of states that cannot be reached, cues that cannot be taken, and cues that never settle.
void warnAboutChart(const Game& game, const Chart& chart, Findings& findings);

} // namespace footlight
