#include "editor/paint/pixels/regions.h"
#include "editor/paint/tools/handles.h"
#include "tests/editor/paint/layer_user.h"
#include "tests/support/user.h"

#include <QListWidget>
#include <QTabletEvent>

using namespace footlight;
using namespace footlight::test;

class ToolsTest : public QObject {
    Q_OBJECT

    static void selectColors(const Painter& user, int from, int to) {
        user.clickCell("palette", from);
        user.clickCell("palette", to, Qt::LeftButton, Qt::ShiftModifier);
    }

    static void shiftHue(Painter& user, const char* degrees, Qt::Key end, const std::function<void()>& meanwhile = {}) {
        user.answer([] { Painter::keys("Ctrl+U"); },
                    [&](QWidget& dialog) {
                        QTest::keyClicks(dialog.focusWidget(), degrees);
                        if (meanwhile)
                            meanwhile();
                        QTest::keyClick(dialog.focusWidget(), end);
                    });
    }

    static std::string pngOf(const Image& image) {
        return std::string(asText(valueOf(encodeImage(image, ImageFormat::Png))));
    }

private slots:
    void shadingMovesEachPixelOneStepAlongTheRamp() {
        Painter user(imageOf(".12345"));
        Painter::keys("D");
        user.click({2, 0});
        VERIFY_CONTAINS(user.status, "select a ramp");
        selectColors(user, 2, 4);
        user.press({0, 0}, Qt::RightButton);
        user.moveTo({5, 0});
        user.release({0, 0}, Qt::RightButton);
        QCOMPARE(user.art(), ".13445");
        user.drag({0, 0}, {3, 0});
        QCOMPARE(user.art(), ".12345");
    }

    void aGradientGoesThroughTheRamp() {
        Painter user(imageOf("....."));
        selectColors(user, 1, 5);
        Painter::keys("Shift+G");
        user.drag({0, 0}, {4, 0});
        QCOMPARE(user.art(), "12345");
    }

    void hueIsChangedInASelectionOrARangeAndShownFirst() {
        Painter user(imageOf("223"), {}, "sprites/hero.png");
        const auto hueAt = [&](int x) { return toQt(user.image().colorAt({x, 0})).hue(); };
        Painter::keys("M");
        user.drag({1, 0}, {2, 0});
        shiftHue(user, "120", Qt::Key_Escape, [&] { QCOMPARE(hueAt(1), 120); });
        QCOMPARE(user.steps(), 0);
        shiftHue(user, "120", Qt::Key_Return);
        QCOMPARE((std::vector{hueAt(0), hueAt(1), hueAt(2), user.steps()}), (std::vector{0, 120, 240, 1}));
        Painter::keys("Esc");
        selectColors(user, 1, 2);
        shiftHue(user, "60", Qt::Key_Return);
        QCOMPARE(user.art(), "267");
        QCOMPARE((std::vector{hueAt(0), hueAt(1), user.steps()}), (std::vector{60, 120, 2}));
    }

    void aSharedPaletteChangesInEveryPicture() {
        const Color own = Color::fromRgb(0x123456);
        Painter user(imageOf("12"),
                     {{"sprites/bat.png", pngOf({{3, 1}, {artPalette()[2], own, {0, 0, 0, 0}}, {0, 1, 2}, true})},
                      {"backgrounds/sky.png", pngOf(toFullColor(imageOf("23")))}});
        const auto colorAt = [&](const char* path, int x) {
            return valueOf(user.document.image(path))->colorAt({x, 0});
        };
        user.answer([&] { user.choose("paint.share_palette"); },
                    [](QWidget& dialog) {
                        clickButton(&dialog, "Tick All");
                        clickButton(&dialog, "OK");
                    });
        QVERIFY(colorAt("sprites/bat.png", 1) == own && user.image().palette.back() == own);
        QCOMPARE(user.document.json("sprites/bat.json")["transparent"].integerOr(-1), 0);

        user.dragCell("palette", 2, 5);
        user.choose("paint.remove_unused");
        Painter::keys("A");
        user.find<QLineEdit>("hex").selectAll();
        QTest::keyClicks(&user.find<QLineEdit>("hex"), "#abcdef\r");
        for (const auto& [path, x] :
             {std::pair("sprites/hero.pcx", 1), {"sprites/bat.png", 0}, {"backgrounds/sky.png", 0}})
            QCOMPARE(colorAt(path, x).rgb(), 0xABCDEFU);
        QVERIFY(colorAt("sprites/bat.png", 1) == own && colorAt("backgrounds/sky.png", 1) == artPalette()[3]);
        Painter::keys("Ctrl+Z");
        QVERIFY(colorAt("sprites/bat.png", 0) == artPalette()[2] &&
                user.workbench.currentWorkspace()->item().name == "hero");

        Painter::keys("A");
        user.find<QLineEdit>("hex").selectAll();
        QTest::keyClicks(&user.find<QLineEdit>("hex"), "#654321\r");
        user.click({0, 0});
        QCOMPARE(valueOf(user.document.image("sprites/bat.png"))->palette.back().rgb(), 0x654321U);
    }

    void aSelectionBecomesABrush() {
        Painter user(imageOf("23...... ........"));
        Painter::keys("M");
        user.drag({0, 0}, {2, 0});
        Painter::keys("Ctrl+B");
        user.click({4, 1});
        user.choose("paint.brush_colors");
        user.click({6, 0});
        Painter::keys("Esc");
        user.click({0, 1});
        QCOMPARE(user.art(), "23...11. 1..23...");
    }

    void aCurveIsBentByTwoClicks() {
        Painter user(imageOf("....... ....... ....... ......."));
        Painter::keys("Shift+L");
        user.drag({0, 3}, {6, 3});
        user.click({0, -1});
        QCOMPARE(user.steps(), 0);
        user.click({6, -1});
        QCOMPARE(user.steps(), 1);
        QCOMPARE(user.art(), "..111.. .1...1. 1.....1 1.....1");
    }

    void aPolygonEndsAtItsFirstCornerOrWithEnter() {
        Painter user(imageOf(".... .... .... ...."));
        Painter::keys("Shift+D");
        for (const Point corner : {Point{0, 0}, {3, 0}, {3, 3}, {0, 0}})
            user.click(corner);
        QCOMPARE(user.art(), "1111 .1.1 ..11 ...1");
        Painter::keys("Ctrl+Z, Shift+F");
        for (const Point corner : {Point{0, 0}, {0, 3}, {3, 3}})
            user.click(corner);
        user.moveTo({3, 0});
        Painter::keys("Return");
        QCOMPARE(user.art(), "1... 11.. 111. 1111");
        QVERIFY(user.steps() == 1 && !user.session().loopClock.running());
    }

    void sprayGoesOnWithinItsCircle() {
        Painter user(blankImage({40, 40}, artPalette()));
        Painter::keys("S");
        user.press({20, 20});
        QTRY_VERIFY_WITH_TIMEOUT(user.art().count('1') > 12, 60000);
        user.release({20, 20});
        const Rect drawn = paint::drawnBounds(user.image(), {0, 0, 40, 40}, {});
        QVERIFY(user.steps() == 1 && drawn.intersected({14, 14, 13, 13}) == drawn);
    }

    void textIsWrittenInTheGamesFont() {
        Painter user(blankImage({40, 20}, artPalette()));
        Painter::keys("T");
        user.click({2, 14});
        VERIFY_CONTAINS(user.status, "type the text");
        QTest::keyClicks(&user.find<QLineEdit>("lettering"), "H");
        user.click({2, 14});
        const qsizetype one = user.art().count('1');
        QTest::keyClicks(&user.find<QLineEdit>("lettering"), "H");
        user.click({2, 14});
        QVERIFY(one > 8 && user.art().count('1') == 2 * one);
    }

    void theMoveToolKeepsWhatLeavesTheFrame() {
        Painter user(imageOf("2.2."), twoByOne);
        Painter::keys("Shift+N");
        user.click({1, 0});
        Painter::keys("V, Right");
        QCOMPARE(user.art(), "2.2.");
        user.drag({1, 0}, {0, 0});
        QCOMPARE(user.art(), "212.");
        user.drag({0, 0}, {1, 0}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(layerArt(user), "Layer 1: .22. | Layer 2: .1..");
    }

    void aPenPaintsAsWideAsItIsPressed() {
        Painter user(blankImage({9, 9}, artPalette()));
        user.find<QSpinBox>("brush_size").setValue(4);
        user.choose("paint.round");
        const auto dab = [&](double pressure, QPointingDevice::PointerType end) {
            const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, end,
                                      QInputDevice::Capability::Pressure, 1, 1);
            QTabletEvent event(QEvent::TabletPress, &pen, user.at({4, 4}), {}, pressure, 0, 0, 0, 0, 0, {},
                               Qt::LeftButton, Qt::LeftButton);
            QApplication::sendEvent(&user.canvas(), &event);
            require(!event.isAccepted(), "no mouse event would follow");
            user.click({4, 4});
            return user.art().count('1');
        };
        QCOMPARE(dab(0.5, QPointingDevice::PointerType::Pen), 4);
        QCOMPARE(dab(1, QPointingDevice::PointerType::Pen), 16);
        QCOMPARE(dab(0.2, QPointingDevice::PointerType::Eraser), 15);
    }

    void cleanRotationKeepsADiagonalLineThinAndWhole() {
        Image image = blankImage({21, 21}, artPalette());
        for (int i = 4; i <= 16; ++i)
            paint::setPixel(image, {i, i}, paint::indexPixel(1));
        const Rect all = Rect::at({}, image.size);
        const auto widestRun = [&](bool cleanly) {
            paint::Cutout cutout =
                paint::Cutout::lift(image, all, paint::Mask(paint::rectangleRuns(all, true), all), {}, paint::Pixel{});
            cutout.turnsCleanly = cleanly;
            cutout.placement *= paint::turning(all, -45);
            Image turned = image;
            cutout.stamp(turned, all, all);
            return paint::boundsOf(paint::connectedRuns(turned, all, {10, 10})).size();
        };
        QVERIFY(widestRun(true).width >= 17 && widestRun(true).height == 1);
    }

    void selectionsWrapInTheTiledView() {
        Painter user(imageOf("1..2 ...."));
        Painter::keys("Shift+T, M");
        user.drag({3, 0}, {4, 0});
        user.drag({4, 0}, {5, -1});
        QCOMPARE(user.art(), ".... 21..");
    }

    void asepritesKeysAreAtHome() {
        Painter user(imageOf(".... .22. ...."));
        paint::PaintCanvas& canvas = user.canvas();
        Painter::keys("4");
        QCOMPARE(canvas.zoom(), 8);
        Painter::keys("6, Z");
        user.click({1, 1}, Qt::RightButton);
        QCOMPARE(canvas.zoom(), 24);
        const QPoint before = user.at({});
        Painter::keys("H");
        drag(&canvas, before, before + QPoint(30, 10));
        QVERIFY((user.at({}) - before - QPoint(30, 10)).manhattanLength() <= 2 && user.steps() == 0);
        QWheelEvent wheel(before, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(user.find<QSpinBox>("brush_size").value() == 3 && canvas.zoom() == 24);
        Painter::keys("Ctrl+T");
        QVERIFY(user.session().easel.marquee().mask->bounds() == (Rect{1, 1, 2, 1}));
        Painter::keys("Tab");
        QVERIFY(!user.find<paint::LayerGrid>().isVisible() && canvas.hasFocus());
        Painter::keys("Tab");
        QVERIFY(user.find<paint::LayerGrid>().isVisible());
    }
};

FOOTLIGHT_TEST(ToolsTest)
#include "tools_test.moc"
