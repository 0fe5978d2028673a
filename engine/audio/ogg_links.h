#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

namespace footlight {

enum class OggCodec { Vorbis, Opus, Flac };

struct OggPage {
    ByteView whole{};
    ByteView body{};
    std::int64_t position = 0; ///< Frames so far: 0 among the codec's headers, and -1 if no packet ends here.
};

/// Ogg files may be joined end to end, into a chain. A link is the sound of one of them, without the pictures or other
/// streams beside it. It points into the file.
struct OggLink {
    OggCodec codec{};
    std::vector<OggPage> pages{};
    std::uint64_t frames = 0; ///< The length that it claims.
};

enum class OggChecksums { Verify, Trust };

bool isOgg(ByteView start);
/// Gives at least one link, or says where a part of the sound is missing or damaged.
Result<std::vector<OggLink>> findOggLinks(ByteView file, OggChecksums checksums);

} // namespace footlight
