#pragma once

#include "engine/cues/inquiry.h"

namespace footlight {

class Edit;
class OpenMachine;

/// Adds it to the game, the scene or the machine's owner, as its holder says.
void declare(Edit& edit, const OpenMachine& machine, const LackingVariable& variable);

} // namespace footlight
