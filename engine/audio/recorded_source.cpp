#include "engine/audio/recorded_source.h"

#include "engine/audio/short_sounds.h"

#include <algorithm>
#include <cmath>

namespace footlight {
namespace {

constexpr float fullScale = 32768;
/// A filter widens with the step, so a pitch may not take the step beyond this.
constexpr double longestStep = 16;
constexpr double reachOfStep = 17;
constexpr double cutSeconds = 0.002;

} // namespace

RecordedSource::RecordedSource(const RecordedSound& sound, Resamplers& resamplers, Repeat repeat, double startSeconds)
    : sound_(&sound), resamplers_(&resamplers), file_(readyToPlay(sound.file)), reader_(*file_), repeat_(repeat),
      loop_(sound.loop.value_or(sound.trim)), plainStep_(1.0 * sound.file->pcm.rate / resamplers.outputRate()),
      reach_(static_cast<std::size_t>(reachOfStep * std::max(plainStep_, longestStep))), left_(reach_),
      right_(isStereo() ? reach_ : 0), position_(static_cast<double>(reach_)) {
    const auto begin = static_cast<double>(loop_.begin);
    const auto end = static_cast<double>(std::min(loop_.end, file_->frames));
    double frame = static_cast<double>(sound.trim.begin) + std::floor(startSeconds * sound.file->pcm.rate + 0.5);
    if (repeat == Repeat::ForEver && frame >= end && begin < end)
        frame = begin + std::fmod(frame - begin, end - begin);
    reader_.seek(static_cast<std::size_t>(std::min(frame, 1.0 * INT32_MAX)));
}

bool RecordedSource::render(StereoBlock& block, double pitch) {
    pitch = std::min(pitch, std::max(longestStep / plainStep_, 1.0));
    const Resampler& resampler = resamplers_->forRate(file_->pcm.rate, pitch);
    const double step = plainStep_ * pitch;
    const auto span = static_cast<std::size_t>(step * blockFrames) + 2 + reach_;
    while (static_cast<std::size_t>(position_) + span > left_.size())
        refill();
    const std::size_t lead = resampler.lead();
    const auto frame = static_cast<std::size_t>(position_);
    const auto fill = [&](MonoBlock& out, const std::vector<float>& window) {
        if (resampler.taps() == 1)
            std::copy_n(&window[frame], blockFrames, out.begin());
        else
            resampler.fill(&window[frame - lead], position_ - static_cast<double>(frame), step, out);
    };
    fill(block.left, left_);
    if (isStereo())
        fill(block.right, right_);
    position_ += step * blockFrames;
    return !end_ || position_ < *end_ + static_cast<double>(lead);
}

void RecordedSource::refill() {
    const std::size_t channels = file_->pcm.channels;
    const std::size_t played = std::min(static_cast<std::size_t>(position_) - reach_, left_.size());
    left_.erase(left_.begin(), left_.begin() + played);
    right_.erase(right_.begin(), right_.begin() + std::min(played, right_.size()));
    position_ -= static_cast<double>(played);
    if (end_)
        *end_ -= static_cast<double>(played);

    const std::size_t last = repeat_ == Repeat::Once ? sound_->trim.end : loop_.end;
    std::span<const std::int16_t> samples;
    if (!end_)
        samples = reader_.read(last);
    if (!end_ && samples.empty() && repeat_ == Repeat::ForEver)
        samples = goRound();
    const std::size_t first = left_.size();
    const std::size_t count = samples.size() / channels;
    if (count == 0 && !end_)
        end_ = static_cast<double>(first);
    left_.resize(first + (count > 0 ? count : reach_));
    right_.resize(channels > 1 ? left_.size() : 0);

    const float scale = sound_->gain / fullScale;
    for (std::size_t i = 0; channels == 1 && i < count; ++i)
        left_[first + i] = static_cast<float>(samples[i]) * scale;
    for (std::size_t i = 0; channels > 1 && i < count; ++i) {
        const std::int16_t* frame = &samples[i * channels];
        // Surround channels go to both sides.
        float others = 0;
        for (std::size_t channel = 2; channel < channels; ++channel)
            others += static_cast<float>(frame[channel]) / 2;
        left_[first + i] = (static_cast<float>(frame[0]) + others) * scale;
        right_[first + i] = (static_cast<float>(frame[1]) + others) * scale;
    }
    if (sound_->trim != FrameRange())
        softenCuts(reader_.position() - count, count);
}

/// Seeking in an Ogg file takes milliseconds, so a short loop is decoded once and kept.
std::span<const std::int16_t> RecordedSource::goRound() {
    if (!shortLoop_.empty())
        return shortLoop_;
    const bool isShort = file_->ogg && reader_.position() < loop_.begin + file_->pcm.rate / 2;
    reader_.seek(loop_.begin);
    if (!isShort)
        return reader_.read(loop_.end);
    for (auto part = reader_.read(loop_.end); !part.empty(); part = reader_.read(loop_.end))
        shortLoop_.insert(shortLoop_.end(), part.begin(), part.end());
    return shortLoop_;
}

/// A trim may fall in the middle of a wave, which would click. Where a loop joins, nothing is faded.
void RecordedSource::softenCuts(std::size_t firstFrame, std::size_t count) {
    const FrameRange trim = sound_->trim;
    const bool softensStart = trim.begin > 0 && (repeat_ == Repeat::Once || loop_.begin > trim.begin);
    const auto length = static_cast<std::size_t>(cutSeconds * file_->pcm.rate);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t frame = firstFrame + i;
        const std::size_t toCut =
            std::min(softensStart && (repeat_ == Repeat::Once || frame < loop_.begin) ? frame - trim.begin : length,
                     repeat_ == Repeat::Once ? trim.end - 1 - frame : length);
        if (toCut >= length)
            continue;
        const float share = static_cast<float>(toCut) / static_cast<float>(length);
        left_[left_.size() - count + i] *= share;
        if (!right_.empty())
            right_[right_.size() - count + i] *= share;
    }
}

} // namespace footlight
