#include "editor/paint/tools/handles.h"
#include "editor/paint/widgets/overlays.h"
#include "engine/base/maths.h"
#include "tests/editor/paint/painter.h"

#include <QClipboard>
#include <QDialogButtonBox>

using namespace footlight;
using namespace footlight::test;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void eachButtonHasItsColourAndEachStrokeOneStep() {
        Painter user(imageOf("..... ..... ....."));
        user.clickCell("palette", 2);
        user.clickCell("palette", 3, Qt::RightButton);
        user.drag({0, 0}, {4, 0});
        user.drag({0, 2}, {4, 2}, Qt::RightButton);
        Painter::keys("E");
        user.drag({2, 0}, {2, 2});
        QCOMPARE(user.art(), "22.22 ..... 33.33");
        QCOMPARE(user.steps(), 3);
        Painter::keys("Ctrl+Z");
        QCOMPARE(user.art(), "22222 ..... 33333");
    }

    void aStrokeShowsInTheDocumentAndOnScreenAsItGoes() {
        Painter user(imageOf("...."));
        user.press({0, 0});
        user.moveTo({2, 0});
        QCOMPARE(user.art(), "111.");
        QCOMPARE(user.canvas().grab().toImage().pixelColor(user.at({1, 0})), QColor(Qt::white));
        QCOMPARE(user.steps(), 0);
        user.release({2, 0});
    }

    void aLongStrokeIsPreviewedJustAsItIsKept() {
        Painter user(blankImage({300, 270}, artPalette()));
        user.press({});
        for (const Point p : {Point{299, 269}, Point{128, 3}, Point{5, 260}})
            user.moveTo(p);
        const Image previewed = user.image();
        user.release({5, 260});
        QVERIFY(user.steps() == 1 && user.image() == previewed);
        user.drag({9, 0}, {200, 250});
        Painter::keys("Ctrl+Z");
        QVERIFY(user.steps() == 1 && user.image() == previewed);
    }

    void escapeAndUndoEndAStrokeWithoutTrace() {
        Painter user(imageOf("...."));
        user.click({3, 0});
        for (const char* key : {"Esc", "Ctrl+Z"}) {
            user.press({0, 0});
            user.moveTo({1, 0});
            Painter::keys(key);
            user.moveTo({2, 0});
            user.release({2, 0});
            QCOMPARE(user.art(), "...1");
            QCOMPARE(user.steps(), 1);
        }
    }

    void aShapeLeavesNoTrail() {
        Painter user(imageOf("..... ..2.. ..... ....."));
        Painter::keys("U");
        user.press({0, 0});
        user.moveTo({2, 3});
        user.release({4, 2});
        QCOMPARE(user.art(), "11111 1.2.1 11111 .....");
    }

    void aGradientShadesTheAreaThatItStartsIn() {
        Painter user(imageOf("........4. ........4."));
        user.clickCell("palette", 2);
        user.clickCell("palette", 3, Qt::RightButton);
        Painter::keys("Shift+G");
        user.click({2, 0});
        QCOMPARE(user.steps(), 0);
        user.press({2, 0});
        user.moveTo({3, 1});
        user.release({6, 0});
        QCOMPARE(user.art(), "222233334. 222223334.");
        Painter::keys("M");
        user.drag({7, 0}, {9, 0});
        Painter::keys("Shift+G");
        user.drag({7, 0}, {8, 0}, Qt::RightButton);
        QCOMPARE(user.art(), "2222333322 222223334.");
    }

    void optionsAndTheColourGoAlongToOtherPictures() {
        Painter user(imageOf("... ... ..."),
                     {{"sprites/other.png",
                       std::string(asText(valueOf(encodeImage(imageOf("... ... ..."), ImageFormat::Png))))}});
        user.clickCell("palette", 3);
        Painter::keys("Shift+F");
        user.studio.navigation().open({FileKind::Sprite, "other"});
        user.activate();
        Painter::keys("U");
        user.drag({0, 0}, {2, 2});
        QCOMPARE(artOf(*valueOf(user.document.image("sprites/other.png"))), "333 333 333");
        Painter::keys("Shift+F, +");
        user.studio.navigation().open({FileKind::Sprite, "hero"});
        QCOMPARE(user.find<QSpinBox>("brush_size").value(), 2);
        QVERIFY(!user.studio.actions().find("paint.filled")->isChecked());
    }

    void aStrokeInANewColourRepaintsOnlyWhatItTouches() {
        Painter user(imageOf("...."));
        user.find<QLineEdit>("hex").selectAll();
        QTest::keyClicks(&user.find<QLineEdit>("hex"), "#abcdef\r");
        user.press({0, 0});
        Rect dirty;
        connect(&user.document, &Document::changed, [&](const Change& change) { dirty = change.files[0].dirty; });
        user.moveTo({1, 0});
        QVERIFY(dirty == (Rect{0, 0, 2, 1}));
        QCOMPARE(user.image().colorAt({1, 0}).rgb(), 0xABCDEFU);
        Painter::keys("Esc");
        QVERIFY(dirty == (Rect{0, 0, 4, 1}) && user.art() == "....");
    }

    void pickFillReplaceAndOutline() {
        Painter user(imageOf("2.3.2 ..3.."));
        user.click({2, 0}, Qt::LeftButton, Qt::AltModifier);
        Painter::keys("Shift+R");
        user.click({0, 0});
        QCOMPARE(user.art(), "3.3.3 ..3..");
        Painter::keys("], G");
        user.click({0, 1});
        QCOMPARE(user.art(), "343.3 443..");
        Painter::keys("], Shift+O");
        QCOMPARE(user.art(), "34353 44355");
    }

    void aNewColourJoinsThePaletteWithItsFirstStroke() {
        Painter user(imageOf(".."), {}, "sprites/hero.png");
        auto& hex = user.find<QLineEdit>("hex");
        hex.selectAll();
        QTest::keyClicks(&hex, "123456\r");
        QCOMPARE(user.steps(), 0);
        user.click({0, 0});
        user.click({1, 0});
        QCOMPARE(user.art(), "66");
        QCOMPARE(user.image().palette.back().rgb(), 0x123456U);
    }

    void fullColourErasesToAlphaAndABackgroundToTheSecondColour() {
        Painter sprite(toFullColor(imageOf("22")), {}, "sprites/hero.png");
        Painter::keys("E");
        sprite.click({0, 0});
        QVERIFY(sprite.image().hasAlpha && sprite.image().colorAt({}).a == 0);

        Painter background(imageOf("22"), {}, "backgrounds/sky.pcx");
        background.clickCell("palette", 4, Qt::RightButton);
        Painter::keys("E");
        background.click({0, 0});
        QCOMPARE(background.art(), "42");
    }

    void aSelectionFloatsOverWhatItPasses() {
        Painter user(imageOf("12.3... ......."));
        Painter::keys("M");
        user.drag({0, 0}, {1, 0});
        user.drag({0, 0}, {2, 0});
        QCOMPARE(user.art(), "..12... .......");
        Painter::keys("Right, Right, Shift+H");
        QCOMPARE(user.art(), "...321. .......");
        QCOMPARE(user.steps(), 3);
        user.drag({4, 0}, {4, 1}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user.art(), "...321. ....21.");
        Painter::keys("Del");
        QCOMPARE(user.art(), "...321. .......");
    }

    void handlesScaleAndTurn() {
        Painter user(imageOf("...... ...... .12... ...... ...... ......"));
        const auto dragHandle = [&](Point handle, Vec2 to) {
            const Vec2 from = paint::handleCentre(user.session().easel.marquee().mask->bounds(), handle,
                                                  paint::handleSide / user.canvas().pixelSide());
            QTest::mousePress(&user.canvas(), Qt::LeftButton, {}, user.canvas().toWidget(from).toPoint());
            QTest::mouseRelease(&user.canvas(), Qt::LeftButton, {}, user.canvas().toWidget(to).toPoint());
        };
        Painter::keys("Q");
        user.drag({1, 2}, {2, 2});
        dragHandle({1, 1}, {5, 4});
        QCOMPARE(user.art(), "...... ...... .1122. .1122. ...... ......");
        dragHandle(paint::turnHandle, {5.5, 3});
        QCOMPARE(user.art(), "...... ..11.. ..11.. ..22.. ..22.. ......");
    }

    void theWandLimitsPaintAndCrops() {
        Painter user(imageOf("..... .22.2"));
        Painter::keys("W");
        user.click({1, 1});
        Painter::keys("B");
        user.drag({0, 1}, {4, 1});
        QCOMPARE(user.art(), "..... .11.2");
        Painter::keys("Shift+C");
        QCOMPARE(user.art(), "11");
        QCOMPARE(user.json(), R"({"origin": [-1, -1]})");
    }

    void copyingKeepsIndicesAndGivesOthersAlpha() {
        Image image = imageOf("3. .. .. ..");
        image.palette[3] = image.palette[2];
        Painter user(image, {{"sprites/hero.json", R"({"frame_size": [2, 2]})"}});
        Painter::keys("Ctrl+C, ., Ctrl+V");
        QCOMPARE(user.art(), "3. .. 3. ..");
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.pixel(0, 0), 0xFFC00000);
        QCOMPARE(qAlpha(copied.pixel(1, 0)), 0);
    }

    void pastingLosesNoColourUnasked() {
        QImage foreign(2, 1, QImage::Format_ARGB32);
        foreign.setPixel(0, 0, 0xFFC00101);
        foreign.setPixel(1, 0, 0);
        QApplication::clipboard()->setImage(foreign);
        Painter roomy(imageOf("44"), {}, "sprites/hero.png");
        Painter::keys("Ctrl+V");
        QCOMPARE(roomy.art(), "64");
        QCOMPARE(roomy.image().palette[6].rgb(), 0xC00101U);

        Image full = imageOf("44");
        full.palette.resize(256, {9, 9, 9});
        Painter user(full);
        for (const auto& [button, art] :
             {std::pair(QDialogButtonBox::No, "44"), std::pair(QDialogButtonBox::Yes, "24")}) {
            user.answer([] { Painter::keys("Ctrl+V"); },
                        [which = button](QWidget& box) { box.findChild<QDialogButtonBox*>()->button(which)->click(); });
            QCOMPARE(user.art(), art);
        }
    }

    void anyEventsCanAllBeUndone() {
        const std::array keys{"B",       "E",      "L",       "U",       "Shift+U",   "G",       "M",       "Q",
                              "W",       "O",      "Shift+B", "Shift+R", "X",         "]",       "+",       "Esc",
                              "Del",     "Ctrl+Z", "Ctrl+Y",  "Ctrl+A",  "Ctrl+X",    "Ctrl+V",  "Ctrl+]",  "Shift+V",
                              "Left",    "Up",     ".",       "Alt+N",   "Shift+Del", "Shift+T", "Shift+X", "Shift+S",
                              "Shift+C", "F3",     "P",       "F",       "Shift+O"};
        for (const bool indexed : {true, false}) {
            const Image image = imageOf("12..34.. .2..3.5. ........ 5..11..2");
            Painter user(indexed ? image : toFullColor(image), {{"sprites/hero.json", R"({"frame_size": [4, 4]})"}},
                         indexed ? "sprites/hero.pcx" : "sprites/hero.png");
            Painter::keys("Ctrl+C");
            const Texts first = textsOf(user.document.files());
            Random random(indexed);
            bool down = false;
            for (int i = 0; i < 1500; ++i) {
                const Point p{static_cast<int>(random.below(6)) - 1, static_cast<int>(random.below(6)) - 1};
                if (const auto kind = random.below(8); kind < 3)
                    Painter::keys(keys[random.below(keys.size())]);
                else if (kind < 5)
                    user.moveTo(p);
                else if (!std::exchange(down, !down))
                    user.press(p);
                else
                    user.release(p);
                if (i % 20 == 0)
                    user.workbench.repaint();
            }
            user.release({});
            QVERIFY(user.steps() > 20);
            while (user.steps() > 0)
                user.document.undo();
            QVERIFY(textsOf(user.document.files()) == first);
        }
    }

    void aDamagedImageIsLeftAlone() {
        Painter user(imageOf("."), {{"sprites/hero.pcx", "not a picture"}});
        QVERIFY(!user.canvas().isVisible() && !user.studio.actions().find("paint.add_frame")->isEnabled());
        Edit edit(user.document, "Mend");
        edit.writeImage(user.path, imageOf("12"));
        valueOf(edit.commit());
        QVERIFY(user.canvas().isVisible() && user.session().easel.area() == (Rect{0, 0, 2, 1}));
    }
};

FOOTLIGHT_TEST(DrawingTest)
#include "drawing_test.moc"
