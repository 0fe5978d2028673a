#include "engine/project/asset_cache.h"

#include <algorithm>
#include <mutex>

namespace footlight {
namespace {

/// Weak on both sides, so that it keeps neither an old version of a file nor an unused asset alive.
template <typename Asset>
class Shelf {
public:
    using Shared = std::shared_ptr<const Asset>;

    Result<Shared> get(const SharedFile& file, auto fits, auto load) {
        const std::scoped_lock lock(mutex_);
        for (auto [entry, end] = entries_.equal_range(file); entry != end; ++entry) {
            if (Shared asset = entry->second.lock(); asset && fits(*asset))
                return asset;
        }
        if (entries_.size() >= sweepAt_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
            sweepAt_ = 2 * entries_.size() + 16;
        }
        Result<Shared> loaded = load();
        if (loaded)
            entries_.emplace(file, *loaded);
        return loaded;
    }

    std::size_t size() const {
        const std::scoped_lock lock(mutex_);
        return std::ranges::count_if(entries_, [](const auto& entry) { return !entry.second.expired(); });
    }

private:
    mutable std::mutex mutex_;
    std::multimap<std::weak_ptr<const FileContent>, std::weak_ptr<const Asset>, std::owner_less<>> entries_;
    std::size_t sweepAt_ = 0;
};

constexpr auto always = [](const auto&) { return true; };

} // namespace

struct AssetCache::Entries {
    Shelf<Sprite> sprites;
    Shelf<Sound> sounds;
    Shelf<Font> fonts;
    std::mutex telling;
    DamageListener listener;

    template <typename Asset>
    Result<Asset> told(const SharedFile& file, Result<Asset> loaded) {
        if (const std::scoped_lock lock(telling); !loaded && listener)
            listener(file, loaded.error());
        return loaded;
    }
};

AssetCache::AssetCache() : entries_(std::make_unique<Entries>()) {}

AssetCache::~AssetCache() = default;

Result<SharedSprite> AssetCache::sprite(const SharedFile& file, const Sheet& sheet) {
    const auto prepare = [&](const SharedImage& image) -> Result<SharedSprite> {
        if (image->size != sheet.imageSize)
            return fail("changed its size while the game was open"_msg);
        return std::make_shared<const Sprite>(*image, sheet);
    };
    return entries_->sprites.get(
        file, [&](const Sprite& sprite) { return sprite.sheet() == sheet; },
        [&] { return entries_->told(file, file->image()).and_then(prepare); });
}

Result<SharedSound> AssetCache::sound(const SharedFile& file) {
    const auto shared = [](Sound sound) { return std::make_shared<const Sound>(std::move(sound)); };
    return entries_->sounds.get(file, always,
                                [&] { return entries_->told(file, file->read().and_then(loadSound)).map(shared); });
}

Result<SharedFont> AssetCache::font(const SharedFile& file) {
    return entries_->fonts.get(file, always, [&] { return file->read().and_then(Font::load); });
}

void AssetCache::setDamageListener(DamageListener listener) {
    const std::scoped_lock lock(entries_->telling);
    entries_->listener = std::move(listener);
}

std::size_t AssetCache::size() const {
    return entries_->sprites.size() + entries_->sounds.size() + entries_->fonts.size();
}

} // namespace footlight
