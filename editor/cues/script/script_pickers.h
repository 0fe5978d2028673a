#pragma once

#include "engine/project/json_path.h"

/// Lists that open at a script's cursor, and write what is picked there.
namespace footlight {

class OpenMachine;
class ScriptEdit;

void pickSpeaker(OpenMachine& machine, ScriptEdit& script);
/// Offers what could be done at `place` of the machine's file.
void pickScriptAction(OpenMachine& machine, ScriptEdit& script, const JsonPath& place);
/// Moving letters, a colour, a sprite, or the button of an input.
void pickEffect(OpenMachine& machine, ScriptEdit& script);

} // namespace footlight
