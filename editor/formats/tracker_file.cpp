#include "editor/formats/tracker_file.h"

#include "engine/audio/mixer.h"
#include "engine/audio/samples.h"

#include <libopenmpt/libopenmpt.h>

namespace footlight::importing {
namespace {

constexpr int rate = Mixer::usualRate;
/// Of the second pass, for notes that ring on into it.
constexpr std::size_t longestOverlap = std::size_t{2} * rate;

/// Plays to the song's end, keeps at most so many frames of it, and gives its length.
Result<std::size_t> playPass(openmpt_module* module, std::size_t framesToKeep, Pcm& pcm) {
    constexpr std::size_t framesAtOnce = 4096;
    std::vector<std::int16_t> block(2 * framesAtOnce);
    for (std::size_t frames = 0;;) {
        const std::size_t read = openmpt_module_read_interleaved_stereo(module, rate, framesAtOnce, block.data());
        if (read == 0)
            return frames;
        std::copy_n(block.begin(), 2 * std::min(read, framesToKeep - std::min(frames, framesToKeep)),
                    std::back_inserter(pcm.samples));
        frames += read;
        if (const Result<> allowed = checkSoundLength(2.0 * (frames + longestOverlap)); !allowed)
            return fail(allowed.error());
    }
}

} // namespace

Result<LoopedPcm> readTracker(ByteView file) {
    const std::unique_ptr<openmpt_module, decltype(&openmpt_module_destroy)> module(
        openmpt_module_create_from_memory2(file.data(), file.size(), openmpt_log_func_silent, nullptr,
                                           openmpt_error_func_ignore, nullptr, nullptr, nullptr, nullptr),
        openmpt_module_destroy);
    if (!module)
        return fail("this is not MOD, XM, S3M or IT music, or it is damaged"_msg);
    if (const Result<> allowed = checkSoundLength(2.0 * rate * openmpt_module_get_duration_seconds(module.get()));
        !allowed)
        return fail(allowed.error());
    openmpt_module_ctl_set_text(module.get(), "play.at_end", "continue");
    openmpt_module_ctl_set_integer(module.get(), "dither", 0);
    Pcm pcm{rate, 2};
    const Result<std::size_t> first = playPass(module.get(), SIZE_MAX, pcm);
    const Result<std::size_t> second = first ? playPass(module.get(), std::min(*first, longestOverlap), pcm) : first;
    if (!second)
        return fail(second.error());
    if (*first == 0)
        return fail("the sound has no samples"_msg);
    // The second pass is the part that repeats.
    const std::size_t overlap = pcm.frames() - *first;
    const std::size_t begin = *second > 0 && *second < *first ? *first - *second : 0;
    return joinLoop(std::move(pcm), {begin, *first}, overlap);
}

} // namespace footlight::importing
