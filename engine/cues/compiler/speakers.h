#pragma once

#include "engine/cues/compiler/casting.h"

namespace footlight {

/// Reads the game's speakers, and the inputs that steer a conversation. Assets and inputs must be known.
void readConversations(const CompileContext& context, Written settings, Game& game, Code& code);

} // namespace footlight
