#include "editor/stage/cast/cast_list.h"
#include "editor/stage/cast/cast_model.h"
#include "editor/stage/map/map_canvas.h"
#include "engine/draw/draw.h"
#include "tests/editor/stage/scenes.h"
#include "tests/editor/stage/stage_rig.h"

#include <QMessageBox>
#include <QScrollBar>

using namespace footlight;
using namespace footlight::test;

namespace {

Frame pictureOf(const StageRig& rig) {
    Frame frame({320, 240});
    drawScene(rig.canvas().layout()->world(), {}, frame);
    return frame;
}

Texts withFollowPath(Texts game) {
    game["behaviours/follow_path.json"] = textAt(sourceFolder() / "samples/behaviours/follow_path.json");
    return game;
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aClickIsPixelExact() {
        StageRig rig(hallWith(threeBlocks));
        rig.click({47.5, 50.5});
        QVERIFY(rig.studio.selection().objects() == players({1}));
        rig.click({47.5, 50.5}, Qt::AltModifier);
        QVERIFY2(rig.studio.selection().objects() == players({0}), "Alt reaches the one behind");
        rig.click({200, 20});
        QVERIFY(rig.studio.selection().objects().empty());
        rig.click({53.5, 50.5});
        QVERIFY2(rig.studio.selection().objects() == players({0}), "the front one is clear there");
        rig.click({125, 105}, Qt::ShiftModifier);
        QVERIFY(rig.studio.selection().objects() == players({0, 2}));
    }

    void aClickInAHoleOfASmallSpriteFindsIt() {
        StageRig rig(hallWith(threeBlocks));
        rig.click({58.5, 58.5});
        QVERIFY(rig.studio.selection().objects() == players({1}));
    }

    void aRubberBandMayStartInAWall() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({150, 200}, {57, 50});
        QVERIFY(rig.studio.selection().objects() == players({1, 2}));
        rig.click({150, 200});
        rig.drag({150, 200}, {150, 190});
        QCOMPARE(rig.at({"walls", 0}), "[0, 140, 320, 90]");
    }

    void movingAPlayerChangesOneLine() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({125, 105}, {135, 85});
        QCOMPARE(rig.document.text("scenes/hall.json"),
                 QString(threeBlocks).replace("120, \"y\": 100", "130, \"y\": 80").toStdString());
        rig.press(Qt::Key_Left);
        rig.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(placeOf(rig, 2), "129,88");
        QCOMPARE(rig.document.undoStack().count(), 2);
        rig.drag({135, 95}, {155, 99}, Qt::ControlModifier);
        QCOMPARE(placeOf(rig, 2), "152,96");
    }

    void escapeLeavesNoTrace() {
        StageRig rig(hallWith(threeBlocks));
        const Frame before = pictureOf(rig);
        sendMouse(rig.canvas(), QEvent::MouseButtonPress, rig.canvas().toWidget(Vec2{125, 105}));
        sendMouse(rig.canvas(), QEvent::MouseMove, rig.canvas().toWidget(Vec2{10, 10}));
        QVERIFY(pictureOf(rig) != before);
        rig.press(Qt::Key_Escape);
        sendMouse(rig.canvas(), QEvent::MouseButtonRelease, {});
        QVERIFY(pictureOf(rig) == before && !rig.document.isModified());
    }

    void sortingByYShowsDuringADrag() {
        StageRig rig(hallWith(QString(threeBlocks).replace("\"walls\"", R"("sort": "y", "walls")").toStdString()));
        sendMouse(rig.canvas(), QEvent::MouseButtonPress, rig.canvas().toWidget(Vec2{125, 105}));
        sendMouse(rig.canvas(), QEvent::MouseMove, rig.canvas().toWidget(Vec2{45, 35}));
        QVERIFY(rig.canvas().layout()->backToFront() == std::vector<std::size_t>({2, 0, 1}));
    }

    void handlesResizeScaleAndRotate() {
        StageRig rig(hallWith(threeBlocks));
        rig.click({150, 200});
        rig.drag({160, 150}, {170, 170});
        QCOMPARE(rig.at({"walls", 0}), "[0, 170, 320, 70]");
        rig.click({125, 105});
        const QRectF picture = rig.canvas().toWidget(Rect{120, 100, 16, 16});
        const QPointF corner = picture.bottomRight() + QPointF(7, 7);
        dragIn(rig.canvas(), corner, corner + (corner - picture.topLeft()));
        QCOMPARE(rig.at({"players", 2, "scale"}), "2");
        rig.document.undo();
        const QPointF arm(picture.width() / 2, -20);
        dragIn(rig.canvas(), picture.topLeft() + arm, picture.topLeft() + QPointF(-arm.y(), arm.x()));
        QCOMPARE(rig.at({"players", 2, "angle"}), "90");
    }

    void arrangingCommands() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({10, 10}, {200, 140});
        run(rig, "stage.align_top");
        run(rig, "stage.distribute_x");
        QCOMPARE(placeOf(rig, 1) + ' ' + placeOf(rig, 2), "80,40 120,40");
        rig.press(Qt::Key_X);
        QCOMPARE(rig.at({"players", 0, "flip_x"}), "true");
        QVERIFY(rig.canvas().layout()->bounds({ObjectKind::Player, 0}) == Rect(120, 40, 16, 16));
        rig.press(Qt::Key_X);
        QCOMPARE(rig.at({"players", 0}), R"({"name": "a", "sprite": "block", "frame": 1, "x": 40, "y": 40})");
    }

    void stackingCrossesLayers() {
        StageRig rig(hallWith(QString(threeBlocks).replace("\"c\",", R"("c", "layer": 3,)").toStdString()));
        rig.click({41, 41});
        rig.press(Qt::Key_PageUp);
        QCOMPARE(namesOf(rig), "b a c");
        rig.press(Qt::Key_Home);
        QCOMPARE(namesOf(rig) + rig.at({"players", 2, "layer"}), "b c a3");
        rig.press(Qt::Key_End);
        QCOMPARE(namesOf(rig) + rig.at({"players", 0, "layer"}), "a b c");
        QVERIFY(rig.studio.selection().objects() == players({0}));
    }

    void theCastReordersHidesAndLocks() {
        StageRig rig(hallWith(threeBlocks));
        auto& cast = rig.find<CastList>();
        const auto row = [&](int index) { return cast.visualRect(cast.model()->index(index, 0)); };
        dragIn(*cast.viewport(), row(2).center(), row(0).topLeft() + QPoint(40, 1));
        QCOMPARE(namesOf(rig), "b c a");
        QVERIFY(rig.studio.selection().objects() == players({2}));
        for (const int flag : {CastModel::HiddenRole, CastModel::LockedRole}) {
            const Frame before = pictureOf(rig);
            const QPoint button = CastList::flagRect(row(0), flag).center();
            dragIn(*cast.viewport(), button, button);
            rig.click({41, 41});
            QVERIFY(rig.studio.selection().objects().empty());
            QCOMPARE(pictureOf(rig) == before, flag == CastModel::LockedRole);
            dragIn(*cast.viewport(), button, button);
            QCOMPARE(rig.at({"players", 2, "editor"}), "");
        }
    }

    void typingInTheCastFindsAPlayer() {
        // Q is no tool's shortcut.
        StageRig rig(hallWith(QString(threeBlocks).replace("\"a\"", "\"queen\"").toStdString()));
        auto& cast = rig.find<CastList>();
        QVERIFY(!cast.model()->data({}).isValid());
        QTest::keyClick(&cast, Qt::Key_Q);
        QVERIFY(rig.studio.selection().objects() == players({0}));
    }

    void aPastedGroupRefersToItsOwnCopies() {
        StageRig rig(hallWith(leverAndGate));
        rig.drag({-5, 5}, {150, 100});
        rig.press(Qt::Key_C, Qt::ControlModifier);
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(namesOf(rig), "gate lever clock gate_2 lever_2");
        QCOMPARE(rig.at({"players", 3, "emerge"}), "\"door_2\"");
        QCOMPARE(rig.at({"players", 4, "machine", "cues", 0}),
                 "{\"on\": \"hit gate_2\", \"do\": [\"gate_2.x = clock.x\", \"log('gate')\"]}");
        QCOMPARE(placeOf(rig, 4), "88,48");
        QVERIFY(rig.document.isPlayable());
        rig.press(Qt::Key_Delete);
        QCOMPARE(namesOf(rig), "gate lever clock");
        rig.open("yard");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(namesOf(rig) + ' ' + placeOf(rig, 1), "gate lever 80,40");
    }

    void aDuplicateRepeatsTheLastOnesMove() {
        StageRig rig(hallWith(threeBlocks));
        rig.click({125, 105});
        rig.press(Qt::Key_D, Qt::ControlModifier);
        rig.drag({135, 115}, {147, 107});
        rig.press(Qt::Key_D, Qt::ControlModifier);
        rig.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(placeOf(rig, 3) + ' ' + placeOf(rig, 4) + ' ' + placeOf(rig, 5), "140,100 160,100 180,100");
        rig.click({41, 41});
        rig.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(placeOf(rig, 6), "48,48");
    }

    void theInspectorStartsAtItsTopWithTheRowsThatMatter() {
        Texts game = hallWith(
            QString(threeBlocks).replace(R"("b", "sprite": "block")", R"("b", "sprite": "still")").toStdString());
        game["sprites/still.pcx"] = sheetOf(1);
        StageRig rig(game);
        rig.click({125, 105});
        QVERIFY(!rig.find<ValueEditor>("frame").visibleRegion().isEmpty());
        rig.fill("parallax", "0");
        QVERIFY(rig.find<QScrollArea>().verticalScrollBar()->value() > 0);
        rig.click({47.5, 58.5});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rig.find<ValueEditor>("frame"));
        for (const char* name : {"open cue", "add behaviour", "solid"})
            QVERIFY2(!rig.find<QWidget>(name).visibleRegion().isEmpty(), name);
    }

    void cuesAreOpenedFromTheStageAndTheCast() {
        StageRig rig(hallWith(threeBlocks));
        std::vector<std::string> opened;
        connect(&rig.studio.navigation(), &Navigation::goToRequested, this,
                [&](const Place& place) { opened.push_back(place.file); });
        connect(&rig.studio.navigation(), &Navigation::openRequested, this,
                [&](const ItemRef& item) { opened.push_back(item.name); });
        rig.click({41, 41});
        rig.press(Qt::Key_Q);
        QCOMPARE(rig.at({"players", 0, "machine"}), "{}");
        rig.click({125, 105});
        rig.find<CastList>().setFocus();
        rig.press(Qt::Key_Return);
        QVERIFY(opened == (std::vector<std::string>{"scenes/hall.json", "guard"}));
    }

    void aPlayerOutsideTheSceneIsNotDimmed() {
        StageRig rig(hallWith(R"({"players": [{"name": "late", "role": "guard", "x": -18, "y": 100}]})"));
        const QPoint middle = rig.canvas().toWidget(Vec2{-8, 108}).toPoint();
        QCOMPARE(rig.canvas().grab().toImage().pixelColor(middle), QColor(0x80c040));
    }

    void theStageStaysWholeWhenItsRoomShrinks() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({125, 105}, {135, 85});
        rig.bench.resize(1280, 480);
        settle();
        QVERIFY(QRectF(rig.canvas().rect()).contains(rig.canvas().toWidget(rig.canvas().content())));
    }

    void theInspectorEditsSeveralAndReverts() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({10, 10}, {200, 140});
        QCOMPARE(rig.find<ValueEditor>("gravity").value().kind, Json::Kind::Missing);
        rig.fill("gravity", "2");
        QCOMPARE(rig.at({"players", 0, "gravity"}) + rig.at({"players", 1, "gravity"}), "22");
        QVERIFY2(rig.at({"players", 2, "gravity"}).isEmpty(), "its role has that value");
        rig.click({125, 105});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rig.find<QAbstractButton>("revert gold"));
        rig.fill("gold", "9");
        QCOMPARE(rig.at({"players", 2, "vars"}), R"({"gold": 9})");
        rig.click(rig.find<QAbstractButton>("revert gold"));
        rig.pick("sprite", "None");
        QCOMPARE(rig.at({"players", 2}),
                 R"({"name": "c", "role": "guard", "x": 120, "y": 100, "sprite": null, "frame": 0})");
    }

    void aPlayerIsRenamedAndMadeARole() {
        StageRig rig(hallWith(leverAndGate));
        rig.click({85, 45});
        rig.fill("gold", "7");
        const Frame before = pictureOf(rig);
        rig.canvas().setFocus();
        run(rig, "stage.make_role");
        QCOMPARE(rig.at({"players", 1}), R"({"name": "lever", "role": "lever", "x": 80, "y": 40})");
        QCOMPARE(rig.document.json("roles/lever.json")["vars"]["gold"].number, 7.0);
        QVERIFY(pictureOf(rig) == before && rig.document.isPlayable());
        rig.click({205, 205});
        rig.fill("name", "bell");
        QVERIFY(rig.document.text("roles/lever.json").find("bell.x") != std::string_view::npos);
    }

    void aBehaviourShowsItsSettings() {
        StageRig rig(withFollowPath(hallWith(threeBlocks)));
        rig.click({125, 105});
        rig.click(rig.find<QAbstractButton>("add behaviour"));
        rig.enter("follow_path");
        QVERIFY2(rig.focus() == &rig.canvas(), "the stage's shortcuts go on working");
        rig.fill("path_speed", "3");
        QCOMPARE(rig.at({"players", 2, "behaviours"}) + rig.at({"players", 2, "vars"}),
                 R"(["follow_path"]{"path_speed": 3})");
        rig.click(rig.find<QAbstractButton>("remove follow_path"));
        QCOMPARE(rig.document.text("scenes/hall.json"), threeBlocks);
    }

    void aDrawnPathIsFollowed() {
        StageRig rig(withFollowPath(hallWith(threeBlocks)));
        rig.click({41, 41});
        rig.press(Qt::Key_L);
        rig.click({100, 40});
        rig.click({100, 90});
        rig.drag({70, 40}, {70, 20});
        rig.click({100, 40}, {}, Qt::RightButton);
        QCOMPARE(rig.at({"players", 0, "vars", "path"}), "[[40, 40], [70, 20], [100, 90]]");
        World world(rig.document.lastPlayableGame());
        for (int tick = 0; tick < 20; ++tick)
            world.step();
        QVERIFY(world.number(world.find("a"), Property::Y) < 35);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.at({"players", 3, "vars", "path"}), "[[49, 48], [79, 28], [109, 98]]");
    }

    void textIsTypedInPlace() {
        StageRig rig(hallWith("{}"));
        rig.press(Qt::Key_T);
        rig.click({30, 30});
        QTest::keyClicks(rig.focus(), "Exit sign");
        QVERIFY2(rig.canvas().layout()->bounds({ObjectKind::Player, 0}).width > 40, "it shows as it is typed");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        QTest::keyClicks(rig.focus(), "no");
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.at({"players"}), R"([{"name": "label", "text": "Exit sign", "x": 30, "y": 30}])");
    }

    void aWalkBehindLooksTheSameAndHidesWhoeverIsAbove() {
        Texts game =
            hallWith(R"({"background": "quay", "players": [{"name": "c", "role": "guard", "x": 10, "y": 10}]})");
        for (const std::string file : {"backgrounds/quay.png", "backgrounds/quay.json"})
            game[file] = textAt(sourceFolder() / "samples/pirates" / file);
        StageRig rig(game);
        const Frame before = pictureOf(rig);
        rig.press(Qt::Key_W);
        for (const Vec2 corner : {Vec2{100, 60}, {160, 70}, {150, 120}, {100, 120}, {100, 60}})
            rig.click(corner);
        QCOMPARE(namesOf(rig), "c quay_front");
        QVERIFY(pictureOf(rig) == before);
        const Point inside{125, 115};
        rig.drag({15, 15}, {125, 105});
        QVERIFY(pictureOf(rig).at(inside) == before.at(inside));
        rig.press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(pictureOf(rig).at(inside) == Color::fromRgb(0x80c040));
    }

    void aPortalMakesItsWayBack() {
        StageRig rig(hallWith("{}"));
        rig.press(Qt::Key_O);
        rig.drag({290, 100}, {310, 160});
        rig.pick("to", "yard");
        rig.click(rig.find<QAbstractButton>("way back"));
        QCOMPARE(
            rig.at({"portals", 0}),
            R"({"name": "exit", "rect": [290, 100, 20, 60], "through": "right", "to": "yard", "arrive": "to_hall"})");
        rig.open("yard");
        QCOMPARE(
            rig.at({"portals", 0}),
            R"({"name": "to_hall", "rect": [10, 100, 20, 60], "through": "left", "to": "hall", "arrive": "exit"})");
        QVERIFY(rig.document.isPlayable());
    }

    void aSquarePortalLeadsToTheNearestEdge() {
        StageRig rig(hallWith("{}"));
        rig.press(Qt::Key_O);
        rig.drag({64, 0}, {80, 16});
        QCOMPARE(rig.at({"portals", 0, "through"}), "\"up\"");
    }

    void aPortalAsksForATravellerUntilThereIsOne() {
        StageRig rig(
            hallWith(R"({"players": [{"name": "c", "role": "guard", "x": 270, "y": 110, "vx": 2, "gravity": 0}]})"));
        rig.press(Qt::Key_O);
        rig.drag({290, 100}, {310, 160});
        rig.pick("to", "yard");
        rig.click(rig.find<QAbstractButton>("choose traveller"));
        rig.enter("c");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rig.find<QAbstractButton>("choose traveller"));
        QCOMPARE(rig.document.json("roles/guard.json")["tags"][0].text, "traveller");
        World world(rig.document.game());
        for (int tick = 0; tick < 30; ++tick)
            world.step();
        QCOMPARE(world.game()->nameOf(world.scene()), "yard");
    }

    void deletingWhatIsUsedAsksFirst() {
        StageRig rig(hallWith(leverAndGate));
        rig.click({205, 205});
        QString question;
        withDialog([&] { run(rig, "edit.delete"); },
                   [&](QWidget* dialog) {
                       const auto& box = *qobject_cast<QMessageBox*>(dialog);
                       question = box.text() + box.informativeText();
                       QTest::keyClick(dialog, Qt::Key_Escape);
                   });
        VERIFY_CONTAINS(question, "hall › lever");
        QVERIFY(!rig.document.isModified());
    }

    void aRoleHasTheSameForm() {
        StageRig rig(hallWith(threeBlocks));
        rig.click({125, 105});
        rig.click(rig.find<QAbstractButton>("open role"));
        rig.fill("scale", "2");
        rig.open("hall");
        QCOMPARE(rig.canvas().layout()->bounds({ObjectKind::Player, 2}).width, 32);
        QCOMPARE(rig.document.text("scenes/hall.json"), threeBlocks);
    }

    void aPointIsPickedForAnotherView() {
        StageRig rig(hallWith(threeBlocks));
        std::optional<Point> picked;
        rig.studio.navigation().pickPoint(this, [&](Point point) { picked = point; });
        rig.click({41.5, 42.5});
        QVERIFY(picked == Point(41, 42) && rig.studio.selection().objects().empty());
    }

    void undoSelectsWhatItChanges() {
        StageRig rig(hallWith(threeBlocks));
        rig.drag({125, 105}, {135, 85});
        rig.click({41, 41});
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.studio.selection().objects() == players({2}) && !rig.document.isModified());
    }

    void aBrokenSceneOrSpriteStillOpens() {
        StageRig rig(
            hallWith(R"({"players": [{"name": "lost", "sprite": "gone", "x": 50, "y": 50}, 7], "walls": [null]})"));
        rig.drag({50, 50}, {60, 50});
        rig.pick("sprite", "block");
        QCOMPARE(rig.at({"players", 0}), R"({"name": "lost", "sprite": "block", "x": 60, "y": 50})");
        Edit edit(rig.document, "Break");
        edit.splice("scenes/hall.json", {0, 1}, "");
        QVERIFY(edit.commit());
        rig.drop({FileKind::Sprite, "block"}, {10, 10});
        QCOMPARE(rig.document.undoStack().count(), 3);
    }

    void theMapLaysRoomsOutAsTheirDoorsDo() {
        StageRig rig(textsOf(valueOf(openFolder(sourceFolder() / "samples/pirates"))), "quay");
        const SharedGame game = rig.document.game();
        const GameMap map = GameMap::of(*game);
        const auto cellOf = [&](const char* scene) { return map.cells[game->findScene(scene).index()]; };
        QVERIFY(cellOf("cave") == cellOf("quay") - Point(1, 0) && cellOf("tavern") == cellOf("quay") + Point(1, 0));
        QCOMPARE(std::ranges::count_if(
                     map.links,
                     [](GameMap::Link link) { return link.bothWays && link.kind == GameMap::Link::Kind::Portal; }),
                 2);
        QVERIFY(std::ranges::count(map.links, GameMap::Link::Kind::Cue, &GameMap::Link::kind) > 0);
        rig.press(Qt::Key_M, Qt::ControlModifier);
        auto& canvas = rig.find<MapCanvas>();
        const QRectF tavern = canvas.cardOf(game->findScene("tavern"));
        const QPointF up = canvas.cardOf(game->start).center() - canvas.cardOf(game->findScene("quay")).center();
        dragIn(canvas, tavern.center(), tavern.center() + up);
        std::vector<Point> arranged = map.cells;
        --arranged[game->findScene("tavern").index()].y;
        QVERIFY(GameMap::of(*rig.document.game()).cells == arranged);
        sendMouse(canvas, QEvent::MouseButtonDblClick, canvas.cardOf(game->findScene("cave")).center());
        QCOMPARE(rig.bench.currentWorkspace()->item().name, "cave");
    }

    void theMapOfALargeGameFollowsAnEdit() {
        Texts game = hallWith("{}");
        for (int scene = 0; scene < 500; ++scene)
            game["scenes/z" + std::to_string(scene) + ".json"] = "{}";
        StageRig rig(game);
        rig.press(Qt::Key_M, Qt::ControlModifier);
        const auto& map = rig.find<MapCanvas>();
        const auto isAboveTheHall = [&] { return map.cardOf(SceneId::at(1)).y() < map.cardOf(SceneId::at(0)).y(); };
        QVERIFY(!isAboveTheHall());
        Edit edit(rig.document, "Move");
        edit.set("scenes/yard.json", {"editor", "map"}, toJson(Point{0, -1}));
        valueOf(edit.commit());
        QTRY_VERIFY(isAboveTheHall());
    }
};

FOOTLIGHT_TEST(StageTest)
#include "stage_test.moc"
