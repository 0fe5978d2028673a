#include "editor/formats/sound_rendering.h"

#include "engine/audio/samples.h"
#include "engine/audio/tune_source.h"
#include "player/headless/sound_recorder.h"

namespace footlight::importing {
namespace {

constexpr int rate = Mixer::usualRate;

/// How long the notes of a tune's last pattern may sound after its end.
double ringingSeconds(const Tune& tune) {
    const Tune::Pattern& last = tune.patterns[tune.order.back()];
    double longest = 0;
    for (const Tune::Note& note : last.notes) {
        const Tune::Voice& voice = tune.voices[note.voice];
        const Instrument& instrument = voice.drums.empty() ? voice.instrument : voice.drums[note.key].instrument;
        const double end = voice.drums.empty() ? tune.secondsAt(note.step + note.length)
                                               : tune.secondsAt(note.step) + instrument.seconds;
        longest = std::max(longest, end + instrument.release - tune.secondsAt(tune.stepsIn(last)));
    }
    // The limiter, too, needs a moment to forget.
    constexpr double settling = 0.5;
    return longest + settling;
}

Result<LoopedPcm> render(const SharedSound& sound, const Tune& tune) {
    const double begin = TuneSource::frameOf(tune, tune.startOf(tune.loop), rate);
    const double end = TuneSource::frameOf(tune, tune.length(), rate);
    const double overlap = std::min(std::ceil(ringingSeconds(tune) * rate), end - begin);
    return checkSoundLength(2 * (end + overlap)).map([&] {
        Mixer mixer;
        mixer.setLoops(std::array{Mixer::Loop{.sound = sound}});
        Pcm pcm{rate, 2};
        appendMix(mixer, static_cast<std::size_t>(end + overlap), pcm);
        return joinLoop(std::move(pcm), {static_cast<std::size_t>(begin), static_cast<std::size_t>(end)},
                        static_cast<std::size_t>(overlap));
    });
}

Result<LoopedPcm> render(const SharedSound& sound, const Instrument&) {
    Mixer mixer;
    mixer.play(sound);
    Pcm both{rate, 2};
    while (!mixer.silent())
        appendMix(mixer, blockFrames, both);
    Pcm mono{rate, 1};
    for (std::size_t i = 0; i < both.samples.size(); i += 2)
        mono.samples.push_back(both.samples[i]);
    return LoopedPcm{std::move(mono)};
}

Result<LoopedPcm> render(const SharedSound& sound, const RecordedSound& recording) {
    const AudioFile& file = *recording.file;
    const std::size_t frames = std::min(recording.trim.end, file.frames) - recording.trim.begin;
    return checkSoundLength(2.0 * frames).map([&] {
        Mixer mixer(file.pcm.rate);
        mixer.play(sound);
        LoopedPcm result{{file.pcm.rate, 2}};
        appendMix(mixer, frames, result.pcm);
        if (recording.loop)
            result.loop = {recording.loop->begin - recording.trim.begin, recording.loop->end - recording.trim.begin};
        return result;
    });
}

} // namespace

Result<LoopedPcm> renderSound(const SharedSound& sound) {
    return std::visit([&](const auto& content) { return render(sound, content); }, sound->content);
}

LoopedPcm joinLoop(Pcm pcm, FrameRange loop, std::size_t overlap) {
    if (loop.begin > 0)
        return {std::move(pcm), FrameRange{loop.begin + overlap, loop.end + overlap}};
    const auto secondPass = pcm.samples.begin() + static_cast<std::ptrdiff_t>(loop.end * pcm.channels);
    std::copy(secondPass, pcm.samples.end(), pcm.samples.begin());
    pcm.samples.erase(secondPass, pcm.samples.end());
    return {std::move(pcm), loop};
}

} // namespace footlight::importing
