#include "engine/audio/ogg_links.h"

#include "engine/base/byte_reader.h"

#include <numeric>
#include <ogg/ogg.h>
#include <optional>
#include <set>

namespace footlight {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pageMark = "OggS\0"sv;

/// A page of RFC 3533, with what its header says.
struct ParsedPage {
    OggPage bytes{};
    bool first = false;
    bool last = false;
    std::uint32_t stream = 0;
    std::uint32_t number = 0;
};

/// Nothing if it is cut short.
std::optional<ParsedPage> parsePage(ByteView start) {
    ByteReader in(start);
    in.skip(pageMark.size());
    const std::uint8_t flags = in.u8();
    const std::uint64_t low = in.u32();
    ParsedPage page{.bytes = {.position = static_cast<std::int64_t>(std::uint64_t{in.u32()} << 32 | low)},
                    .first = (flags & 2) != 0,
                    .last = (flags & 4) != 0,
                    .stream = in.u32(),
                    .number = in.u32()};
    in.skip(4);
    const ByteView sizes = in.take(in.u8());
    page.bytes.body = in.take(std::reduce(sizes.begin(), sizes.end(), std::size_t{0}));
    page.bytes.whole = start.first(in.offset());
    return in.cutShort() ? std::nullopt : std::optional(page);
}

bool checksumHolds(const OggPage& page) {
    const ByteView stored = page.whole.first(page.whole.size() - page.body.size());
    Bytes header(stored.begin(), stored.end());
    ogg_page copy{header.data(), static_cast<long>(header.size()), const_cast<std::uint8_t*>(page.body.data()),
                  static_cast<long>(page.body.size())};
    ogg_page_checksum_set(&copy);
    return std::ranges::equal(header, stored);
}

std::optional<OggCodec> codecOf(ByteView firstPacket) {
    for (const auto& [mark, codec] :
         {std::pair{"\1vorbis", OggCodec::Vorbis}, {"OpusHead", OggCodec::Opus}, {"\177FLAC", OggCodec::Flac}}) {
        if (asText(firstPacket).starts_with(mark))
            return codec;
    }
    return {};
}

tl::unexpected<Diagnostic> damagedAt(std::size_t offset) {
    return fail("the Ogg file is damaged near byte %1"_msg(offset));
}

tl::unexpected<Diagnostic> unknownCodec() {
    return fail("the Ogg file holds no Vorbis, Opus or FLAC sound"_msg);
}

/// Sorts pages into links, and sees that none is missing.
class Chain {
public:
    /// `skipped` says that something other than a page lay before this one, from `offset` on.
    Result<> add(const ParsedPage& page, std::size_t offset, bool skipped) {
        if (page.first && !amongFirstPages_) {
            if (!sound_)
                return unknownCodec();
            if (skipped && !ended())
                return damagedAt(offset);
            sound_.reset();
            streams_.clear();
        }
        amongFirstPages_ = page.first;
        if (page.first) {
            begin(page);
            return {};
        }
        if (!streams_.contains(page.stream))
            return damagedAt(offset);
        return sound_ && page.stream == sound_->stream ? extend(page, offset, skipped) : Result<>();
    }

    bool ended() const { return sound_ && sound_->last; }
    Result<std::vector<OggLink>> finish() && {
        if (!sound_)
            return unknownCodec();
        return std::move(links_);
    }

private:
    void begin(const ParsedPage& page) {
        streams_.insert(page.stream);
        if (const std::optional<OggCodec> codec = codecOf(page.bytes.body); codec && !sound_) {
            links_.push_back({*codec, {page.bytes}});
            sound_ = page;
            start_ = 0;
        }
    }

    Result<> extend(const ParsedPage& page, std::size_t offset, bool skipped) {
        if (page.number != sound_->number + 1) {
            // A recording of a broadcast has the headers, and then the pages from when it tuned in.
            if (skipped || sound_->bytes.position != 0 || page.bytes.position <= 0)
                return damagedAt(offset);
            start_ = page.bytes.position - 1;
        }
        sound_ = page;
        links_.back().pages.push_back(page.bytes);
        if (page.bytes.position > start_)
            links_.back().frames = page.bytes.position - start_;
        return {};
    }

    std::vector<OggLink> links_;
    // The rest is about the last link.
    std::set<std::uint32_t> streams_;
    std::optional<ParsedPage> sound_; ///< The latest page of its sound.
    std::int64_t start_ = 0;
    bool amongFirstPages_ = true;
};

} // namespace

bool isOgg(ByteView start) {
    return asText(start).starts_with("OggS");
}

Result<std::vector<OggLink>> findOggLinks(ByteView file, OggChecksums checksums) {
    const auto cutShort = [&] { return fail("the Ogg file is cut short at byte %1"_msg(file.size())); };
    Chain chain;
    std::size_t end = 0;
    // Some programs put a tag after a file's last page, and so between the links of a chain.
    for (std::size_t start = 0; (start = asText(file).find(pageMark, end)) != std::string_view::npos;) {
        const std::optional<ParsedPage> page = parsePage(file.subspan(start));
        if (!page)
            return cutShort();
        if (checksums == OggChecksums::Verify && !checksumHolds(page->bytes))
            return damagedAt(start);
        if (const Result<> added = chain.add(*page, end, start != end); !added)
            return fail(added.error());
        end = start + page->bytes.whole.size();
    }
    // Recorders often leave the last page unmarked, so that alone is no sign of damage.
    if (end < file.size() && !chain.ended())
        return file.size() - end < pageMark.size() ? cutShort() : damagedAt(end);
    return std::move(chain).finish();
}

} // namespace footlight
