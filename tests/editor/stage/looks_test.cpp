#include "editor/document/rename.h"
#include "editor/stage/looks/emitter_canvas.h"
#include "editor/stage/looks/emitter_presets.h"
#include "editor/stage/looks/slices_workspace.h"
#include "editor/stage/looks/variant_canvas.h"
#include "editor/ui/look/thumbnails.h"
#include "engine/draw/draw.h"
#include "tests/editor/stage/stage_rig.h"

#include <QComboBox>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Drags the handle that stands off a side or a corner of the first player, by some pixels of the scene.
void dragHandle(StageRig& rig, Point sides, Vec2 by, Qt::KeyboardModifiers modifiers = {}) {
    const QRectF rect = rig.canvas().toWidget(rig.canvas().layout()->pictureBounds(0)).adjusted(-7, -7, 7, 7);
    const Vec2 handle =
        rig.canvas().toContent(rect.center() + QPointF(sides.x * rect.width(), sides.y * rect.height()) / 2);
    rig.drag(handle, handle + by, modifiers);
}

QColor shownAt(StageRig& rig, Vec2 point) {
    return rig.canvas().grab().toImage().pixelColor(rig.canvas().toWidget(point).toPoint());
}

bool isOnShow(const StageRig& rig, const QString& name) {
    return std::ranges::any_of(rig.bench.findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString written(const StageRig& rig, const std::string& file, const JsonPath& path) {
    const Json& value = valueAt(rig.document.json(file), path);
    return value ? QString::fromStdString(toJsonText(value)) : QString();
}

void openView(StageRig& rig, const ItemRef& item, ViewId view = ViewId::Usual) {
    rig.studio.navigation().open(item, view);
    settle();
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void shapesAreDrawnAndResized() {
        StageRig rig(hallWith("{}"));
        rig.press(Qt::Key_U, Qt::ShiftModifier);
        rig.drag({100, 100}, {60, 80});
        QCOMPARE(rig.at({"players", 0}),
                 R"({"name": "disc", "shape": "disc", "width": 40, "height": 20, "x": 60, "y": 80})");
        dragHandle(rig, {-1, 1}, {-10, 5});
        QCOMPARE(rig.canvas().layout()->pictureBounds(0), (Rect{50, 80, 50, 25}));
        rig.fill("shape color", "#00ff00");
        QCOMPARE(shownAt(rig, {70, 90}), QColor(Qt::green));

        rig.canvas().setFocus();
        rig.press(Qt::Key_L, Qt::ShiftModifier);
        rig.drag({200.5, 60.5}, {220.5, 50.5});
        const SharedLayout layout = rig.canvas().layout();
        QVERIFY(layout->world().covers(layout->id(1), {200, 60}) && layout->world().covers(layout->id(1), {220, 50}));
        rig.press(Qt::Key_U);
        rig.click({30, 30});
        QCOMPARE(namesOf(rig), "disc line");
    }

    void sideHandlesStretchASprite_data() {
        QTest::addColumn<QString>("values");
        QTest::newRow("plain") << R"("frame": 1)";
        QTest::newRow("flipped") << R"("flip_x": true, "flip_y": true)";
        QTest::newRow("scaled") << R"("scale": 2, "scale_y": 1.5)";
    }

    void sideHandlesStretchASprite() {
        QFETCH(const QString, values);
        Texts game = hallWith("{\"players\": [{\"name\": \"a\", \"sprite\": \"block\", \"x\": 150, \"y\": 120, " +
                              values.toStdString() + "}]}");
        game["sprites/block.json"] = R"({"frame_size": [16, 16], "origin": [5, 16]})";
        StageRig rig(game);
        rig.studio.selection().select(players({0}));
        settle();
        const Rect first = rig.canvas().layout()->pictureBounds(0);
        dragHandle(rig, {-1, 0}, {-40, 9});
        QCOMPARE(rig.at({"players", 0, "stretch"}), "\"tile\"");
        dragHandle(rig, {0, 1}, {3, 12});
        const SharedLayout layout = rig.canvas().layout();
        QCOMPARE(layout->pictureBounds(0), Rect::between(first.x - 40, first.y, first.right(), first.bottom() + 12));
        QCOMPARE(layout->world().box(layout->id(0)), Box::of(layout->pictureBounds(0)));
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.canvas().layout()->pictureBounds(0), first);
        dragHandle(rig, {1, 0}, {first.width * 1.8, 0}, Qt::ShiftModifier);
        QCOMPARE(rig.at({"players", 0, "width"}), "48");
    }

    void slicesAreSetByDraggingTheirLines() {
        StageRig rig(hallWith(R"({"players": [{"name": "a", "sprite": "block", "x": 50, "y": 50}]})"));
        openView(rig, {FileKind::Sprite, "block"}, ViewId::Slices);
        auto& canvas = rig.find<SlicesCanvas>();
        dragIn(canvas, canvas.toWidget(Vec2{5, 8}), canvas.toWidget(Vec2{2, 9}));
        dragIn(canvas, canvas.toWidget(Vec2{11, 11}), canvas.toWidget(Vec2{40, -3}));
        QCOMPARE(written(rig, "sprites/block.json", {"slices"}), "[2, 5, 14, 1]");
        rig.open("hall");
        rig.click({52, 52});
        dragHandle(rig, {1, 0}, {20, 0});
        QCOMPARE(rig.at({"players", 0, "stretch"}), "\"slices\"");
    }

    void theStageShowsLightAndCanHideTheDark() {
        StageRig rig(hallWith("{\"color\": \"#ffffff\", \"players\": [{\"name\": \"lamp\", \"x\": 100, \"y\": 100}]}"));
        rig.fill("darkness", "1");
        QCOMPARE(shownAt(rig, {110, 112}), QColor(Qt::black));
        rig.click({100, 100});
        rig.click(*find<QAbstractButton>(&rig.bench, "Light and Particles"));
        QVERIFY(!isOnShow(rig, "light_color") && !isOnShow(rig, "tint"));
        rig.fill("light", "50");
        rig.fill("light_color", "#ff0000");
        QCOMPARE(shownAt(rig, {110, 112}), QColor(Qt::red));
        rig.drag({140, 70}, {180, 100});
        QCOMPARE(rig.at({"players", 0, "light"}), "80");
        run(rig, "stage.darkness");
        QCOMPARE(shownAt(rig, {250, 200}), QColor(Qt::white));
    }

    void rowsShowOnlyWhenTheyApply() {
        StageRig rig(hallWith(
            "{\"players\": [{\"name\": \"a\", \"sprite\": \"block\", \"tint\": \"#ff0000\"}, {\"name\": \"b\", \"x\": 50}]}"));
        rig.studio.selection().select(players({0}));
        settle();
        QVERIFY(isOnShow(rig, "stretch") && isOnShow(rig, "shadow"));
        QVERIFY(!isOnShow(rig, "shape") && !isOnShow(rig, "height") && !isOnShow(rig, "shadow_x") &&
                !isOnShow(rig, "variant"));
        rig.fill("shadow", "#000000");
        QVERIFY(isOnShow(rig, "shadow_x"));
        fillIn(&rig.find<ValueEditor>("shadow"), "");
        QVERIFY(rig.at({"players", 0, "shadow"}).isEmpty());
        rig.studio.selection().select(players({1}));
        settle();
        rig.find<ValueEditor>("shape").setFocus();
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.canvas().layout()->pictureBounds(1), (Rect{50, 0, 16, 16}));
        QVERIFY(isOnShow(rig, "thickness") && !isOnShow(rig, "stretch"));
    }

    void aRowThatComesBackIsAsWideAsTheOthers() {
        StageRig rig(hallWith(R"({"players": [{"name": "mark"}, {"name": "ledge", "sprite": "block"}]})"));
        for (const std::size_t player : {0U, 1U}) {
            rig.studio.selection().select(players({player}));
            settle();
        }
        QCOMPARE(rig.find<ValueEditor>("stretch").width(), rig.find<ValueEditor>("sprite").width());
    }

    void aVariantIsMadeWornAndRenamed() {
        StageRig rig(hallWith(R"({"players": [{"name": "a", "sprite": "block", "frame": 1, "x": 50, "y": 50}]})"));
        openView(rig, {FileKind::Sprite, "block"}, ViewId::Variants);
        clickButton(&rig.bench, "New Variant");
        rig.enter("ice");
        auto& canvas = rig.find<VariantCanvas>();
        const QPointF pixel = canvas.toWidget(Vec2{20.5, 4.5});
        dragIn(canvas, pixel, pixel);
        fillIn(find<ValueEditor>(&rig.bench, "Becomes"), "#0000ff");
        QCOMPARE(written(rig, "sprites/block.json", {"variants"}), "{\"ice\": {\"#80c040\": \"#0000ff\"}}");

        rig.open("hall");
        rig.click({55, 55});
        rig.pick("variant", "ice");
        QCOMPARE(shownAt(rig, {60, 60}), QColor(Qt::blue));

        openView(rig, {FileKind::Sprite, "block"}, ViewId::Variants);
        clickButton(&rig.bench, "Rename Variant");
        rig.enter("frost");
        QCOMPARE(written(rig, "scenes/hall.json", {"players", 0, "variant"}), "\"frost\"");
        fillIn(find<ValueEditor>(&rig.bench, "Shift hue"), "180");
        QCOMPARE(written(rig, "sprites/block.json", {"variants"}), "{\"frost\": {\"#80c040\": \"#8040c0\"}}");
        QVERIFY(rig.document.isPlayable());
    }

    void anEmitterIsTunedPlacedAndRenamed() {
        Texts game = hallWith("{\"machine\": {\"enter\": [\"burst('puff', 1, 2)\"]}}");
        game["emitters/puff.json"] = R"({"note": "mine", "wind": 1})";
        StageRig rig(game);
        openView(rig, {FileKind::Emitter, "puff"});
        clickButton(&rig.bench, "Fire");
        settle();
        QCOMPARE(written(rig, "emitters/puff.json", {"note"}), "\"mine\"");
        QVERIFY(written(rig, "emitters/puff.json", {"wind"}).isEmpty());
        auto& canvas = rig.find<EmitterCanvas>();
        QVERIFY(canvas.emitterShow().isContinuous());
        const QImage first = canvas.grab().toImage();
        waitUntil([&] { return canvas.grab().toImage() != first; }, "the particles move");

        const double flight = canvas.emitterShow().emitter().progress.back().flight;
        dragIn(canvas, canvas.toWidget(Vec2{0.5, 0.5 - 0.45 * flight}), canvas.toWidget(Vec2{0.5 + flight, 0.5}));
        QCOMPARE(written(rig, "emitters/puff.json", {"direction"}), "0");
        QCOMPARE(written(rig, "emitters/puff.json", {"speed"}), "1");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(written(rig, "emitters/puff.json", {"speed"}), "0.45");
        clickButton(&rig.bench, "Remove colour 1");
        fillIn(find<ValueEditor>(&rig.bench, "Colour 4"), "#0000ff");
        QCOMPARE(written(rig, "emitters/puff.json", {"colors"}),
                 "[\"#ffd24d\", \"#f59b2b\", \"#e8503f\", \"#0000ff\"]");

        rig.open("hall");
        rig.drop({FileKind::Emitter, "puff"}, {100, 100});
        rig.drag({100, 100}, {200, 100});
        rig.click({10, 10});
        Frame frame({320, 240});
        drawScene(rig.canvas().layout()->world(), {}, frame);
        QVERIFY(frame.at({200, 98}) != Color{} && frame.at({100, 98}) == Color{});
        const Item& emitter = *rig.document.project().find(FileKind::Emitter, "puff");
        QCOMPARE(findUses(rig.document.compilation(), emitter).size(), 2);
        QVERIFY(renameEverywhere(rig.document, emitter, "blaze"));
        QCOMPARE(rig.at({"players", 0, "emitter"}) + rig.at({"machine", "enter", 0}),
                 "\"blaze\"\"burst('blaze', 1, 2)\"");
    }

    void aBrokenEmitterSaysSo() {
        Texts game = hallWith("{}");
        game["emitters/puff.json"] = "{\"life\": ";
        StageRig rig(game);
        openView(rig, {FileKind::Emitter, "puff"});
        QVERIFY(find<QAbstractButton>(&rig.bench, "Show the Error") && !isOnShow(rig, "life"));
    }

    void everyPresetIsValidAndHasAPictureOfItsOwn() {
        QList<QImage> pictures;
        for (const EmitterPreset& preset : emitterPresets()) {
            Texts game = hallWith("{}");
            game["emitters/e.json"] = toJsonText(preset.json);
            const Project project(filesOf(game));
            QVERIFY2(project.diagnostics().empty(), qPrintable(preset.title));
            const QImage picture = drawThumbnail(project, {FileKind::Emitter, "e"}, 0, {});
            QVERIFY2(!picture.isNull() && !pictures.contains(picture), qPrintable(preset.title));
            pictures << picture;
        }
    }
};

FOOTLIGHT_TEST(LooksTest)
#include "looks_test.moc"
