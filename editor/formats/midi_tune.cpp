#include "editor/formats/midi_tune.h"

#include "editor/formats/instrument_presets.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace footlight::midi {
namespace {

/// By General MIDI's families of eight programs.
InstrumentPreset presetFor(int program) {
    using enum InstrumentPreset;
    static constexpr std::array families{Piano, Bell,  Organ, Pluck,   Bass,    Strings, Strings, Brass,
                                         Pulse, Flute, Lead,  Strings, Strings, Pluck,   Bell,    Pluck};
    const bool isSynthBass = program == 38 || program == 39;
    const bool isPluckedString = program >= 45 && program <= 47;
    return isSynthBass ? GrowlBass : isPluckedString ? Pluck : families[program / 8];
}

/// By General MIDI's map of percussion.
KitDrum drumFor(int key) {
    using enum KitDrum;
    static const std::map<int, KitDrum> drums{
        {35, Kick},    {36, Kick},    {37, Clap},    {38, Snare},   {39, Clap},    {40, Snare},   {41, LowTom},
        {43, LowTom},  {45, LowTom},  {46, OpenHat}, {47, HighTom}, {48, HighTom}, {49, Crash},   {50, HighTom},
        {51, OpenHat}, {52, Crash},   {55, Crash},   {57, Crash},   {59, OpenHat}, {60, HighTom}, {61, LowTom},
        {62, HighTom}, {63, HighTom}, {64, LowTom},  {65, HighTom}, {66, LowTom}};
    return drums.contains(key) ? drums.at(key) : Hat;
}

void chooseMetre(const Song& song, Tune& tune) {
    double tempo = song.tempo * song.beatValue / 4;
    int beats = song.beatsInBar;
    // Six eighths are felt as two beats.
    const bool isCompound = song.beatValue >= 8 && beats % 3 == 0;
    tempo /= isCompound ? 3 : 1;
    beats /= isCompound ? 3 : 1;
    while (tempo > 400)
        tempo /= 2;
    while (tempo < 20)
        tempo *= 2;
    tune.tempo = std::round(tempo * 1000) / 1000;
    tune.beats = beats <= 16 ? beats : 4;

    constexpr double unheardSeconds = 0.012;
    for (const int steps : {isCompound ? 6 : 4, 6, 8, 12, 24}) {
        tune.steps = steps;
        const auto isOff = [&](const Song::Note& note) {
            return std::fabs(std::remainder(note.start, tune.stepSeconds())) > unheardSeconds;
        };
        if (std::ranges::count_if(song.notes, isOff) <= std::ssize(song.notes) / 100)
            return;
    }
}

/// Gives each channel's voice.
std::array<int, channelCount> addVoices(const Song& song, Tune& tune) {
    std::array<int, channelCount> voices{};
    for (int number = 0; number < channelCount; ++number) {
        const std::optional<Song::Channel>& channel = song.channels[number];
        if (!channel)
            continue;
        const InstrumentPreset preset = presetFor(channel->program);
        const bool sharesName = std::ranges::count_if(song.channels, [&](const auto& other) {
                                    return other && other->name == channel->name;
                                }) > 1;
        std::string name = !channel->name.empty() && !sharesName ? channel->name
                           : number == drumChannel               ? "drums"
                                                                 : foldCase(titleOf(preset).english);
        while (std::ranges::count(tune.voices, name, &Tune::Voice::name) > 0)
            name += ' ' + std::to_string(number + 1);
        Tune::Voice voice{.name = name, .pan = std::round(channel->pan * 100) / 100};
        if (number == drumChannel)
            voice.drums = drumKit();
        else
            voice.instrument = instrumentOf(preset);
        voices[number] = static_cast<int>(tune.voices.size());
        tune.voices.push_back(std::move(voice));
    }
    return voices;
}

/// The last note may ring on into a bar that is otherwise empty, which would put a gap in the loop.
double barsOf(const Song& song, const Tune& tune) {
    const double barSeconds = tune.stepSeconds() * tune.stepsInBar();
    const double lastEnd = std::ranges::max(song.notes, {}, &Song::Note::end).end;
    const double lastStart = song.notes.back().start + tune.stepSeconds() / 2;
    return std::max(std::ceil(lastEnd / barSeconds - 0.25), std::floor(lastStart / barSeconds) + 1);
}

/// Patterns that are alike become one.
void addToOrder(Tune::Pattern pattern, Tune& tune) {
    std::ranges::sort(pattern.notes);
    const auto place = [](const Tune::Note& note) { return std::tie(note.step, note.voice, note.key); };
    pattern.notes.erase(std::ranges::unique(pattern.notes, {}, place).begin(), pattern.notes.end());
    const auto same = std::ranges::find_if(tune.patterns, [&](const Tune::Pattern& other) {
        return other.bars == pattern.bars && other.notes == pattern.notes && other.markers == pattern.markers;
    });
    tune.order.push_back(static_cast<int>(same - tune.patterns.begin()));
    pattern.name = std::to_string(tune.patterns.size() + 1);
    if (same == tune.patterns.end())
        tune.patterns.push_back(std::move(pattern));
}

} // namespace

Result<Tune> toTune(const Song& song) {
    if (song.notes.empty())
        return fail("the MIDI file has no notes"_msg);
    if (song.notes.size() + song.markers.size() > limits::tuneNotes)
        return fail("the tune has more than the limit of %1 notes and markers"_msg(limits::tuneNotes));
    Tune tune{.scale = Tune::Scale::Chromatic};
    chooseMetre(song, tune);
    const int patternBars = tune.steps > 8 ? 2 : 4;
    const std::size_t mostBars = (limits::tunePatterns - 1) * patternBars;
    if (barsOf(song, tune) > static_cast<double>(mostBars))
        return fail("the MIDI file is longer than the limit of %1 bars"_msg(mostBars));
    const int bars = static_cast<int>(barsOf(song, tune));
    const auto stepAt = [&](double seconds) {
        return static_cast<int>(std::min(std::round(seconds / tune.stepSeconds()), 1e9));
    };
    const int markedBar = (stepAt(song.loopStart.value_or(0)) + tune.stepsInBar() / 2) / tune.stepsInBar();
    const int loopBar = markedBar < bars ? markedBar : 0;

    std::map<int, Tune::Pattern> byStart;
    for (int bar = 0; bar < bars;) {
        const int length = std::min(patternBars, (bar < loopBar ? loopBar : bars) - bar);
        tune.loop = bar == loopBar ? static_cast<int>(byStart.size()) : tune.loop;
        byStart[bar * tune.stepsInBar()].bars = length;
        bar += length;
    }
    const std::array voices = addVoices(song, tune);
    const double loudest = std::max(std::ranges::max(song.notes, {}, &Song::Note::loudness).loudness, 0.01);
    for (const Song::Note& note : song.notes) {
        const int step = stepAt(note.start);
        auto& [start, pattern] = *std::prev(byStart.upper_bound(step));
        const bool isDrum = note.channel == drumChannel;
        const int percent = 5 * static_cast<int>(std::lround(20 * note.loudness / loudest));
        if (percent > 0)
            pattern.notes.push_back(
                {std::min(step - start, tune.stepsIn(pattern) - 1), voices[note.channel],
                 isDrum ? static_cast<int>(drumFor(note.key)) : note.key,
                 isDrum ? 1 : std::clamp(stepAt(note.end) - step, 1, limits::patternBars * tune.stepsInBar()),
                 percent});
    }
    for (const Song::Marker& marker : song.markers) {
        auto& [start, pattern] = *std::prev(byStart.upper_bound(stepAt(marker.time)));
        if (stepAt(marker.time) - start < tune.stepsIn(pattern))
            pattern.markers.push_back({stepAt(marker.time) - start, marker.text});
    }
    for (auto& [start, pattern] : byStart)
        addToOrder(std::move(pattern), tune);
    return tune;
}

} // namespace footlight::midi
