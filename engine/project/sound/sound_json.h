#pragma once

#include "engine/audio/tune.h"
#include "engine/project/project.h"

/// A sound's JSON file: an effect, a tune, or the settings of the recording of the same name.
/// What is read must have passed its schema. A diagnostic has a span but no file or line.
namespace footlight {

inline constexpr const char* effectKey = "effect";
inline constexpr const char* tuneKey = "tune";

inline bool isRecording(const Item& sound) {
    return !sound.source || sound.source->path() != sound.path;
}

/// In seconds from the start of the file, and decibels.
struct RecordingSettings {
    double start = 0;
    std::optional<double> end{};
    std::optional<double> loopStart{};
    std::optional<double> loopEnd{};
    double gain = 0;

    friend bool operator==(const RecordingSettings&, const RecordingSettings&) = default;
};

/// One of an instrument's plain numbers, with its key in a file.
struct InstrumentNumber {
    const char* key;
    double Instrument::* value;
};
std::span<const InstrumentNumber> instrumentNumbers();

RecordingSettings readRecordingSettings(const Json& file);
/// Times are kept within the file. Loop points that are not set are those of its tags.
RecordedSound withSettings(SharedAudioFile file, const RecordingSettings& settings);

// These name samples, but do not load them.
Instrument readInstrument(const Json& json);
Result<Tune> readTune(const Json& json);

/// What is wrong with the file that its schema cannot see.
Result<> checkSoundJson(const Json& file);
/// The values that name samples.
std::vector<const Json*> samplesNamedIn(const Json& file);
/// The values that name its markers' messages.
std::vector<const Json*> messagesNamedIn(const Json& file);

// These leave out what is as usual.
Json toJson(const RecordingSettings& settings);
Json toJson(const Instrument& instrument);
Json toJson(const Tune& tune);

} // namespace footlight
