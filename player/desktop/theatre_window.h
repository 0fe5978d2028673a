#pragma once

#include "engine/theatre/theatre.h"

namespace footlight::theatre {

/// Starts a theatre and plays it in a window, with sound, gamepads and saved variables, until it quits or is closed.
/// A fault in play, or a window that cannot be opened, is an Error.
void playInWindow(Theatre& theatre);

} // namespace footlight::theatre
