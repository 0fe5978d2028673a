#include "editor/sound/recording/waveform_view.h"
#include "engine/audio/wav.h"
#include "tests/editor/sound/sound_desk.h"

#include <QDockWidget>
#include <numbers>

using namespace footlight;
using namespace footlight::sound;
using namespace footlight::test;

namespace {

/// Two seconds, of which the middle one has a quiet tone of 100 Hz.
Texts quietTone() {
    Pcm pcm{8000, 1, std::vector<std::int16_t>(16'000)};
    for (int i = 4000; i < 12'000; ++i)
        pcm.samples[i] = static_cast<std::int16_t>(std::lround(3277 * std::sin(i * std::numbers::pi / 40)));
    return {{"sounds/a.wav", std::string(asText(wav::encode(pcm)))}};
}

struct Trimmer : SoundDesk {
    WaveformView* view = find<WaveformView>(&bench);

    Trimmer() : SoundDesk(quietTone()) {
        waitUntil([this] { return find<QDoubleSpinBox>(&bench, "End")->isEnabled(); }, "the waveform");
    }
    RecordingSettings settings() const { return readRecordingSettings(json()); }
};

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void silenceIsTrimmedAndGainFoundWithoutTouchingTheFile() {
        Trimmer user;
        clickButton(&user.bench, "Trim Silence");
        clickButton(&user.bench, "Normalise");
        QVERIFY(std::fabs(user.settings().start - 0.495) < 0.006 && std::fabs(*user.settings().end - 1.505) < 0.006);
        QCOMPARE(user.settings().gain, 19);
        QVERIFY(!user.document.isModified("sounds/a.wav"));
        clickButton(&user.bench, "Reset");
        QVERIFY(user.settings() == RecordingSettings());
    }

    void loopPointsSnapToWhereTheWaveRises() {
        Trimmer user;
        const QPoint start = user.view->handleOf(Cut::LoopStart);
        const QPoint end = user.view->handleOf(Cut::LoopEnd);
        drag(user.view->viewport(), start, start + (end - start) * 0.333);
        drag(user.view->viewport(), end, start + (end - start) * 0.666);
        for (const auto& [seconds, wanted] :
             {std::pair{*user.settings().loopStart, 0.666}, {*user.settings().loopEnd, 1.332}})
            QVERIFY(std::fabs(seconds - wanted) < 0.01 && std::lround(seconds * 8000) % 80 == 0);
        clickButton(&user.bench, "Hear the Join");
        QVERIFY(std::get<RecordedSound>(user.audition().playing()->content).loop);
    }

    void anEndCannotPassItsStart() {
        Trimmer user;
        fillIn(find<QDoubleSpinBox>(&user.bench, "Start"), "1");
        fillIn(find<QDoubleSpinBox>(&user.bench, "End"), "0.2");
        QCOMPARE(*user.settings().end, 1.001);
        QVERIFY(!hasErrors(user.document.problems()));
    }

    void aClickInTheBrowserPlaysASound() {
        SoundDesk desk(quietTone());
        auto* tree = find<QTreeWidget>(desk.bench.panel(PanelId::Browser));
        click(tree->viewport(), pointOfRow(tree, "a"));
        waitUntil([&] { return desk.audition().playing() != nullptr; }, "the sound");
        click(tree->viewport(), pointOfRow(tree, "main"));
        QVERIFY(!desk.audition().playing());
    }
};

FOOTLIGHT_TEST(RecordingTest)
#include "recording_test.moc"
