#include "engine/project/asset_cache.h"

#include "engine/project/sound/sound_loading.h"

#include <algorithm>
#include <mutex>

namespace footlight {
namespace {

/// Weak on both sides, so that it keeps neither an old version of a file nor an unused asset alive.
template <typename Asset>
class Shelf {
public:
    using Shared = std::shared_ptr<const Asset>;

    /// Loading holds up only those who ask for the same file, and they get what was loaded.
    Result<Shared> get(const SharedFile& file, auto fits, auto load) {
        const std::shared_ptr<Entry> entry = entryOf(file);
        if (Shared asset = find(*entry, fits))
            return asset;
        const std::scoped_lock loading(entry->loading);
        if (Shared asset = find(*entry, fits))
            return asset;
        Result<Shared> loaded = load();
        if (loaded) {
            const std::scoped_lock lock(mutex_);
            std::erase_if(entry->assets, [](const auto& asset) { return asset.expired(); });
            entry->assets.push_back(*loaded);
        }
        return loaded;
    }

    std::size_t size() const {
        const std::scoped_lock lock(mutex_);
        std::size_t count = 0;
        for (const auto& [file, entry] : entries_)
            count += std::ranges::count_if(entry->assets, [](const auto& asset) { return !asset.expired(); });
        return count;
    }

private:
    struct Entry {
        std::mutex loading;
        std::vector<std::weak_ptr<const Asset>> assets; ///< Under the shelf's lock.
    };

    std::shared_ptr<Entry> entryOf(const SharedFile& file) {
        const std::scoped_lock lock(mutex_);
        if (entries_.size() >= sweepAt_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
            sweepAt_ = 2 * entries_.size() + 16;
        }
        std::shared_ptr<Entry>& entry = entries_[file];
        if (!entry)
            entry = std::make_shared<Entry>();
        return entry;
    }

    Shared find(const Entry& entry, auto fits) const {
        const std::scoped_lock lock(mutex_);
        for (const std::weak_ptr<const Asset>& known : entry.assets) {
            if (Shared asset = known.lock(); asset && fits(*asset))
                return asset;
        }
        return nullptr;
    }

    mutable std::mutex mutex_;
    std::map<std::weak_ptr<const FileContent>, std::shared_ptr<Entry>, std::owner_less<>> entries_;
    std::size_t sweepAt_ = 0;
};

struct MadeSound : Sound {
    std::vector<std::weak_ptr<const FileContent>> madeFrom;
};

constexpr auto always = [](const auto&) { return true; };

} // namespace

struct AssetCache::Entries {
    Shelf<Sprite> sprites;
    Shelf<AudioFile> audioFiles;
    Shelf<MadeSound> sounds;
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

Result<SharedAudioFile> AssetCache::audioFile(const SharedFile& file) {
    const auto shared = [](AudioFile audio) { return std::make_shared<const AudioFile>(std::move(audio)); };
    return entries_->audioFiles.get(
        file, always, [&] { return entries_->told(file, file->hold().and_then(loadAudioFile)).map(shared); });
}

Result<SharedSound> AssetCache::sound(const Project& project, const Item& sound) {
    const std::vector<SharedFile> files = filesOfSound(project, sound);
    const auto isCurrent = [&](const MadeSound& made) {
        return std::ranges::equal(made.madeFrom, files, {}, [](const auto& file) { return file.lock(); });
    };
    const auto shared = [&](Sound loaded) {
        return std::make_shared<const MadeSound>(MadeSound{std::move(loaded), {files.begin(), files.end()}});
    };
    return entries_->sounds.get(sound.content, isCurrent, [&] { return loadSound(project, sound, *this).map(shared); });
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
