#include "editor/formats/midi_tune.h"
#include "editor/formats/sound_file.h"
#include "editor/formats/sound_rendering.h"
#include "editor/import/convert.h"
#include "engine/audio/wav.h"
#include "engine/base/byte_writer.h"
#include "engine/project/sound/sound_json.h"
#include "player/headless/sound_recorder.h"
#include "tests/support/games.h"

#include <ogg/ogg.h>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::test;

namespace {

/// 96 ticks are a quarter note.
Bytes midiOf(int format, const std::vector<const char*>& hexTracks) {
    Bytes file{'M', 'T',
               'h', 'd',
               0,   0,
               0,   6,
               0,   static_cast<std::uint8_t>(format),
               0,   static_cast<std::uint8_t>(hexTracks.size()),
               0,   96};
    ByteWriter(file).text("XFIH").zeros(4);
    for (const char* hex : hexTracks) {
        const QByteArray track = QByteArray::fromHex(hex) + QByteArray::fromHex("00ff2f00");
        ByteWriter(file).text("MTrk").zeros(3).u8(track.size()).text(track.toStdString());
    }
    return file;
}

Tune tuneOf(const Bytes& file) {
    return valueOf(midi::read(file).and_then(midi::toTune));
}

std::string notesOf(const Tune& tune, int pattern, const char* voice) {
    return toJsonText(toJson(tune)["patterns"][pattern]["notes"][voice]);
}

/// A ProTracker module of two patterns of 0.48 s. The second jumps back to its own start.
Bytes loopingModule() {
    Bytes file(1084 + 2 * 1024);
    file[43] = 16; // The first sample's length in words, its volume, and the length of its repeat.
    file[45] = 64;
    file[49] = 16;
    file[950] = 2;
    file[953] = 1;
    std::ranges::copy(std::string_view("M.K."), file.begin() + 1080);
    const auto put = [&](int pattern, int row, std::initializer_list<std::uint8_t> cell) {
        std::ranges::copy(cell, file.begin() + 1084 + 1024 * pattern + 16 * row);
    };
    put(0, 0, {1, 0xAC, 0x10, 0});
    put(0, 3, {0, 0, 0x0D, 0});
    put(1, 0, {0, 0xD6, 0x10, 0});
    put(1, 3, {0, 0, 0x0B, 1});
    for (int i = 0; i < 32; ++i)
        file.push_back(i < 16 ? 60 : -60);
    return file;
}

/// Puts other text of the same length in place of an Ogg file's comment, and mends its page's checksum.
SharedBytes withComment(Bytes file, std::string_view from, std::string_view to) {
    const std::size_t at = asText(file).find(from);
    std::ranges::copy(to, file.begin() + static_cast<long>(at));
    const std::size_t start = asText(file).rfind("OggS", at);
    const long header = 27 + file[start + 26];
    ogg_page page{&file[start], header, &file[start + header],
                  static_cast<long>(asText(file).find("OggS", at) - start) - header};
    ogg_page_checksum_set(&page);
    return share(std::move(file));
}

} // namespace

class MusicFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void midiBecomesVoicesPatternsAndMarkers() {
        const Tune tune = tuneOf(midiOf(
            1,
            {"00ff5103 0927c0  00ff5804 03021808  60ff0604 64726f70",
             "00ff0304 466cf674  00c049  00b00a00  00 903c7f  60 3c00  00 4040  00f00101  30 4000  30 90437f 8140 804300",
             "00 99247f 60 267f"}));
        QVERIFY(tune.tempo == 100 && tune.beats == 3 && tune.steps == 4 && tune.order.size() == 1);
        QVERIFY(tune.voices[0].pan == -1 && tune.voices[0].instrument.wave == Instrument::Wave::Triangle);
        QCOMPARE(notesOf(tune, 0, "Flöt"), R"(["C4 - - - E4@50 - . . G4 - - -", "- - - -"])");
        QCOMPARE(notesOf(tune, 0, "drums"), R"(["kick . . . snare"])");
        QVERIFY(tune.patterns[0].markers == (std::vector<Tune::Marker>{{4, "drop"}}));
    }

    void midiKeepsTripletsThePedalChangesOfTempoAndItsLoop() {
        QCOMPARE(tuneOf(midiOf(0, {"00 903c7f 20 3e7f 20 407f"})).steps, 6);
        QCOMPARE(notesOf(tuneOf(midiOf(0, {"00 b0407f 00 903c7f 18 3c00 48 b04000 60 4000"})), 0, "piano"),
                 R"(["C4 - - -"])");
        const Tune slowing = tuneOf(midiOf(0, {"00 903c7f 8300 3c00 00ff5103 0f4240 60 903e7f 30 3e00"}));
        QCOMPARE(notesOf(slowing, 0, "piano"), R"(["C4 - - - - - - - - - - - - - - -", ". . . . . . . . D4 - - -"])");
        const Tune looping = tuneOf(midiOf(0, {"00 903c7f 60 3c00 8220 b06f00 00 903e7f 60 3e00"}));
        QVERIFY(looping.loop == 1 && looping.startOf(1) == 16);
        QCOMPARE(notesOf(tuneOf(midiOf(2, {"00 903c7f 30 3c00", "00 903e7f 30 3e00"})), 0, "piano"),
                 R"(["C4 - D4 -"])");
    }

    void badMidiIsRefusedWithItsReason() {
        const Bytes whole = midiOf(0, {"00 903c7f 60 3c00"});
        for (std::size_t size = 0; size < whole.size(); ++size)
            QVERIFY(!midi::read(std::span(whole).first(size)));
        VERIFY_CONTAINS(errorOf(readSound(share(midiOf(0, {"00 3c7f"})))), "track 1 of the MIDI file is damaged");
        VERIFY_CONTAINS(errorOf(readSound(share(midiOf(0, {""})))), "no notes");
        VERIFY_CONTAINS(errorOf(readSound(share(midiOf(0, {"ffffff7f 903c7f"})))), "longer than the limit");
    }

    void trackerMusicKeepsItsLoop() {
        const Recorded music = valueOf(readSound(share(loopingModule()), ".mod"));
        constexpr std::size_t pattern = 48'000 * 48 / 100;
        QVERIFY(music.loop && music.loop->begin >= pattern && music.loop->end == music.pcm.frames());
        QCOMPARE(music.loop->end - music.loop->begin, pattern);
        QVERIFY(std::ranges::max(music.pcm.samples) > 1000);
        VERIFY_CONTAINS(errorOf(readSound(share("no music"), ".xm")), "not MOD, XM, S3M or IT");
    }

    void anOggsLoopTagsAreReadInTheirUsualForms() {
        const Bytes file =
            valueOf(encodeSound({8000, 1, std::vector<std::int16_t>(40'000, 99)}, ".ogg", FrameRange{10'000, 30'000}));
        const auto loopWith = [&](std::string_view from, std::string_view to) {
            return valueOf(loadAudioFile(withComment(file, from, to))).loop;
        };
        QVERIFY(loopWith("LOOPSTART", "loopStart") == (FrameRange{10'000, 30'000}));
        QVERIFY(loopWith("LOOPLENGTH=20000", "LOOP_END=0:02.50") == (FrameRange{10'000, 20'000}));
        QVERIFY(loopWith("LOOPLENGTH", "LOOPOTHERS") == (FrameRange{10'000, 40'000}));
        QVERIFY(!loopWith("LOOPSTART=10000", "LOOPSTART=99999"));
    }

    void anExportedTuneRepeatsExactlyAsItDoesInAGame() {
        for (const int loop : {0, 1}) {
            const SharedSound tune = shareSound(Tune{
                .tempo = 317,
                .voices = {{"v", {.vibrato = 1, .release = 0.4}}},
                .patterns = {{"a", 1, {{.step = 15, .key = 60}}}, {"b", 1, {{.step = 14, .key = 67, .length = 5}}}},
                .order = {0, 1},
                .loop = loop});
            const LoopedPcm made = valueOf(renderSound(tune));
            const auto heard = [](const SharedSound& sound) {
                Mixer mixer;
                mixer.setLoops(std::array{Mixer::Loop{.sound = sound}});
                Pcm pcm{Mixer::usualRate, 2};
                appendMix(mixer, 80'000, pcm);
                pcm.samples.clear();
                appendMix(mixer, 120'000, pcm);
                return pcm;
            };
            QVERIFY(heard(tune) ==
                    heard(shareSound(wholeOf(valueOf(loadAudioFile(share(wav::encode(made.pcm, made.loop))))))));
        }
    }

    void convertTakesMidiToATuneAndATuneToSound() {
        const GameOnDisk folder(Texts{{"Song.MID", std::string(asText(midiOf(0, {"00 903c7f 60 3c00"})))}});
        valueOf(convertFile(folder.path() / "Song.MID", folder.path() / "song.json"));
        valueOf(convertFile(folder.path() / "song.json", folder.beside("song.ogg")));
        QVERIFY(valueOf(loadAudioFile(share(valueOf(readFile(folder.beside("song.ogg")))))).loop ==
                (FrameRange{0, 96'000}));
    }
};

FOOTLIGHT_TEST(MusicFormatsTest)
#include "music_formats_test.moc"
