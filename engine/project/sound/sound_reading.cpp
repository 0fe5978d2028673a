#include "engine/base/limits.h"
#include "engine/project/sound/note_text.h"
#include "engine/project/sound/sound_json.h"

#include <algorithm>

namespace footlight {
namespace {

tl::unexpected<Diagnostic> faultAt(const Json& value, Message message) {
    const bool isLong = value.kind == Json::Kind::List || value.kind == Json::Kind::Object;
    return fail(
        Diagnostic{std::move(message), {.span = isLong ? Span{value.span.begin, value.span.begin + 1} : value.span}});
}

Result<> checkCount(const Json& list, std::size_t most) {
    if (list.items.size() > most)
        return faultAt(list, "'%1' has more than the limit of %2 items"_msg(list.key, most));
    return {};
}

/// 0 if it is none of them.
int indexIn(std::span<const std::string_view> names, const Json& name) {
    return static_cast<int>(static_cast<std::size_t>(std::ranges::find(names, name.textOr()) - names.begin()) %
                            names.size());
}

/// -1 if none has the name.
int indexNamed(const auto& things, std::string_view name) {
    const auto found = std::ranges::find_if(things, [&](const auto& thing) { return thing.name == name; });
    return found == things.end() ? -1 : static_cast<int>(found - things.begin());
}

void readCurve(const Json& list, std::vector<double>& curve) {
    if (!list.items.empty())
        curve.clear();
    for (const Json& point : list.items)
        curve.push_back(point.numberOr(0));
}

std::vector<const Json*> instrumentsIn(const Json& file) {
    std::vector<const Json*> found{&file[effectKey]};
    for (const Json& voice : file[tuneKey]["voices"].items) {
        found.push_back(&voice["instrument"]);
        for (const Json& drum : voice["drums"].items)
            found.push_back(&drum);
    }
    return found;
}

Result<> addVoice(const Json& json, Tune& tune) {
    const Json& name = json["name"];
    if (indexNamed(tune.voices, name.text) >= 0)
        return faultAt(name, "there is already a '%1'"_msg(name.text));
    Tune::Voice& voice = tune.voices.emplace_back(Tune::Voice{
        name.text, readInstrument(json["instrument"]), {}, json["volume"].numberOr(1), json["pan"].numberOr(0)});
    for (const Json& drum : json["drums"].items) {
        if (!isDrumName(drum.key))
            return fail(Diagnostic{"a drum's name must be one word, without any of + : @"_msg, {.span = drum.keySpan}});
        if (drum)
            voice.drums.push_back({drum.key, readInstrument(drum)});
    }
    return checkCount(json["drums"], limits::voiceDrums);
}

/// `events` counts the notes and markers of the tune so far.
Result<> addPattern(const Json& json, Tune& tune, std::size_t& events) {
    const Json& name = json["name"];
    if (indexNamed(tune.patterns, name.text) >= 0)
        return faultAt(name, "there is already a '%1'"_msg(name.text));
    Tune::Pattern pattern{name.text};
    pattern.bars = json["bars"].integerOr(pattern.bars);
    for (const Json& marker : json["markers"].items) {
        pattern.markers.push_back({marker["step"].integerOr(0), marker["send"].text});
        if (pattern.markers.back().step >= tune.stepsIn(pattern))
            return faultAt(marker["step"], "the pattern has steps from 0 to %1"_msg(tune.stepsIn(pattern) - 1));
    }
    events += pattern.markers.size();
    for (const Json& bars : json["notes"].items) {
        const int voice = indexNamed(tune.voices, bars.key);
        if (bars && voice < 0)
            return fail(Diagnostic{"the tune has no voice '%1'"_msg(bars.key), {.span = bars.keySpan}});
        if (Result<> read = bars ? readNotes(bars, tune, voice, pattern) : Result<>(); !read)
            return read;
        if (events + pattern.notes.size() > limits::tuneNotes)
            break;
    }
    events += pattern.notes.size();
    if (events > limits::tuneNotes)
        return faultAt(json, "the tune has more than the limit of %1 notes and markers"_msg(limits::tuneNotes));
    std::ranges::sort(pattern.notes);
    tune.patterns.push_back(std::move(pattern));
    return {};
}

Result<> readOrder(const Json& json, Tune& tune) {
    for (const Json& name : json["order"].items) {
        tune.order.push_back(indexNamed(tune.patterns, name.text));
        if (tune.order.back() < 0)
            return faultAt(name, "the tune has no pattern '%1'"_msg(name.text));
    }
    for (int pattern = 0; !json["order"] && pattern < std::ssize(tune.patterns); ++pattern)
        tune.order.push_back(pattern);
    if (tune.order.empty())
        return faultAt(json, "a tune must play at least one pattern"_msg);
    tune.loop = json["loop"].integerOr(0);
    if (tune.loop >= std::ssize(tune.order))
        return faultAt(json["loop"], "the order has entries from 0 to %1"_msg(tune.order.size() - 1));
    return {};
}

Result<> checkSettings(const Json& file) {
    const RecordingSettings settings = readRecordingSettings(file);
    if (settings.end && *settings.end <= settings.start)
        return faultAt(file["end"], "'%1' must be later than '%2'"_msg("end", "start"));
    if (settings.loopEnd && *settings.loopEnd <= settings.loopStart.value_or(0))
        return faultAt(file["loop_end"], "'%1' must be later than '%2'"_msg("loop_end", "loop_start"));
    if ((file[effectKey] || file[tuneKey]) && settings != RecordingSettings())
        return faultAt(file, "only a recording can be trimmed, or have a gain or loop points"_msg);
    return {};
}

} // namespace

std::span<const InstrumentNumber> instrumentNumbers() {
    static constexpr auto numbers = std::to_array<InstrumentNumber>({{"hertz", &Instrument::hertz},
                                                                     {"seconds", &Instrument::seconds},
                                                                     {"volume", &Instrument::volume},
                                                                     {"noise", &Instrument::noise},
                                                                     {"tone", &Instrument::tone},
                                                                     {"vibrato", &Instrument::vibrato},
                                                                     {"vibrato_rate", &Instrument::vibratoRate},
                                                                     {"release", &Instrument::release}});
    return numbers;
}

RecordingSettings readRecordingSettings(const Json& file) {
    const auto time = [&](const char* key) { return file[key] ? std::optional(file[key].number) : std::nullopt; };
    return {file["start"].numberOr(0), time("end"), time("loop_start"), time("loop_end"), file["gain"].numberOr(0)};
}

RecordedSound withSettings(SharedAudioFile file, const RecordingSettings& settings) {
    const auto frameAt = [&](std::optional<double> seconds, std::size_t otherwise) {
        return seconds ? static_cast<std::size_t>(std::min(*seconds * file->pcm.rate + 0.5, 1.0 * file->frames))
                       : otherwise;
    };
    RecordedSound sound{file, {frameAt(settings.start, 0), frameAt(settings.end, SIZE_MAX)}};
    sound.gain = static_cast<float>(gainOfDecibels(settings.gain));
    const FrameRange tagged = file->loop.value_or(FrameRange());
    const FrameRange loop{std::max(frameAt(settings.loopStart, tagged.begin), sound.trim.begin),
                          std::min({frameAt(settings.loopEnd, tagged.end), sound.trim.end, file->frames})};
    if ((file->loop || settings.loopStart || settings.loopEnd) && loop.begin < loop.end)
        sound.loop = loop;
    return sound;
}

Instrument readInstrument(const Json& json) {
    Instrument instrument{.wave = static_cast<Instrument::Wave>(indexIn(Instrument::waveNames, json["wave"])),
                          .sampleName = json["sample"].text,
                          .stepped = json["stepped"].booleanOr(false),
                          .repeats = json["repeats"].integerOr(1)};
    for (const auto& [key, value] : instrumentNumbers())
        instrument.*value = json[key].numberOr(instrument.*value);
    readCurve(json["pitch_curve"], instrument.pitchCurve);
    readCurve(json["volume_curve"], instrument.volumeCurve);
    return instrument;
}

Result<Tune> readTune(const Json& json) {
    Tune tune;
    tune.tempo = json["tempo"].numberOr(tune.tempo);
    tune.swing = json["swing"].numberOr(tune.swing);
    tune.beats = json["beats"].integerOr(tune.beats);
    tune.steps = json["steps"].integerOr(tune.steps);
    tune.root = indexIn(Tune::keyNames, json["key"]);
    tune.scale = static_cast<Tune::Scale>(indexIn(Tune::scaleNames, json["scale"]));
    Result<> read = checkCount(json["voices"], limits::tuneVoices);
    for (const char* key : {"patterns", "order"})
        read = read ? checkCount(json[key], limits::tunePatterns) : read;
    for (const Json& voice : json["voices"].items)
        read = read ? addVoice(voice, tune) : read;
    std::size_t events = 0;
    for (const Json& pattern : json["patterns"].items)
        read = read ? addPattern(pattern, tune, events) : read;
    read = read ? readOrder(json, tune) : read;
    if (!read)
        return fail(read.error());
    return tune;
}

Result<> checkSoundJson(const Json& file) {
    if (file[effectKey] && file[tuneKey])
        return faultAt(file[tuneKey], "a sound is an effect or a tune, and cannot be both"_msg);
    for (const Json* instrument : instrumentsIn(file)) {
        for (const char* key : {"pitch_curve", "volume_curve"}) {
            if (Result<> allowed = checkCount((*instrument)[key], limits::curvePoints); !allowed)
                return allowed;
        }
    }
    if (const Result<Tune> tune = file[tuneKey] ? readTune(file[tuneKey]) : Tune(); !tune)
        return fail(tune.error());
    return checkSettings(file);
}

std::vector<const Json*> samplesNamedIn(const Json& file) {
    std::vector<const Json*> names;
    for (const Json* instrument : instrumentsIn(file)) {
        if (const Json& name = (*instrument)["sample"]; name.is(Json::Kind::Text))
            names.push_back(&name);
    }
    return names;
}

std::vector<const Json*> messagesNamedIn(const Json& file) {
    std::vector<const Json*> names;
    for (const Json& pattern : file[tuneKey]["patterns"].items) {
        for (const Json& marker : pattern["markers"].items) {
            if (marker["send"])
                names.push_back(&marker["send"]);
        }
    }
    return names;
}

} // namespace footlight
