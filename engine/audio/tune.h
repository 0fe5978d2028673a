#pragma once

#include "engine/audio/instrument.h"

namespace footlight {

/// Music for the synthesiser. Time is counted in steps, of which a beat has `steps` and a bar has `beats` beats.
struct Tune {
    struct Drum {
        std::string name{};
        Instrument instrument{};

        friend bool operator==(const Drum&, const Drum&) = default;
    };
    struct Voice {
        std::string name{};
        Instrument instrument{};
        std::vector<Drum> drums{}; ///< If it has any, its notes play those.
        double volume = 1;
        double pan = 0;

        friend bool operator==(const Voice&, const Voice&) = default;
    };
    struct Note {
        int step = 0; ///< From the start of its pattern.
        int voice = 0;
        int key = 0; ///< As in MIDI, or the index of a drum.
        int length = 1;
        int percent = 100; ///< Of its voice's volume.

        friend auto operator<=>(const Note&, const Note&) = default;
    };
    struct Marker {
        int step = 0;
        std::string message{};

        friend bool operator==(const Marker&, const Marker&) = default;
    };
    struct Pattern {
        std::string name{};
        int bars = 2;
        std::vector<Note> notes{}; ///< Sorted.
        std::vector<Marker> markers{};

        friend bool operator==(const Pattern&, const Pattern&) = default;
    };
    /// A step within an entry of the order.
    struct Position {
        int entry = 0;
        int step = 0;
    };

    static constexpr int highestKey = 127;
    static constexpr std::array<std::string_view, 12> keyNames{"C",  "C#", "D",  "D#", "E",  "F",
                                                               "F#", "G",  "G#", "A",  "A#", "B"};
    enum class Scale : std::uint8_t {
        Major,
        Minor,
        Pentatonic,
        MinorPentatonic,
        Blues,
        Dorian,
        HarmonicMinor,
        Chromatic
    };
    static constexpr std::array<std::string_view, 8> scaleNames{"major", "minor",  "pentatonic",     "minor_pentatonic",
                                                                "blues", "dorian", "harmonic_minor", "chromatic"};

    double tempo = 120;
    double swing = 0;
    int beats = 4;
    int steps = 4;
    int root = 0; ///< With the scale, it says which keys the editor offers.
    Scale scale = Scale::Major;
    std::vector<Voice> voices{};
    std::vector<Pattern> patterns{};
    std::vector<int> order{}; ///< Indices of patterns. It is never empty.
    int loop = 0;             ///< The entry of the order from which it repeats.

    int stepsInBar() const { return beats * steps; }
    int stepsIn(const Pattern& pattern) const { return pattern.bars * stepsInBar(); }
    const Pattern& patternAt(int entry) const { return patterns[order[entry]]; }
    /// The step at which an entry of the order begins. For one past the last, that is the tune's length.
    int startOf(int entry) const;
    int length() const { return startOf(static_cast<int>(order.size())); }

    // These count steps from the tune's start, and on through its repeats.
    double stepSeconds() const { return 60 / (tempo * steps); }
    /// With swing.
    double secondsAt(std::int64_t step) const;
    Position positionOf(std::int64_t step) const;

    friend bool operator==(const Tune&, const Tune&) = default;
};

} // namespace footlight
