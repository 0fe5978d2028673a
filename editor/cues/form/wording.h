#pragma once

#include "engine/cues/builtins.h"

#include <QString>

/// The form's plain words for the names of the cue language. A name that has none here is shown as it is.
namespace footlight {

/// "a key is pressed"
QString titleOf(Trigger trigger);
/// "Play a sound"
QString titleOf(const BuiltinInfo& action);
/// For a parameter, or the key of a block: "Volume".
QString labelOfArgument(std::string_view name);

} // namespace footlight
