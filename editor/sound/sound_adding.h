#pragma once

#include "editor/ui/studio/sound_request.h"

namespace footlight {
class Workbench;
}

namespace footlight::sound {

class SoundAudition;

/// Asks the user what it needs to know, and adds the sound. A new effect or tune is then opened.
void addSound(Workbench& workbench, SoundAudition& audition, const SoundRequest& request);

} // namespace footlight::sound
