#pragma once

#include "engine/cues/builtins.h"

#include <QString>

/// The form's plain words for the names of the cue language. A name that has none here is shown as it is.
namespace footlight {

/// "a key is pressed"
QString titleOf(Trigger trigger);
/// What an action does when it is aimed at no player: "Everyone". Empty if it needs one.
QString titleOfNoSubject(const BuiltinInfo& action);
/// For one of a parameter's choices: "in_out" is "Slow at both ends".
QString labelOfArgumentChoice(std::string_view choice);
/// For "break", "continue" and "return".
QString titleOfJump(std::string_view word);
QString helpOfJump(std::string_view word);
/// For a parameter, or the key of a block: "Volume".
QString labelOfArgument(std::string_view name);

} // namespace footlight
