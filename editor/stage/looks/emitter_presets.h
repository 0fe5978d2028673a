#pragma once

#include "engine/project/json.h"

#include <QString>

namespace footlight {

struct EmitterPreset {
    QString title; ///< Translated.
    Json json;     ///< The whole of an emitter's file.
};

std::vector<EmitterPreset> emitterPresets();

} // namespace footlight
