#pragma once

#include "engine/audio/audio_file.h"
#include "engine/image/sprite.h"
#include "engine/project/game_files.h"
#include "engine/text/font.h"

#include <functional>

namespace footlight {

class Project;
struct Item;
struct Sound;
using SharedSound = std::shared_ptr<const Sound>;

/// Loads a file once and shares it. It holds nothing alive: an asset goes when its last user does.
/// Threads may share the cache, and so may several compiled versions of one game. Different files load side by side.
class AssetCache {
public:
    AssetCache();
    ~AssetCache();
    AssetCache(const AssetCache&) = delete;
    AssetCache& operator=(const AssetCache&) = delete;

    Result<SharedSprite> sprite(const SharedFile& file, const Sheet& sheet);
    Result<SharedAudioFile> audioFile(const SharedFile& file);
    /// A diagnostic names the file at fault.
    Result<SharedSound> sound(const Project& project, const Item& sound);
    Result<SharedFont> font(const SharedFile& file);

    /// Hears of each file that fails to load, on the thread that asked for it. Once replaced, it is not running.
    using DamageListener = std::function<void(const SharedFile&, const Diagnostic&)>;
    void setDamageListener(DamageListener listener);

    /// How many assets are in use.
    std::size_t size() const;

private:
    struct Entries;
    std::unique_ptr<Entries> entries_;
};

} // namespace footlight
