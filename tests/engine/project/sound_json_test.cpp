#include "engine/audio/sound.h"
#include "engine/audio/wav.h"
#include "engine/base/maths.h"
#include "engine/project/asset_cache.h"
#include "engine/project/package.h"
#include "engine/project/schema.h"
#include "engine/project/sound/sound_json.h"
#include "tests/support/test.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* handWritten =
    R"({"beats": 1, "voices": [{"name": "v"}], "patterns": [{"name": "p", "notes": {"v": )"
    R"(["c4+Eb4@50  - . F#-1", "- Bb3:9"]}}]})";

Json usualValuesOf(std::string_view title) {
    Json json = Json::object();
    for (const Field& field : objectSchema(title).fields) {
        if (!field.defaultJson.empty())
            json.set(field.key, valueOf(parseJson(field.defaultJson)));
    }
    return json;
}

SharedFile secondOfWav(std::optional<FrameRange> loop = {}) {
    return fileInMemory(share(wav::encode({8000, 1, std::vector<std::int16_t>(8000)}, loop)));
}

Tune randomTune(Random& random) {
    const auto below = [&](int count) { return static_cast<int>(random.below(count)); };
    Tune tune{
        .beats = 1 + below(4), .steps = 1 + below(4), .patterns = {{"a", 1 + below(3)}}, .order = {0, 0}, .loop = 1};
    tune.voices = {{.name = "note", .pan = -0.5}, {.name = "kit", .drums = {{"kick", {.hertz = 50}}, {"C4"}}}};
    for (int count = below(12); count > 0; --count) {
        const int voice = below(2);
        tune.patterns[0].notes.push_back({below(tune.stepsIn(tune.patterns[0])), voice, below(voice == 0 ? 128 : 2),
                                          1 + below(6), below(2) == 0 ? 100 : 1 + below(100)});
    }
    std::ranges::sort(tune.patterns[0].notes);
    return tune;
}

} // namespace

class SoundJsonTest : public QObject {
    Q_OBJECT

private slots:
    void theSchemaTellsTheTrueDefaults() {
        QVERIFY(readInstrument(usualValuesOf("instrument")) == Instrument());
        QVERIFY(readRecordingSettings(usualValuesOf("sound")) == RecordingSettings());
        Json tune = usualValuesOf("tune");
        tune.set("voices", Json::list({usualValuesOf("voice")}));
        tune.set("patterns", Json::list({usualValuesOf("pattern")}));
        QVERIFY(valueOf(readTune(tune)) == (Tune{.voices = {{}}, .patterns = {{}}, .order = {0}}));
    }

    void notesAreReadAsTheManualSays() {
        const Tune tune = valueOf(readTune(valueOf(parseJson(handWritten))));
        const std::vector<Tune::Note> wanted{{0, 0, 60, 2}, {0, 0, 63, 2, 50}, {3, 0, 6, 2}, {5, 0, 58, 9}};
        QVERIFY(tune.patterns[0].notes == wanted);
    }

    void anyTuneIsReadAsItWasWritten() {
        Random random(5);
        for (int i = 0; i < 300; ++i) {
            const Tune tune = randomTune(random);
            const std::string text = R"({"tune": )" + toJsonText(toJson(tune)) + '}';
            const SourceFile file("sounds/a.json", fileInMemory(share(text)), FileKind::Sound);
            QVERIFY2(file.diagnostics().empty() && valueOf(readTune(file.root()["tune"])) == tune, text.c_str());
        }
    }

    void settingsGoBeforeTagsAndStayWithinTheFile() {
        AssetCache cache;
        const auto recorded = [&](const char* settings) {
            const Project project({{"sounds/a.wav", secondOfWav(FrameRange{800, 4000})},
                                   {"sounds/A.json", fileInMemory(share(settings))}});
            return std::get<RecordedSound>(valueOf(cache.sound(project, *project.find(FileKind::Sound, "a")))->content);
        };
        QVERIFY(recorded("{}").loop == (FrameRange{800, 4000}));
        QVERIFY(recorded(R"({"loop_start": 0.25, "end": 0.4})").loop == (FrameRange{2000, 3200}));
        QVERIFY(recorded(R"({"start": 0.75, "end": 99})").trim == (FrameRange{6000, 8000}));
        QVERIFY(!recorded(R"({"start": 0.75})").loop);
        QVERIFY(std::fabs(recorded(R"({"gain": -20})").gain - 0.1) < 1e-6);
    }

    void aSoundIsMadeAgainWhenItsSampleChanges() {
        AssetCache cache;
        const Project first({{"sounds/a.json", fileInMemory(share(R"({"effect": {"sample": "b"}})"))},
                             {"sounds/b.wav", secondOfWav()}});
        const auto load = [&](const Project& project) {
            return valueOf(cache.sound(project, project.items(FileKind::Sound)[0]));
        };
        const SharedSound before = load(first);
        QVERIFY(load(first) == before);
        const SharedSound after = load(first.with({{"sounds/b.json", fileInMemory(share(R"({"start": 0.5})"))}}));
        QCOMPARE(std::get<Instrument>(after->content).sample.trim.begin, 4000U);
        QVERIFY(std::get<Instrument>(after->content).sample.file == std::get<Instrument>(before->content).sample.file);
    }

    void aLongWavIsPlayedWhereItLiesInAPackage() {
        const SharedFile song = fileInMemory(share(wav::encode({8000, 1, std::vector<std::int16_t>(600'000, 7)})));
        Bytes bytes = valueOf(writePackage({{"game.json", fileInMemory(share("{}"))}, {"sounds/song.wav", song}}));
        const SharedBytes package = share(bytes);
        const SharedAudioFile audio =
            valueOf(AssetCache().audioFile(valueOf(openPackage(package)).at("sounds/song.wav")));
        QVERIFY(audio->frames == 600'000 && audio->wav->data() > package->data() &&
                &audio->wav->back() < &package->back());
        bytes[bytes.size() / 2] ^= 1;
        VERIFY_CONTAINS(errorOf(valueOf(openPackage(share(bytes))).at("sounds/song.wav")->hold()),
                        "damaged in the package");
    }
};

FOOTLIGHT_TEST(SoundJsonTest)
#include "sound_json_test.moc"
