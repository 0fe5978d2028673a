#include "engine/project/sound/note_text.h"
#include "engine/project/sound/sound_json.h"

namespace footlight {
namespace {

void setUnlessUsual(Json& object, std::string_view key, double value, double usual) {
    if (value != usual)
        object.set(key, Json::ofNumber(value));
}

void setUnlessEmpty(Json& object, std::string_view key, Json container) {
    if (!container.items.empty())
        object.set(key, std::move(container));
}

Json listOf(std::span<const double> numbers) {
    Json list = Json::list();
    for (const double number : numbers)
        list.items.push_back(Json::ofNumber(number));
    return list;
}

Json voiceJson(const Tune::Voice& voice) {
    Json json = Json::object();
    json.set("name", Json::ofText(voice.name));
    setUnlessUsual(json, "volume", voice.volume, 1);
    setUnlessUsual(json, "pan", voice.pan, 0);
    if (voice.drums.empty())
        json.set("instrument", toJson(voice.instrument));
    Json drums = Json::object();
    for (const Tune::Drum& drum : voice.drums)
        drums.set(drum.name, toJson(drum.instrument));
    setUnlessEmpty(json, "drums", std::move(drums));
    return json;
}

Json patternJson(const Tune& tune, const Tune::Pattern& pattern) {
    Json json = Json::object();
    json.set("name", Json::ofText(pattern.name));
    json.set("bars", Json::ofNumber(pattern.bars));
    Json notes = Json::object();
    for (int voice = 0; voice < std::ssize(tune.voices); ++voice)
        setUnlessEmpty(notes, tune.voices[voice].name, notesJson(tune, voice, pattern));
    json.set("notes", std::move(notes));
    Json markers = Json::list();
    for (const Tune::Marker& marker : pattern.markers) {
        Json& added = markers.items.emplace_back(Json::object());
        added.set("step", Json::ofNumber(marker.step));
        added.set("send", Json::ofText(marker.message));
    }
    setUnlessEmpty(json, "markers", std::move(markers));
    return json;
}

} // namespace

Json toJson(const RecordingSettings& settings) {
    Json json = Json::object();
    setUnlessUsual(json, "start", settings.start, 0);
    for (const auto& [key, seconds] :
         {std::pair{"end", settings.end}, {"loop_start", settings.loopStart}, {"loop_end", settings.loopEnd}}) {
        if (seconds)
            json.set(key, Json::ofNumber(*seconds));
    }
    setUnlessUsual(json, "gain", settings.gain, 0);
    return json;
}

Json toJson(const Instrument& instrument) {
    const Instrument usual;
    Json json = Json::object();
    if (instrument.sampleName.empty())
        json.set("wave", Json::ofText(Instrument::waveNames[static_cast<std::size_t>(instrument.wave)]));
    else
        json.set("sample", Json::ofText(instrument.sampleName));
    for (const auto& [key, value] : instrumentNumbers())
        setUnlessUsual(json, key, instrument.*value, usual.*value);
    if (instrument.pitchCurve != usual.pitchCurve)
        json.set("pitch_curve", listOf(instrument.pitchCurve));
    if (instrument.stepped)
        json.set("stepped", Json::ofBoolean(true));
    setUnlessUsual(json, "repeats", instrument.repeats, usual.repeats);
    if (instrument.volumeCurve != usual.volumeCurve)
        json.set("volume_curve", listOf(instrument.volumeCurve));
    return json;
}

Json toJson(const Tune& tune) {
    const Tune usual;
    Json json = Json::object();
    json.set("tempo", Json::ofNumber(tune.tempo));
    setUnlessUsual(json, "swing", tune.swing, usual.swing);
    setUnlessUsual(json, "beats", tune.beats, usual.beats);
    setUnlessUsual(json, "steps", tune.steps, usual.steps);
    json.set("key", Json::ofText(Tune::keyNames[tune.root]));
    json.set("scale", Json::ofText(Tune::scaleNames[static_cast<std::size_t>(tune.scale)]));
    Json voices = Json::list();
    for (const Tune::Voice& voice : tune.voices)
        voices.items.push_back(voiceJson(voice));
    json.set("voices", std::move(voices));
    Json patterns = Json::list();
    for (const Tune::Pattern& pattern : tune.patterns)
        patterns.items.push_back(patternJson(tune, pattern));
    json.set("patterns", std::move(patterns));
    Json order = Json::list();
    for (const int pattern : tune.order)
        order.items.push_back(Json::ofText(tune.patterns[pattern].name));
    json.set("order", std::move(order));
    setUnlessUsual(json, "loop", tune.loop, 0);
    return json;
}

} // namespace footlight
