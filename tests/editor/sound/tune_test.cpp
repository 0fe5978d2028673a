#include "editor/sound/tune/piano_roll.h"
#include "editor/ui/studio/uses.h"
#include "engine/audio/wav.h"
#include "tests/editor/sound/sound_desk.h"

#include <QTabBar>

using namespace footlight;
using namespace footlight::sound;
using namespace footlight::test;

namespace {

struct Composer : SoundDesk {
    PianoRoll* roll = find<PianoRoll>(&bench);

    explicit Composer(const Tune& tune = emptyTune(), Texts more = {})
        : SoundDesk((more["sounds/a.json"] = R"({"tune": )" + toJsonText(toJson(tune)) + '}', more)) {}

    QPoint at(int step, int key) const {
        return roll->rollLayout().rectOf({step, roll->sheet().rowOf(key), 1, 1}).center();
    }
    QString bar(const char* voice = "melody", int pattern = 0) const {
        return toQt(json()["tune"]["patterns"][pattern]["notes"][voice][0].text);
    }
    void choose(const QString& name, const QString& text) const {
        auto* box = find<QComboBox>(&bench, name);
        box->showPopup();
        click(box->view()->viewport(), pointOfRow(box->view(), text));
        QTRY_COMPARE(box->currentText(), text);
    }
    void showVoice(const QString& name) const {
        auto* voices = find<QListWidget>(&bench, "Voices");
        click(voices->viewport(), pointOfRow(voices, name));
    }
};

} // namespace

class TuneTest : public QObject {
    Q_OBJECT

private slots:
    void thePointerAddsMovesStretchesAndRemovesNotes() {
        Composer user;
        QWidget* grid = user.roll->viewport();
        click(grid, user.at(0, 72));
        drag(grid, user.at(4, 76), user.at(7, 76));
        QCOMPARE(user.bar(), "C5 - . . E5 - - -");
        drag(grid, user.at(0, 72), user.at(1, 74));
        drag(grid, user.roll->rollLayout().rectOf({7, user.roll->sheet().rowOf(76), 1, 1}).bottomRight() - QPoint(2, 4),
             user.at(4, 76));
        QCOMPARE(user.bar(), ". D5 - . E5");
        click(grid, user.at(2, 74), {}, Qt::RightButton);
        QCOMPARE(user.bar(), ". . . . E5");
        user.document.undo();
        QCOMPARE(user.bar(), ". D5 - . E5");

        user.showVoice("drums");
        click(grid, user.at(2, 1));
        QCOMPARE(user.bar("drums"), ". . snare");
    }

    void theKeysAloneWriteATune() {
        Composer user;
        press(&user.bench, "Return, Ctrl+Right, Ctrl+Down, Shift+Up");
        QCOMPARE(user.bar(), "D5@90 - -");
        press(&user.bench, "Ctrl+D");
        QCOMPARE(user.bar(), "D5@90 - - . D5@90 - -");
        press(&user.bench, "Ctrl+A, Ctrl+X, Right, Ctrl+V");
        QCOMPARE(user.bar(), ". D5@90 - - . D5@90 - -");
        press(&user.bench, "Ctrl+A, Del, Home");
        type(&user.bench, "ad");
        QCOMPARE(user.bar(), "");
        clickButton(&user.bench, "Write with the Keys");
        type(&user.bench, "adqz");
        QCOMPARE(user.bar(), "C5 - - E5 - - C6 - - C4 - -");
    }

    void theScaleLockOffersOnlyItsNotesAndCarriesThemAlong() {
        Composer user;
        QVERIFY(std::ranges::count(user.roll->sheet().keys(), 73) == 0);
        click(user.roll->viewport(), user.at(0, 76));
        user.choose("Scale", "Minor");
        QCOMPARE(user.bar(), "D#5 -");
        user.choose("Key", "A");
        QCOMPARE(user.bar(), "C5 -");
        clickButton(&user.bench, "Scale lock");
        click(user.roll->viewport(), user.at(2, 73));
        clickButton(&user.bench, "Scale lock");
        QCOMPARE(user.bar(), "C5 - C#5 -");
        QVERIFY(std::ranges::count(user.roll->sheet().keys(), 73) == 1);
    }

    void patternsAreAddedLoopedAndRemoved() {
        Composer user(tuneWithBacking());
        const auto add = [&](const QString& text) {
            // The button does not return while its menu is open.
            QTimer watch;
            watch.callOnTimeout([&] {
                if (QApplication::activePopupWidget()) {
                    watch.stop();
                    chooseFromOpenMenu(text);
                }
            });
            watch.start(1);
            clickButton(&user.bench, "Add a pattern");
        };
        add("A Copy to Change");
        click(user.roll->viewport(), user.at(0, 72));
        clickButton(&user.bench, "Repeat from here");
        add("A Again");
        Tune tune = user.tune();
        QVERIFY(tune.order == (std::vector{0, 1, 0}) && tune.loop == 1);
        QCOMPARE(tune.patterns[1].notes.size(), tune.patterns[0].notes.size() + 1);
        auto* order = find<QTabBar>(&user.bench, "Order of patterns");
        click(order, order->tabRect(1).center());
        clickButton(&user.bench, "Take this pattern out of the order");
        tune = user.tune();
        QVERIFY(tune.order == (std::vector{0, 0}) && tune.patterns.size() == 1);
    }

    void playingTakesInEditsAndMutingIsNotSaved() {
        Composer user(tuneWithBacking());
        press(&user.bench, "Space");
        fillIn(find<QDoubleSpinBox>(&user.bench, "Tempo"), "90");
        QTRY_COMPARE(user.audition().playing()->tune()->tempo, 90);
        find<QListWidget>(&user.bench, "Voices")->item(3)->setCheckState(Qt::Unchecked);
        QTRY_COMPARE(user.audition().playing()->tune()->voices[3].volume, 0);
        QCOMPARE(user.tune().voices[3].volume, 1);
        user.studio.navigation().open({});
        QVERIFY(!user.audition().playing());
    }

    void twoVoicesCannotShareAName() {
        Composer user(tuneWithBacking());
        QListWidgetItem* bass = find<QListWidget>(&user.bench, "Voices")->item(3);
        bass->setText("melody");
        QVERIFY(!user.document.isModified() && bass->text() == "bass");
        bass->setText("tuba");
        QVERIFY(user.bar("tuba").startsWith("C3 - -"));
    }

    void markersAndSamplesFollowARename() {
        Composer user(emptyTune(), {{"sounds/dog.wav", std::string(asText(wav::encode({8000, 1, {1, 2, 3}})))}});
        press(&user.bench, "Right, Ctrl+K");
        type(&user.bench, "drop\n");
        QVERIFY(user.tune().patterns[0].markers == (std::vector<Tune::Marker>{{1, "drop"}}));
        clickButton(&user.bench, "Shape its sound");
        click(find(&user.bench, "Sample")->focusProxy());
        type(&user.bench, "dog\n");
        QVERIFY(renameAsking(user.studio, Item(*user.document.project().find(FileKind::Sound, "dog")), "wolf"));
        QCOMPARE(user.tune().voices[0].instrument.sampleName, "wolf");
    }

    void changingTheMetreKeepsTimes() {
        Tune tune = tuneWithBacking();
        const Tune before = tune;
        QVERIFY(setMetre(tune, 3, 6));
        QVERIFY(tune.patterns[0].bars == 3 && tune.patterns[0].notes.size() == before.patterns[0].notes.size());
        QCOMPARE(tune.secondsAt(tune.patterns[0].notes.back().step),
                 before.secondsAt(before.patterns[0].notes.back().step));
        tune.patterns[0].bars = 16;
        tune.patterns[0].notes.push_back({200});
        VERIFY_CONTAINS(errorOf(setMetre(tune, 1, 6)), "limit of 16 bars");
    }
};

FOOTLIGHT_TEST(TuneTest)
#include "tune_test.moc"
