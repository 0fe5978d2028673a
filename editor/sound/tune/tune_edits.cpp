#include "editor/sound/tune/tune_edits.h"

#include "editor/document/items.h"
#include "editor/formats/instrument_presets.h"
#include "engine/base/limits.h"

namespace footlight::sound {
namespace {

constexpr int octave = 12;

/// Semitones above the root.
const std::vector<int>& degreesOf(Tune::Scale scale) {
    static const std::array<std::vector<int>, Tune::scaleNames.size()> degrees{{
        {0, 2, 4, 5, 7, 9, 11},
        {0, 2, 3, 5, 7, 8, 10},
        {0, 2, 4, 7, 9},
        {0, 3, 5, 7, 10},
        {0, 3, 5, 6, 7, 10},
        {0, 2, 3, 5, 7, 9, 10},
        {0, 2, 3, 5, 7, 8, 11},
        {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
    }};
    return degrees[static_cast<std::size_t>(scale)];
}

int aboveRoot(const Tune& tune, int key) {
    return (key - tune.root + octave) % octave;
}

int movedToScale(int semitones, const std::vector<int>& from, const std::vector<int>& to) {
    const auto degree = std::ranges::find(from, semitones);
    if (degree == from.end())
        return semitones;
    if (from.size() == to.size())
        return to[degree - from.begin()];
    return std::ranges::min(to, {}, [&](int candidate) { return std::abs(candidate - semitones); });
}

/// Notes that have come to lie on one another become one.
void tidy(Notes& notes) {
    std::ranges::sort(notes);
    const auto place = [](const Tune::Note& note) { return std::tie(note.step, note.voice, note.key); };
    notes.erase(std::ranges::unique(notes, {}, place).begin(), notes.end());
}

} // namespace

Tune emptyTune() {
    using enum InstrumentPreset;
    return {.voices = {{"melody", instrumentOf(Lead)},
                       {"chords", instrumentOf(Pluck), {}, 0.7, 0.3},
                       {"pad", instrumentOf(Strings), {}, 0.7, -0.3},
                       {"bass", instrumentOf(Bass)},
                       {.name = "drums", .drums = drumKit(), .volume = 0.8}},
            .patterns = {{"A"}},
            .order = {0}};
}

Tune tuneWithBacking() {
    constexpr int bass = 3;
    constexpr int drums = 4;
    constexpr std::array bassLine{48, 43, 45, 41};
    Tune tune = emptyTune();
    Notes& notes = tune.patterns[0].notes;
    for (int step = 0; step < tune.length(); step += 2) {
        const KitDrum drum = step % 8 == 0 ? KitDrum::Kick : step % 8 == 4 ? KitDrum::Snare : KitDrum::Hat;
        notes.push_back({step, drums, static_cast<int>(drum)});
        if (step % 4 == 0)
            notes.push_back({step, bass, bassLine[step / 8], 3});
    }
    tidy(notes);
    return tune;
}

bool isInScale(const Tune& tune, int key) {
    return std::ranges::binary_search(degreesOf(tune.scale), aboveRoot(tune, key));
}

int keyOfDegree(const Tune& tune, int inOctave, int degree) {
    const std::vector<int>& degrees = degreesOf(tune.scale);
    const auto count = static_cast<int>(degrees.size());
    return octave * (inOctave + 1 + degree / count) + tune.root + degrees[degree % count];
}

void setScale(Tune& tune, int root, Tune::Scale scale, bool movesNotes) {
    const int shift = (root - tune.root + octave + 5) % octave - 5;
    for (Tune::Pattern& pattern : tune.patterns) {
        for (Tune::Note& note : pattern.notes) {
            if (!movesNotes || !tune.voices[note.voice].drums.empty())
                continue;
            const int semitones = aboveRoot(tune, note.key);
            const int key =
                note.key + shift + movedToScale(semitones, degreesOf(tune.scale), degreesOf(scale)) - semitones;
            note.key = key < 0 ? key + octave : key > Tune::highestKey ? key - octave : key;
        }
        tidy(pattern.notes);
    }
    tune.root = root;
    tune.scale = scale;
}

Result<> setMetre(Tune& tune, int beats, int steps) {
    Tune changed = tune;
    changed.beats = beats;
    changed.steps = steps;
    const auto rescaled = [&](int step) { return (step * steps + tune.steps / 2) / tune.steps; };
    for (Tune::Pattern& pattern : changed.patterns) {
        const int last = rescaled(tune.stepsIn(pattern)) - 1;
        for (Tune::Note& note : pattern.notes) {
            note.step = std::min(rescaled(note.step), last);
            note.length = std::max(rescaled(note.length), 1);
        }
        for (Tune::Marker& marker : pattern.markers)
            marker.step = std::min(rescaled(marker.step), last);
        tidy(pattern.notes);
        pattern.bars = std::max(pattern.bars, barsNeeded(changed, pattern));
        if (pattern.bars > limits::patternBars)
            return fail(
                "the pattern '%1' would be longer than the limit of %2 bars"_msg(pattern.name, limits::patternBars));
    }
    tune = std::move(changed);
    return {};
}

Notes notesOf(const Tune::Pattern& pattern, int voice) {
    Notes notes;
    std::ranges::copy_if(pattern.notes, std::back_inserter(notes),
                         [&](const Tune::Note& note) { return note.voice == voice; });
    return notes;
}

void setNotes(Tune::Pattern& pattern, int voice, const Notes& notes) {
    std::erase_if(pattern.notes, [&](const Tune::Note& note) { return note.voice == voice; });
    pattern.notes.insert(pattern.notes.end(), notes.begin(), notes.end());
    tidy(pattern.notes);
}

Notes withPlaced(Notes others, const Notes& placed) {
    for (const Tune::Note& note : placed) {
        std::erase_if(others, [&](const Tune::Note& other) {
            return other.key == note.key && other.step >= note.step && other.step < note.step + note.length;
        });
        for (Tune::Note& other : others) {
            if (other.key == note.key && other.step < note.step)
                other.length = std::min(other.length, note.step - other.step);
        }
        others.push_back(note);
    }
    return others;
}

int barsNeeded(const Tune& tune, const Tune::Pattern& pattern) {
    int last = 0;
    for (const Tune::Note& note : pattern.notes)
        last = std::max(last, note.step);
    for (const Tune::Marker& marker : pattern.markers)
        last = std::max(last, marker.step);
    return last / tune.stepsInBar() + 1;
}

void addVoice(Tune& tune, Tune::Voice voice) {
    voice.name = freeName(voice.name, [&](const std::string& name) {
        return std::ranges::count(tune.voices, name, &Tune::Voice::name) > 0;
    });
    tune.voices.push_back(std::move(voice));
}

void removeVoice(Tune& tune, int voice) {
    tune.voices.erase(tune.voices.begin() + voice);
    for (Tune::Pattern& pattern : tune.patterns) {
        setNotes(pattern, voice, {});
        for (Tune::Note& note : pattern.notes)
            note.voice -= note.voice > voice ? 1 : 0;
    }
}

void addPattern(Tune& tune, int entry, Tune::Pattern pattern) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(tune.patterns, name, &Tune::Pattern::name) > 0;
    };
    std::string letter = "A";
    while (letter != "Z" && isTaken(letter))
        ++letter[0];
    pattern.name = freeName(letter, isTaken);
    tune.patterns.push_back(std::move(pattern));
    insertEntry(tune, entry, static_cast<int>(tune.patterns.size()) - 1);
}

void insertEntry(Tune& tune, int entry, int pattern) {
    tune.order.insert(tune.order.begin() + entry, pattern);
    tune.loop += entry <= tune.loop ? 1 : 0;
}

void removeEntry(Tune& tune, int entry) {
    const int pattern = tune.order[entry];
    tune.order.erase(tune.order.begin() + entry);
    tune.loop = std::min(tune.loop - (entry < tune.loop ? 1 : 0), static_cast<int>(tune.order.size()) - 1);
    if (std::ranges::count(tune.order, pattern) > 0)
        return;
    tune.patterns.erase(tune.patterns.begin() + pattern);
    for (int& other : tune.order)
        other -= other > pattern ? 1 : 0;
}

void moveEntry(Tune& tune, int from, int to) {
    const int pattern = tune.order[from];
    tune.order.erase(tune.order.begin() + from);
    tune.order.insert(tune.order.begin() + to, pattern);
}

} // namespace footlight::sound
