#include "engine/project/sound/sound_loading.h"

#include "engine/project/asset_cache.h"
#include "engine/project/sound/sound_json.h"

namespace footlight {
namespace {

Result<RecordedSound> loadRecording(const Item& sound, AssetCache& cache) {
    const Result<SharedAudioFile> file = cache.audioFile(sound.content);
    if (!file)
        return fail(file.error().in(sound.path));
    return withSettings(*file, readRecordingSettings(sound.json()));
}

std::vector<Instrument*> instrumentsOf(Sound& sound) {
    std::vector<Instrument*> instruments;
    if (auto* effect = std::get_if<Instrument>(&sound.content))
        instruments.push_back(effect);
    if (auto* tune = std::get_if<Tune>(&sound.content)) {
        for (Tune::Voice& voice : tune->voices) {
            instruments.push_back(&voice.instrument);
            for (Tune::Drum& drum : voice.drums)
                instruments.push_back(&drum.instrument);
        }
    }
    return instruments;
}

void addFiles(const Item& sound, std::vector<SharedFile>& files) {
    files.push_back(sound.content);
    if (sound.source)
        files.push_back(sound.source->content());
}

} // namespace

Result<> checkSoundRole(const Item& sound) {
    const bool isSynthesised = sound.json().member(effectKey) || sound.json().member(tuneKey);
    if (!sound.json() || isSynthesised != isRecording(sound))
        return {};
    return fail(Diagnostic{isSynthesised
                               ? "gives the same name as %1; rename or remove one of them"_msg(sound.path)
                               : "holds no 'effect' or 'tune', and no recording of its name stands beside it"_msg,
                           {sound.source->path()}});
}

Result<const Item*> findSample(const Project& project, std::string_view name) {
    const Item* sample = project.find(FileKind::Sound, name);
    if (!sample)
        return fail("unknown sound '%1'"_msg(name));
    if (!isRecording(*sample))
        return fail("a sample must be a recording, and '%1' is an effect or a tune"_msg(name));
    return sample;
}

std::vector<SharedFile> filesOfSound(const Project& project, const Item& sound) {
    std::vector<SharedFile> files;
    addFiles(sound, files);
    for (const Json* name : samplesNamedIn(sound.json())) {
        if (const Result<const Item*> sample = findSample(project, name->text))
            addFiles(**sample, files);
    }
    return files;
}

Result<Sound> loadSound(const Project& project, const Item& sound, AssetCache& cache) {
    if (sound.source && !sound.source->diagnostics().empty())
        return fail(sound.source->diagnostics().front());
    if (const Result<> fits = checkSoundRole(sound); !fits)
        return fail(fits.error());
    if (isRecording(sound))
        return loadRecording(sound, cache).map([](RecordedSound recording) { return Sound{std::move(recording)}; });
    const Json& json = sound.json();
    Sound made = json[tuneKey] ? Sound{*readTune(json[tuneKey])} : Sound{readInstrument(json[effectKey])};
    if (const Result<> loaded = loadSamples(made, project, cache); !loaded)
        return fail(loaded.error().place.file.empty() ? loaded.error().in(sound.path) : loaded.error());
    return made;
}

Result<> loadSamples(Sound& sound, const Project& project, AssetCache& cache) {
    for (Instrument* instrument : instrumentsOf(sound)) {
        instrument->sample = {};
        if (instrument->sampleName.empty())
            continue;
        const Result<RecordedSound> sample =
            findSample(project, instrument->sampleName).and_then([&](const Item* item) {
                return loadRecording(*item, cache);
            });
        if (!sample)
            return fail(sample.error());
        instrument->sample = *sample;
    }
    return {};
}

} // namespace footlight
