#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

#include <array>
#include <optional>

/// Standard MIDI Files 1.0, also within RIFF.
namespace footlight::midi {

inline constexpr int channelCount = 16;
inline constexpr int drumChannel = 9;

/// Times are in seconds, with the changes of tempo worked in.
struct Song {
    struct Note {
        double start = 0;
        double end = 0; ///< The sustain pedal has had its effect.
        int channel = 0;
        int key = 0;
        double loudness = 1; ///< From 0 to 1: its velocity, and its channel's volume and expression.
    };
    /// As it is at its first note.
    struct Channel {
        std::string name{};
        int program = 0;
        double pan = 0;
    };
    struct Marker {
        double time = 0;
        std::string text{};
    };

    std::vector<Note> notes{}; ///< In the order of their starts.
    std::array<std::optional<Channel>, channelCount> channels{};
    std::vector<Marker> markers{};
    std::optional<double> loopStart{};
    double tempo = 120; ///< In quarter notes a minute: the one that lasts longest.
    int beatsInBar = 4;
    int beatValue = 4; ///< 8 if a beat is an eighth note.
};

bool isMidi(ByteView start);
Result<Song> read(ByteView file);

} // namespace footlight::midi
