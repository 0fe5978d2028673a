#include "editor/formats/sound_joining.h"

#include "engine/audio/resampler.h"
#include "engine/audio/samples.h"

namespace footlight::importing {
namespace {

std::size_t framesAt(int rate, const Pcm& part) {
    return std::uint64_t{part.frames()} * rate / part.rate;
}

/// One channel is heard on the left and the right. Other channels that the part lacks are silent.
void append(const Pcm& part, Pcm& whole) {
    const Resampler resampler(part.rate, whole.rate);
    const std::size_t start = whole.frames();
    const std::size_t frames = framesAt(whole.rate, part);
    whole.samples.resize((start + frames) * whole.channels);
    std::vector<float> levels(part.frames() + resampler.taps());
    for (int channel = 0; channel < std::min(std::max(part.channels, 2), whole.channels); ++channel) {
        for (std::size_t frame = 0; frame < part.frames(); ++frame)
            levels[resampler.lead() + frame] = part.samples[frame * part.channels + channel % part.channels] / 32768.0F;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            const double position = frame * resampler.step();
            const auto first = static_cast<std::size_t>(position);
            whole.samples[(start + frame) * whole.channels + channel] =
                sampleOf(resampler.at(&levels[first], position - first));
        }
    }
}

} // namespace

Result<Pcm> joinSounds(std::vector<Pcm> parts) {
    if (parts.size() == 1)
        return std::move(parts[0]);
    Pcm whole;
    for (const Pcm& part : parts) {
        whole.rate = std::max(whole.rate, part.rate);
        whole.channels = std::max(whole.channels, part.channels);
    }
    double samples = 0;
    for (const Pcm& part : parts)
        samples += 1.0 * framesAt(whole.rate, part) * whole.channels;
    return checkSoundLength(samples).map([&] {
        whole.samples.reserve(static_cast<std::size_t>(samples));
        for (const Pcm& part : parts)
            append(part, whole);
        return std::move(whole);
    });
}

} // namespace footlight::importing
