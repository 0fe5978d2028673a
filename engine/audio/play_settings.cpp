#include "engine/audio/play_settings.h"

#include "engine/base/limits.h"

#include <algorithm>
#include <cmath>

namespace footlight {

PlaySettings PlaySettings::bounded() const {
    return {volume > 0 ? std::min(volume, 1.0) : 0,
            std::isnan(pitch) ? 1 : std::clamp(pitch, 1.0 / limits::soundPitch, 1.0 * limits::soundPitch),
            std::isnan(pan) ? 0 : std::clamp(pan, -1.0, 1.0)};
}

} // namespace footlight
