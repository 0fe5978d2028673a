#pragma once

#include "engine/audio/sound.h"
#include "engine/image/sprite.h"
#include "engine/project/game_files.h"
#include "engine/text/font.h"

#include <functional>

namespace footlight {

/// Loads a file once and shares it. It holds nothing alive: an asset goes when its last user does.
/// Threads may share the cache, and so may several compiled versions of one game. Different files load side by side.
class AssetCache {
public:
    AssetCache();
    ~AssetCache();
    AssetCache(const AssetCache&) = delete;
    AssetCache& operator=(const AssetCache&) = delete;

    Result<SharedSprite> sprite(const SharedFile& file, const Sheet& sheet);
    Result<SharedSound> sound(const SharedFile& file);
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
