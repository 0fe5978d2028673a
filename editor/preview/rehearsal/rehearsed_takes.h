#pragma once

#include "engine/rehearsal/rehearsal.h"

class QWidget;

/// Puts what rehearsals find into the game's takes. Each is one step to undo, and tells the user how it went.
namespace footlight {

class Studio;

void keepAsTake(Studio& studio, const Finding& finding);
/// Looks for new input with which a take meets the same expectations, in the same order.
void mendTake(Studio& studio, const std::string& name, QWidget* asker);

} // namespace footlight
