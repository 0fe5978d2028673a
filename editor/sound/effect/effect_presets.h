#pragma once

#include "engine/audio/instrument.h"
#include "engine/base/maths.h"

#include <QString>

namespace footlight::sound {

/// A kind of effect, of which `make` gives another each time.
struct EffectPreset {
    const char* name; ///< For its file.
    const char* englishTitle;
    Instrument (*make)(Random&);

    QString title() const;
};

std::span<const EffectPreset> effectPresets();
/// A near relative.
Instrument varied(Instrument effect, Random& random);

} // namespace footlight::sound
