#pragma once

#include "engine/audio/sound.h"
#include "engine/project/project.h"

namespace footlight {

class AssetCache;

/// A sound's file is not enough to tell what it is, since a JSON file alone is a sound and beside a recording is not.
Result<> checkSoundRole(const Item& sound);
/// The recording that an instrument names as its sample.
Result<const Item*> findSample(const Project& project, std::string_view name);

/// Every file that a sound is made from, its samples' included.
std::vector<SharedFile> filesOfSound(const Project& project, const Item& sound);
/// Ask `AssetCache::sound`, which shares it. A diagnostic names the file at fault.
Result<Sound> loadSound(const Project& project, const Item& sound, AssetCache& cache);
/// Loads those that its instruments name.
Result<> loadSamples(Sound& sound, const Project& project, AssetCache& cache);

} // namespace footlight
