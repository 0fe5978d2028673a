#include "editor/sound/recording/waveform.h"

#include "editor/ui/background.h"
#include "engine/audio/audio_reader.h"

namespace footlight::sound {
namespace {

constexpr std::size_t outlineFrames = 64;

} // namespace

void Waveform::Extent::add(Extent other) {
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
}

Waveform::Waveform(SharedAudioFile file, const Progress& progress)
    : file_(std::move(file)), outline_(measure({0, file_->frames}, outlineFrames, &progress)) {}

std::vector<Waveform::Extent> Waveform::measure(FrameRange range, std::size_t framesInEach,
                                                const Progress* progress) const {
    std::vector<Extent> extents;
    const std::size_t samplesInEach = framesInEach * file_->pcm.channels;
    AudioReader reader(*file_);
    reader.seek(range.begin);
    std::size_t count = 0;
    for (auto samples = reader.read(range.end); !samples.empty() && !(progress && progress->cancelled());
         samples = reader.read(range.end)) {
        for (const std::int16_t sample : samples) {
            if (count++ % samplesInEach == 0)
                extents.emplace_back();
            extents.back().add({sample, sample});
        }
    }
    return extents;
}

std::vector<Waveform::Extent> Waveform::extents(double firstFrame, double framesInPart, int parts) const {
    const bool isClose = framesInPart < outlineFrames;
    const auto begin = isClose ? static_cast<std::size_t>(firstFrame) : 0;
    std::vector<Extent> closeUp;
    if (isClose)
        closeUp = measure({begin, begin + static_cast<std::size_t>(framesInPart * parts) + 2}, 1);
    const std::vector<Extent>& source = isClose ? closeUp : outline_;
    const auto indexAt = [&](int part) {
        return (static_cast<std::size_t>(firstFrame + part * framesInPart) - begin) / (isClose ? 1 : outlineFrames);
    };
    std::vector<Extent> result(parts);
    // Each part takes the next one's first value too, so that they join up.
    for (int part = 0; part < parts; ++part) {
        for (std::size_t i = indexAt(part); i <= indexAt(part + 1) && i < source.size(); ++i)
            result[part].add(source[i]);
    }
    return result;
}

double Waveform::peakIn(FrameRange range) const {
    const std::size_t end = std::min(range.end, file_->frames);
    Extent all;
    for (std::size_t i = range.begin / outlineFrames; i * outlineFrames < end && i < outline_.size(); ++i)
        all.add(outline_[i]);
    return all.size() / 32768.0;
}

FrameRange Waveform::audibleRange() const {
    constexpr double silentShare = 0.01;
    const double threshold = silentShare * 32768 * peakIn({});
    const auto isAudible = [&](Extent extent) { return extent.size() > threshold; };
    const auto first = std::ranges::find_if(outline_, isAudible);
    if (first == outline_.end())
        return {0, file_->frames};
    const auto last = std::ranges::find_if(std::views::reverse(outline_), isAudible).base();
    // The cuts are faded, which must not touch what is heard.
    const std::size_t margin = file_->pcm.rate / 400;
    const std::size_t begin = (first - outline_.begin()) * outlineFrames;
    return {begin - std::min(begin, margin),
            std::min((last - outline_.begin()) * outlineFrames + margin, file_->frames)};
}

std::size_t Waveform::crossingNear(std::size_t frame, std::size_t reach) const {
    const std::size_t begin = frame - std::min(frame, reach);
    const std::vector<Extent> near = measure({begin, frame + reach}, 1);
    const auto distanceOf = [&](std::size_t other) { return std::max(other, frame) - std::min(other, frame); };
    const auto isBelow = [&](std::size_t i) { return near[i].lowest + near[i].highest < 0; };
    std::optional<std::size_t> best;
    for (std::size_t i = 1; i < near.size(); ++i) {
        if (isBelow(i - 1) && !isBelow(i) && (!best || distanceOf(begin + i) < distanceOf(*best)))
            best = begin + i;
    }
    return best.value_or(frame);
}

} // namespace footlight::sound
