#include "engine/audio/short_sounds.h"

#include <map>
#include <mutex>

namespace footlight {
namespace {

constexpr std::size_t streamedFromSeconds = 4;

struct Decoded {
    std::mutex mutex;
    /// Null for one that could not be decoded whole, and so is streamed.
    std::map<std::weak_ptr<const AudioFile>, SharedAudioFile, std::owner_less<>> byFile;
};

Decoded& decoded() {
    static Decoded all;
    return all;
}

/// Nothing if it has yet to be decoded.
std::optional<SharedAudioFile> findReady(const SharedAudioFile& file) {
    if (!file->ogg || file->frames >= streamedFromSeconds * file->pcm.rate)
        return file;
    const std::scoped_lock lock(decoded().mutex);
    const auto found = decoded().byFile.find(file);
    if (found == decoded().byFile.end())
        return std::nullopt;
    return found->second ? found->second : file;
}

} // namespace

SharedAudioFile readyToPlay(const SharedAudioFile& file) {
    if (std::optional<SharedAudioFile> ready = findReady(file))
        return *ready;
    const auto share = [](Pcm pcm) { return std::make_shared<const AudioFile>(AudioFile{std::move(pcm)}); };
    const SharedAudioFile whole = decodeSound(file->ogg).map(share).value_or(nullptr);
    const std::scoped_lock lock(decoded().mutex);
    std::erase_if(decoded().byFile, [](const auto& entry) { return entry.first.expired(); });
    decoded().byFile.emplace(file, whole);
    return whole ? whole : file;
}

bool awaitsDecoding(const SharedAudioFile& file) {
    return !findReady(file);
}

} // namespace footlight
