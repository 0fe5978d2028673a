#include "editor/document/stock_library.h"
#include "editor/formats/sound_rendering.h"
#include "editor/sound/effect/curve_editor.h"
#include "editor/sound/effect/effect_presets.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/empty_state.h"
#include "engine/audio/wav.h"
#include "tests/editor/sound/sound_desk.h"

using namespace footlight;
using namespace footlight::sound;
using namespace footlight::test;

namespace {

const Texts plainEffect{{"sounds/a.json", R"({"note": "mine", "effect": {"hertz":   440.0, "seconds": 5}})"}};

double peakOf(const Pcm& pcm) {
    return std::max(+std::ranges::max(pcm.samples), -std::ranges::min(pcm.samples)) / 32768.0;
}

/// A sound picker, as any form has it.
NameEditor* addPicker(SoundDesk& desk) {
    auto* picker = new NameEditor(desk.studio, NameKind::Sound, &desk.bench);
    picker->show();
    return picker;
}

void pick(NameEditor* picker, const QString& search) {
    picker->showList();
    type(picker, search + '\n');
}

} // namespace

class EffectTest : public QObject {
    Q_OBJECT

private slots:
    void everyPresetIsValidAudibleAndNeverTheSame() {
        Random random(3);
        for (const EffectPreset& preset : effectPresets()) {
            std::set<std::string> made;
            for (int i = 0; i < 12; ++i) {
                Instrument effect = preset.make(random);
                for (int times = i % 2 * 5; times > 0; --times)
                    effect = varied(effect, random);
                const std::string text = R"({"effect": )" + toJsonText(toJson(effect)) + '}';
                QVERIFY2(SourceFile("a", fileInMemory(share(text)), FileKind::Sound).diagnostics().empty(),
                         text.c_str());
                const Pcm pcm = valueOf(importing::renderSound(shareSound(effect))).pcm;
                QVERIFY2(peakOf(pcm) > 0.08 && peakOf(pcm) < 0.6 && pcm.samples.back() == 0, text.c_str());
                made.insert(text);
            }
            QCOMPARE(made.size(), 12U);
        }
    }

    void theLibraryIsWholeAndItsTunesLoopCleanly() {
        const Project library = stockLibrary();
        int tunes = 0;
        for (const Item& item : library.items(FileKind::Sound)) {
            const SharedSound sound = valueOf(AssetCache().sound(library, item));
            const auto [pcm, loop] = valueOf(importing::renderSound(sound));
            QVERIFY2(item.json()["note"] && peakOf(pcm) > 0.1 && peakOf(pcm) < 0.99, item.name.c_str());
            if (!sound->tune())
                continue;
            ++tunes;
            QVERIFY(loop && loop->end == pcm.frames());
            QVERIFY(std::abs(pcm.samples[2 * loop->begin] - pcm.samples[2 * (loop->end - 1)]) < 1500);
        }
        QVERIFY(tunes == 4 && library.items(FileKind::Sound).size() == 26);
    }

    void eachClickMakesAnotherAndPlaysIt() {
        SoundDesk desk(plainEffect);
        clickButton(&desk.bench, "Explosion");
        const Instrument first = desk.effect();
        QVERIFY(first.wave == Instrument::Wave::Noise &&
                std::get<Instrument>(desk.audition().playing()->content) == first);
        clickButton(&desk.bench, "Explosion");
        QVERIFY(desk.effect() != first);
        desk.document.undo();
        QVERIFY(desk.effect() == first && desk.json()["note"].text == "mine");
    }

    void aDragIsHeardAndIsOneStepThatTouchesOneValue() {
        SoundDesk desk(plainEffect);
        auto* slider = find<QSlider>(&desk.bench, "Volume");
        drag(slider, slider->rect().center(), {slider->width() + 50, 5});
        QCOMPARE(desk.document.text("sounds/a.json"),
                 R"({"note": "mine", "effect": {"hertz":   440.0, "seconds": 5, "volume": 1}})");
        QCOMPARE(std::get<Instrument>(desk.audition().playing()->content).volume, 1);
        desk.document.undo();
        QVERIFY(!desk.document.isModified());
    }

    void curvesAreDrawnWithThePointerAndTheKeys() {
        SoundDesk desk(plainEffect);
        auto* pitch = find<CurveEditor>(&desk.bench, "Pitch curve");
        drag(pitch, pitch->placeOf(0, -12).toPoint(), pitch->placeOf(1, 12).toPoint());
        for (const double share : {0.0, 0.3, 0.8, 1.0})
            QVERIFY(std::fabs(desk.effect().semitonesAt(share) - (24 * share - 12)) < 0.5);
        find(&desk.bench, "Volume curve")->setFocus();
        press(&desk.bench, "Right, Down, Down");
        QCOMPARE(desk.effect().volumeCurve[1], 0.9);
    }

    void aFaultyFileSaysWhyUntilItIsMended() {
        SoundDesk desk(Texts{{"sounds/a.json", R"({"effect": {"volume": 80}})"}});
        VERIFY_CONTAINS(find<EmptyState>(desk.bench.currentWorkspace())->findChildren<QLabel*>().back()->text(),
                        "from 0 to 1");
        Edit edit(desk.document, "mend");
        edit.set("sounds/a.json", {"effect", "volume"}, Json::ofNumber(0.8));
        QVERIFY(edit.commit());
        QCOMPARE(find<QDoubleSpinBox>(&desk.bench, "Volume")->value(), 80);
    }

    void aPickerMakesANewEffectAndOpensIt() {
        SoundDesk desk({});
        NameEditor* picker = addPicker(desk);
        pick(picker, "New Effect");
        press(picker, "Down, Return");
        QCOMPARE(picker->value().text, "jump");
        QVERIFY(desk.bench.currentWorkspace()->item() == (ItemRef{FileKind::Sound, "jump"}));
    }

    void theBrowserAddsAndOpensSounds() {
        SoundDesk desk(plainEffect);
        auto* tree = find<QTreeWidget>(&desk.bench);
        click(tree->viewport(), {tree->viewport()->width() - 10, pointOfRow(tree, "Sounds").y()});
        chooseFromOpenMenu("New Tune…");
        press(tree, "Return");
        QCOMPARE(desk.bench.currentWorkspace()->item().name, "tune");
        doubleClick(tree->viewport(), pointOfRow(tree, "a"));
        QCOMPARE(desk.bench.currentWorkspace()->item().name, "a");
    }

    void aLibrarySoundIsCopiedOnce() {
        SoundDesk desk({});
        for (int use = 0; use < 2; ++use) {
            NameEditor* picker = addPicker(desk);
            pick(picker, "library");
            type(picker, "gem\n");
            QCOMPARE(toQt(picker->value().text), "gem");
        }
        QCOMPARE(desk.document.project().items(FileKind::Sound).size(), 1U);
    }

    void aPickerTakesWhatIsImported() {
        SoundDesk desk({});
        const GameOnDisk elsewhere({{"bark.wav", std::string(asText(wav::encode({8000, 1, {1, 2, 3}})))}});
        NameEditor* picker = addPicker(desk);
        withDialog([&] { pick(picker, "Import"); },
                   [&](QWidget* dialog) { type(dialog, toQt(elsewhere.path() / "bark.wav") + '\n'); });
        clickButton(QApplication::activeModalWidget(), "accept");
        QTRY_COMPARE(picker->value().text, "bark");
    }

    void exportWritesWhatIsHeard() {
        SoundDesk desk(plainEffect);
        const GameOnDisk elsewhere(Texts{{"x", ""}});
        withDialog([&] { clickButton(&desk.bench, "Export Sound…"); },
                   [&](QWidget* dialog) {
                       fillIn(find<QLineEdit>(dialog, "fileNameEdit"), toQt(elsewhere.beside("out.wav")));
                   });
        const Pcm pcm = valueOf(wav::decode(valueOf(readFile(elsewhere.beside("out.wav")))));
        QVERIFY(pcm == valueOf(importing::renderSound(shareSound(desk.effect()))).pcm && pcm.frames() > 5 * 48'000);
    }
};

FOOTLIGHT_TEST(EffectTest)
#include "effect_test.moc"
