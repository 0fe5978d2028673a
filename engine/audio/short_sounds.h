#pragma once

#include "engine/audio/audio_file.h"

/// Setting up a decoder takes longer than an effect may wait, so a short Ogg file is decoded once, for as long as it is
/// loaded. That is left to those who listen: tests, rehearsals and rewinds never pay for it. Any thread may ask.
namespace footlight {

/// The file itself, unless it is a short Ogg file.
SharedAudioFile readyToPlay(const SharedAudioFile& file);
/// Whether `readyToPlay` would take time.
bool awaitsDecoding(const SharedAudioFile& file);

} // namespace footlight
