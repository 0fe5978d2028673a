#include "editor/formats/mp3_file.h"

#include "engine/audio/samples.h"

#include <mpg123.h>

namespace footlight::importing {
namespace {

/// MPEG audio has no signature, and other bytes, such as cover art, can look like a frame or two.
constexpr std::size_t convincingFrames = 4;

using Decoder = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;

/// Frames of one format with nothing between them.
struct Run {
    Pcm pcm{};
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t frames = 0;
};

/// It is fed the file and not told its size, from which it would guess a length.
Decoder decoderOf(ByteView file) {
    Decoder decoder(mpg123_new(nullptr, nullptr), mpg123_delete);
    if (!decoder)
        throw std::bad_alloc();
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_param(decoder.get(), MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_format_none(decoder.get());
    mpg123_format2(decoder.get(), 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    if (mpg123_open_feed(decoder.get()) != MPG123_OK ||
        mpg123_feed(decoder.get(), file.data(), file.size()) != MPG123_OK)
        throw std::bad_alloc();
    return decoder;
}

/// What lies between files that were joined: ID3 or APE tags.
bool holdsTag(ByteView gap) {
    return asText(gap).find("ID3") != std::string_view::npos || asText(gap).find("TAG") != std::string_view::npos;
}

class Mp3Reader {
public:
    explicit Mp3Reader(ByteView file) : file_(file), decoder_(decoderOf(file)) {}

    Result<std::vector<Pcm>> read() {
        for (int status = MPG123_OK; status != MPG123_NEED_MORE && status != MPG123_DONE;) {
            unsigned char* audio = nullptr;
            std::size_t size = 0;
            status = mpg123_decode_frame(decoder_.get(), nullptr, &audio, &size);
            const Result<> done = status == MPG123_OK           ? addFrame({audio, size})
                                  : status == MPG123_NEW_FORMAT ? changeFormat()
                                  : status == MPG123_ERR        ? damagedAt(run_.end)
                                                                : Result<>();
            if (!done)
                return fail(done.error());
        }
        if (const Result<> ended = endRun(); !ended)
            return fail(ended.error());
        if (framesKept_ < framesPromised_)
            return fail("the MP3 is cut short at byte %1"_msg(keptUntil_));
        return std::move(parts_);
    }

private:
    static Result<> damagedAt(std::size_t offset) { return fail("the MP3 is damaged near byte %1"_msg(offset)); }

    Result<> changeFormat() {
        Result<> ended = endRun();
        long rate = 0;
        mpg123_getformat(decoder_.get(), &rate, &run_.pcm.channels, nullptr);
        run_.pcm.rate = static_cast<int>(rate);
        if (framesPromised_ > 0 || framesKept_ > 0)
            return ended;
        // Without an index at the file's start, the length is only how far the decoder has come.
        const auto length = mpg123_framelength(decoder_.get());
        framesSkipped_ = std::max<long>(0, mpg123_tellframe(decoder_.get()));
        if (length > static_cast<long>(framesSkipped_) + 1)
            framesPromised_ = length - framesSkipped_;
        return checkSoundLength(1.0 * framesPromised_ * mpg123_spf(decoder_.get()) * run_.pcm.channels);
    }

    Result<> addFrame(ByteView audio) {
        mpg123_frameinfo frame{};
        mpg123_info(decoder_.get(), &frame);
        const std::size_t start = mpg123_framepos(decoder_.get());
        if (start != run_.end) {
            if (Result<> ended = endRun(); !ended)
                return ended;
        }
        if (run_.frames++ == 0)
            run_.start = start;
        run_.end = start + frame.framesize;
        appendSamples(audio, Encoding::Signed16, run_.pcm.samples);
        return checkSoundLength(samplesKept_ + run_.pcm.samples.size());
    }

    Result<> endRun() {
        Run run = std::exchange(run_, {{run_.pcm.rate, run_.pcm.channels}});
        const bool convincing =
            run.frames >= convincingFrames || run.end == file_.size() || (framesKept_ == 0 && framesPromised_ > 0);
        if (run.frames == 0 || !convincing)
            return {};
        if (framesKept_ > 0 && run.start > keptUntil_ && !holdsTag(file_.subspan(keptUntil_, run.start - keptUntil_)))
            return damagedAt(keptUntil_);
        keptUntil_ = run.end;
        framesKept_ += run.frames;
        samplesKept_ += run.pcm.samples.size();
        parts_.push_back(std::move(run.pcm));
        return {};
    }

    ByteView file_;
    Decoder decoder_;
    Run run_;
    std::vector<Pcm> parts_;
    std::size_t keptUntil_ = 0;
    std::size_t framesKept_ = 0;
    std::size_t samplesKept_ = 0;
    std::size_t framesSkipped_ = 0;
    std::size_t framesPromised_ = 0;
};

} // namespace

Result<std::vector<Pcm>> readMp3(ByteView file) {
    return Mp3Reader(file).read();
}

} // namespace footlight::importing
