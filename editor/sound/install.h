#pragma once

namespace footlight {

class Workbench;

/// The effect maker, the tune editor and the waveform view, and all listening to and adding of sounds.
void installSound(Workbench& workbench);

} // namespace footlight
