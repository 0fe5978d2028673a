#include "engine/audio/audio_reader.h"

#include "engine/audio/samples.h"

#include <algorithm>

namespace footlight {

AudioReader::AudioReader(const AudioFile& file) : file_(&file) {
    if (!file.ogg)
        return;
    if (Result<OggStream> stream = OggStream::reopen(file.ogg))
        stream_ = std::move(*stream);
}

void AudioReader::seek(std::size_t frame) {
    if (stream_ && frame != position_)
        stream_->seek(frame);
    position_ = frame;
}

std::span<const std::int16_t> AudioReader::read(std::size_t end) {
    constexpr std::size_t mostFrames = 1024;
    // An Ogg file may be longer than it claims.
    if (!file_->ogg)
        end = std::min(end, file_->frames);
    if (position_ >= end)
        return {};
    const std::size_t channels = file_->pcm.channels;
    const std::size_t first = position_ * channels;
    const std::size_t count = std::min(end - position_, mostFrames) * channels;
    std::span<const std::int16_t> samples;
    if (stream_) {
        decoded_.resize(count);
        samples = std::span(decoded_).first(stream_->read(decoded_));
    } else if (file_->wav) {
        const std::size_t size = bytesPerSample(file_->wavEncoding);
        decoded_.clear();
        appendSamples(file_->wav->subspan(first * size, count * size), file_->wavEncoding, decoded_);
        samples = decoded_;
    } else if (!file_->ogg) {
        samples = std::span(file_->pcm.samples).subspan(first, count);
    }
    position_ += samples.size() / channels;
    return samples;
}

} // namespace footlight
