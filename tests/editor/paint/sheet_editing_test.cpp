#include "editor/ui/studio/uses.h"
#include "tests/editor/paint/painter.h"
#include "tests/support/user.h"

#include <QMessageBox>
#include <QSpinBox>

#include <QDialogButtonBox>

using namespace footlight;
using namespace footlight::test;

class SheetEditingTest : public QObject {
    Q_OBJECT

private slots:
    void allThatNamesAFrameFollowsIt() {
        Painter user(
            imageOf("123"),
            {{"sprites/hero.json",
              R"({"frame_size": [1, 1], "animations": {"walk": {"note": "n", "frames": [0, 2], "ticks": [3, 4]}}})"},
             {"sprites/other.pcx", ""},
             {"roles/hero.json", R"({"sprite": "hero", "frame": 1})"},
             {"scenes/main.json",
              R"({"players": [{"name": "a", "sprite": "hero", "tiles": [[0, 1], [2, -1]]}, {"name": "b", "role": "hero"}, )"
              R"({"name": "c", "role": "hero", "sprite": "other"}, {"name": "d", "sprite": "hero"}]})"}});
        user.dragCell("frames", 0, 2);
        QCOMPARE(user.art(), "231");
        QCOMPARE(user.json(),
                 R"({"frame_size": [1, 1], "animations": {"walk": {"note": "n", "frames": [2, 1], "ticks": [3, 4]}}})");
        QCOMPARE(user.json("roles/hero.json"), R"({"sprite": "hero", "frame": 0})");
        QCOMPARE(
            user.json("scenes/main.json"),
            R"({"players": [{"name": "a", "sprite": "hero", "tiles": [[2, 0], [1, -1]]}, {"name": "b", "role": "hero"}, )"
            R"({"name": "c", "role": "hero", "sprite": "other", "frame": 1}, {"name": "d", "sprite": "hero", "frame": 2}]})");
        QCOMPARE(user.steps(), 1);

        user.clickCell("frames", 1);
        Painter::keys("Del");
        QCOMPARE(user.art(), "21");
        VERIFY_CONTAINS(user.json(), R"("frames": [1], "ticks": 3)");
        VERIFY_CONTAINS(user.json("scenes/main.json"), "[[1, 0], [-1, -1]]");
    }

    void cuesThatWorkOutAFrameArePointedOut() {
        Painter user(imageOf("12"),
                     {{"sprites/hero.json", R"({"frame_size": [1, 1]})"},
                      {"roles/hero.json", R"({"sprite": "hero", "machine": {"update": ["frame = 1 - frame"]}})"}});
        std::vector<Place> listed;
        connect(&user.studio.navigation(), &Navigation::usesRequested,
                [&](const QString&, const std::vector<Place>& places) { listed = places; });
        const auto choose = [](const char* button) { return [=](QWidget& box) { clickButton(&box, button); }; };
        user.answer([] { Painter::keys("Alt+B"); }, choose("Cancel"));
        QCOMPARE(user.steps(), 0);
        user.answer([] { Painter::keys("Alt+B"); }, choose("Go On"));
        VERIFY_CONTAINS(user.status, "could not follow");
        QCOMPARE(listed.size(), 1U);
        QCOMPARE(user.document.text(listed[0].file).substr(listed[0].span.begin, listed[0].span.size()),
                 "\"frame = 1 - frame\"");
        VERIFY_CONTAINS(user.json("roles/hero.json"), "frame = 1 - frame");
    }

    void slicingAnewAsksAboutWhatNamesFrames() {
        Painter user(imageOf("1234"), {{"sprites/hero.json", R"({"frame_size": [2, 1]})"},
                                       {"roles/wall.json", R"({"sprite": "hero", "tiles": [[1]]})"}});
        QString asked;
        withDialog([&] { user.choose("paint.slice"); },
                   [&](QWidget* dialog) {
                       QTimer::singleShot(0, &user.workbench, [&] {
                           auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                           asked = box->text();
                           box->reject();
                       });
                       dialog->findChild<QSpinBox*>()->setValue(1);
                       static_cast<QDialog*>(dialog)->accept();
                   });
        VERIFY_CONTAINS(asked, "wall:  tiles");
        QCOMPARE(user.steps(), 0);
    }

    void renamingAnAnimationAsksAboutTextThatMayNameIt() {
        Painter user(imageOf("1"), {{"sprites/hero.json", R"({"animations": {"walk_up": {"frames": [0]}}})"},
                                    {"roles/hero.json",
                                     R"({"sprite": "hero", "machine": {"enter": ["animation = 'walk_' + name"]}})"}});
        withDialog([&] { renameAt(user.studio, "sprites/hero.json", {"animations", "walk_up"}, "climb"); },
                   [](QWidget* box) { clickButton(box, "Go On"); });
        VERIFY_CONTAINS(user.json(), "climb");
        VERIFY_CONTAINS(user.status, "could not follow");
    }

    void aGridsSpareCellsAreUsedUpUnlessNamed() {
        Painter user(imageOf("12 3."), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        Painter::keys("Alt+N");
        QCOMPARE(user.art(), "11 23");

        Painter named(imageOf("12 3."), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"},
                                         {"roles/wall.json", R"({"sprite": "hero", "tiles": [[3]]})"}});
        Painter::keys("Alt+N");
        QCOMPARE(named.art(), "11 23 ..");
        VERIFY_CONTAINS(named.json("roles/wall.json"), "[[4]]");
    }

    void anAnimationIsMadeTimedAndRun() {
        Painter user(imageOf("12"), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        user.answer("Shift+A", "run");
        QTest::keyClick(&user.find<QSpinBox>("ticks"), Qt::Key_Down);
        user.dragCell("frames", 0, 1, "steps");
        user.clickCell("steps", 1);
        QTest::keyClick(&user.find<QSpinBox>("ticks"), Qt::Key_Up);
        user.dragCell("steps", 1, 2);
        user.choose("paint.loop");
        QCOMPARE(
            user.json(),
            R"({"frame_size": [1, 1], "animations": {"run": {"frames": [0, 0, 1], "ticks": [5, 5, 6], "loop": false}}})");

        user.clickCell("frames", 0);
        QTest::keyClick(&user.canvas(), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(user.session().shownFrame(), 1, 60000);
        user.workbench.hide();
        QVERIFY(!user.session().loopClock.running());
    }

    void renamingAnAnimationRenamesItsUses() {
        Painter user(imageOf("1"));
        user.answer("Shift+A", "run");
        Edit edit(user.document, "Use");
        edit.write("roles/hero.json", share(R"({"sprite": "hero", "animation": "run"})"));
        valueOf(edit.commit());
        user.answer([&] { user.choose("paint.rename_animation"); },
                    [](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "dash\r"); });
        VERIFY_CONTAINS(user.json("roles/hero.json"), "dash");
        QCOMPARE(user.session().easel.animation()->name, "dash");
    }

    void originAndBoxAreDragged() {
        Painter user(imageOf(".... .... .... ...."));
        Painter::keys("O");
        QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, user.canvas().toWidget(Vec2{2.1, 3.9}).toPoint());
        Painter::keys("Shift+B");
        user.drag({0, 0}, {1, 2});
        user.drag({1, 1}, {2, 1});
        Painter::keys("Down");
        QCOMPARE(user.json(), R"({"origin": [2, 4], "box": [1, 1, 2, 3]})");
        QCOMPARE(user.steps(), 4);
    }

    void originAndBoxGoToTheirUsualPlacesInOneClick() {
        Painter user(imageOf("..... .11.. .11.. ....."));
        const auto pressButton = [&](const char* tool, const QString& text) {
            Painter::keys(tool);
            clickButton(&user.workbench, text);
        };
        pressButton("O", "Origin at the Centre");
        QCOMPARE(user.json(), R"({"origin": [2, 2]})");
        pressButton("O", "Origin at the Feet");
        pressButton("Shift+B", "Fit the Box to the Drawing");
        QCOMPARE(user.json(), R"({"origin": [2, 3], "box": [1, 1, 2, 2]})");
    }

    void undoShowsTheFrameThatItChanges() {
        Painter user(imageOf(".."), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        user.click({});
        Painter::keys(".");
        QCOMPARE(user.session().easel.frame(), 1);
        Painter::keys("Ctrl+Z");
        QCOMPARE(user.session().easel.frame(), 0);
    }

    void thePaletteIsDraggedEditedAndCycled() {
        Painter user(imageOf(".123"));
        user.dragCell("palette", 0, 2);
        QCOMPARE(user.art(), "2.13");
        QCOMPARE(user.json(), R"({"transparent": 2})");

        user.clickCell("palette", 3);
        Painter::keys("A");
        user.find<QLineEdit>("hex").selectAll();
        QTest::keyClicks(&user.find<QLineEdit>("hex"), "#abcdef\r");
        QCOMPARE(user.image().colorAt({3, 0}).rgb(), 0xABCDEFU);

        user.clickCell("palette", 4, Qt::LeftButton, Qt::ShiftModifier);
        user.choose("paint.add_cycle");
        user.choose("paint.transparent");
        QCOMPARE(user.json(), R"({"transparent": 4, "cycles": [{"from": 3, "to": 4, "ticks": 6}]})");
        QVERIFY(user.session().loopClock.running());
    }

    void palettesAreSavedAndLoaded() {
        const GameOnDisk folder(Texts{{"two.hex", "000000\nffffff\n123456\n"}});
        Painter user(imageOf(".13"));
        const auto withFile = [&](const char* command, const char* file) {
            user.answer([&] { user.choose(command); },
                        [&](QWidget& dialog) {
                            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQt(folder.path() / file));
                            static_cast<QDialog&>(dialog).accept();
                        });
        };
        withFile("paint.save_palette", "mine.gpl");
        withFile("paint.merge_palette", "two.hex");
        QCOMPARE(user.image().palette.size(), 8U);
        QCOMPARE(user.image().palette.back().rgb(), 0x123456U);
        withFile("paint.load_palette", "two.hex");
        QCOMPARE(user.image().palette.size(), 4U);
        QCOMPARE(user.image().palette[2].rgb(), 0x123456U);
        withFile("paint.load_palette", "mine.gpl");
        QVERIFY(user.image().palette[5] == artPalette()[5] && user.art() == ".13");
    }

    void resizingABackgroundWritesNoSettings() {
        Painter user(imageOf("12 34"), {}, "backgrounds/sky.png");
        user.answer("Ctrl+Alt+I", "4");
        QCOMPARE(user.art(), "1122 1122 3344 3344");
        Painter::keys("M");
        user.drag({1, 1}, {2, 2});
        Painter::keys("Shift+C");
        user.answer("C", "3");
        QCOMPARE(user.art(), "121 341");
        QVERIFY(!user.document.contains("backgrounds/sky.json"));
    }

    void coloursAreReducedOnlyOnceThePreviewIsAccepted() {
        Image image = toFullColor(imageOf("1145"));
        paint::fillRect(image, {0, 0, 1, 1}, {});
        Painter user(image, {}, "sprites/hero.png");
        user.answer([&] { user.choose("paint.reduce"); },
                    [&](QWidget& dialog) {
                        QTest::keyClicks(dialog.focusWidget(), "3");
                        QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
                        QTRY_VERIFY_WITH_TIMEOUT(ok->isEnabled(), 60000);
                        QCOMPARE(user.steps(), 0);
                        ok->click();
                    });
        QCOMPARE(user.art(), ".211");
        QCOMPARE(user.json(), R"({"transparent": 0})");
    }

    void brokenSettingsAreNotWrittenOver() {
        Painter user(imageOf(".."), {{"sprites/hero.json", R"({"frame_size": [1, )"}});
        Painter::keys("Alt+N");
        VERIFY_CONTAINS(user.status, "sprites/hero.json");
        user.click({});
        QCOMPARE(user.art(), "1.");
    }
};

FOOTLIGHT_TEST(SheetEditingTest)
#include "sheet_editing_test.moc"
