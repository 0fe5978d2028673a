#pragma once

#include "engine/audio/tune.h"
#include "engine/base/message.h"

namespace footlight {

enum class InstrumentPreset { Lead, Pulse, Flute, Brass, Strings, Organ, Piano, Pluck, Bell, Bass, GrowlBass };
inline constexpr int instrumentPresetCount = static_cast<int>(InstrumentPreset::GrowlBass) + 1;

Instrument instrumentOf(InstrumentPreset preset);
Phrase titleOf(InstrumentPreset preset);

/// In the order of `drumKit`.
enum class KitDrum { Kick, Snare, Clap, Hat, OpenHat, LowTom, HighTom, Crash };
std::vector<Tune::Drum> drumKit();

} // namespace footlight
