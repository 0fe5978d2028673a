#pragma once

namespace footlight {

class Workbench;

/// A search of every command, and one of every item in the game.
void installSearches(Workbench& workbench);

} // namespace footlight
