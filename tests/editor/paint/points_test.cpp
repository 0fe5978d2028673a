#include "editor/paint/picture/frame_edits.h"
#include "engine/image/pixels.h"
#include "tests/editor/paint/painter.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// Two frames of 8 by 8.
Image twoFrames() {
    Image image = blankImage({16, 8}, Palette{{0, 0, 0}, {255, 0, 0}});
    image.pixels[0] = 1;
    return image;
}

QString at(const Painter& painter, const JsonPath& path) {
    const Json& value = valueAt(painter.document.json("sprites/hero.json"), path);
    return value ? toQt(toJsonText(value)) : QString();
}

/// A corner between four pixels.
void clickCorner(const Painter& painter, Point corner) {
    const QPoint place = painter.canvas().toWidget(Vec2{1.0 * corner.x, 1.0 * corner.y}).toPoint();
    QTest::mouseClick(&painter.canvas(), Qt::LeftButton, {}, place);
}

} // namespace

class PointsTest : public QObject {
    Q_OBJECT

private slots:
    void aPointIsPlacedFrameByFrameAndFollowsItsFrames() {
        Painter painter(twoFrames(), {{"sprites/hero.json", R"({"frame_size": [8, 8]})"}});
        Painter::keys("Shift+P");
        clickCorner(painter, {6, 2});
        QCOMPARE(at(painter, {"points"}), R"({"hand": [[6, 2], [6, 2]]})");
        QCOMPARE(painter.steps(), 1);
        painter.clickCell("frames", 1);
        painter.canvas().setFocus();
        clickCorner(painter, {7, 5});
        Painter::keys("Up");
        QCOMPARE(at(painter, {"points", "hand"}), "[[6, 2], [7, 4]]");
        Painter::keys("Shift+H");
        QCOMPARE(at(painter, {"points", "hand"}), "[[6, 2], [1, 4]]");
        painter.document.undo();
        QCOMPARE(at(painter, {"points", "hand"}), "[[6, 2], [7, 4]]");
        painter.dragCell("frames", 0, 1);
        QCOMPARE(at(painter, {"points", "hand"}), "[[7, 4], [6, 2]]");
    }

    void aPointIsAddedRenamedWithItsUsesAndDeleted() {
        Painter painter(twoFrames(), {{"sprites/hero.json", R"({"points": {"hand": [[1, 1]]}})"},
                                      {"roles/knight.json", R"-({"sprite": "hero", "parts": [{"name": "sword",
                                          "point": "hand", "machine": {"enter": ["attach(parent, 'hand')"]}}]})-"}});
        Painter::keys("Shift+P");
        const auto type = [](const QString& name) {
            return [name](QWidget& dialog) {
                QTest::keyClicks(dialog.focusWidget(), name);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            };
        };
        painter.answer([&] { painter.choose("paint.rename_point"); }, type("fist"));
        QCOMPARE(painter.json("roles/knight.json").count("fist"), 2);
        painter.answer([&] { painter.choose("paint.add_point"); }, type("head"));
        QCOMPARE(at(painter, {"points"}), R"({"fist": [[1, 1]], "head": [[8, 4]]})");
        painter.choose("paint.delete_point");
        QCOMPARE(at(painter, {"points"}), R"({"fist": [[1, 1]]})");
    }

    void eachStepHasABoxOrNone() {
        Painter painter(twoFrames(), {{"sprites/hero.json",
                                       R"({"frame_size": [8, 8], "animations": {"a": {"frames": [0, 0, 1]}}})"}});
        Painter::keys("Shift+B");
        painter.choose("paint.step_boxes");
        painter.choose("paint.no_box");
        painter.clickCell("steps", 1);
        painter.drag({2, 2}, {4, 3});
        const JsonPath boxes{"animations", "a", "box"};
        QCOMPARE(at(painter, boxes), "[null, [2, 2, 3, 2], [0, 0, 8, 8]]");
        painter.dragCell("steps", 0, 2);
        QCOMPARE(at(painter, boxes), "[[2, 2, 3, 2], [0, 0, 8, 8], null]");
        painter.choose("paint.round_box");
        QCOMPARE(at(painter, {"round"}), "true");
        QVERIFY(!hasErrors(painter.document.problems()));
    }

    void pointsAndStepBoxesFollowChangesOfTheSheet() {
        paint::Picture picture{twoFrames(), {{{16, 8}, {8, 8}}, {0, 0, 8, 8}}};
        picture.info.points = {{.name = "hand", .places = {{1, 2}, {3, 4}}}};
        picture.info.animations = {{.frames = {0, 1}, .ticks = {1, 1}, .stepBoxes = {std::nullopt, Rect{1, 1, 2, 2}}}};
        QVERIFY(paint::rearrangeFrames(picture, {1, blankFrame}, {}));
        QVERIFY(paint::scaleFrames(picture, {16, 16}));
        QVERIFY(paint::reframe(picture, {-1, 0, 20, 16}, {}));
        QCOMPARE(picture.info.points[0].places, std::vector(2, Point{7, 8}));
        QCOMPARE(picture.info.animations[0].stepBoxes, std::vector{std::optional(Rect{3, 2, 4, 4})});
    }
};

FOOTLIGHT_TEST(PointsTest)
#include "points_test.moc"
