#include "editor/ui/conversions.h"
#include "engine/base/maths.h"
#include "engine/draw/draw.h"
#include "tests/editor/stage/stage_rig.h"

#include <QTimer>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts pirates() {
    return textsOf(valueOf(openFolder(sourceFolder() / "samples/pirates")));
}

QString numberOrText(const Json& value) {
    return toQt(value.is(Json::Kind::Text) ? value.text : toJsonText(value));
}

void drawArea(StageRig& rig, Qt::Key tool, const Json& rect) {
    const Box box = Box::of(toRect(rect));
    rig.canvas().setFocus();
    rig.press(tool);
    rig.drag({box.left, box.top}, {box.right, box.bottom});
}

void placePlayer(StageRig& rig, const Json& player) {
    rig.canvas().setFocus();
    rig.drop(player["role"] ? ItemRef{FileKind::Role, player["role"].text}
                            : ItemRef{FileKind::Sprite, player["sprite"].text},
             {160, 200});
    rig.fill("name", toQt(player["name"].text));
    for (const char* key : {"sprite", "animation"}) {
        if (player[key])
            rig.pick(key, toQt(player[key].text));
    }
    if (player["layer"])
        rig.fill("layer", numberOrText(player["layer"]));
    // Dragged into place by one of its own pixels.
    const SharedLayout layout = rig.canvas().layout();
    const SceneObject placed = rig.studio.selection().objects().at(0);
    const Rect bounds = layout->bounds(placed);
    Point grip{bounds.x, bounds.y + bounds.height / 2};
    while (grip.x < bounds.right() && !layout->world().covers(layout->id(placed.index), grip))
        ++grip.x;
    const Vec2 from = toVec2(grip) + Vec2{0.5, 0.5};
    rig.drag(from, from + Vec2{player["x"].number, player["y"].number} - layout->position(placed));
}

void buildRoom(StageRig& rig, const std::string& name, const Json& room) {
    rig.open(name);
    rig.pick("background", toQt(room["background"].text));
    rig.pick("music", toQt(room["music"].text));
    rig.find<ValueEditor>("sort").setFocus();
    rig.press(Qt::Key_Down);
    for (const Json& player : room["players"].items)
        placePlayer(rig, player);
    for (const Json& portal : room["portals"].items) {
        drawArea(rig, Qt::Key_O, portal["rect"]);
        rig.fill("name", toQt(portal["name"].text));
        rig.pick("to", toQt(portal["to"].text));
    }
    for (const Json& wall : room["walls"].items)
        drawArea(rig, Qt::Key_R, wall);
}

Frame pictureOf(const Document& document, const std::string& scene) {
    Frame frame;
    draw(World::staged(document.game(), document.game()->findScene(scene)), frame);
    return frame;
}

void sendRandomEvent(StageRig& rig, Random& random) {
    constexpr std::array keys{Qt::Key_S,    Qt::Key_S,        Qt::Key_S,    Qt::Key_L,     Qt::Key_W,
                              Qt::Key_O,    Qt::Key_R,        Qt::Key_C,    Qt::Key_B,     Qt::Key_F,
                              Qt::Key_E,    Qt::Key_P,        Qt::Key_T,    Qt::Key_X,     Qt::Key_Z,
                              Qt::Key_Home, Qt::Key_PageDown, Qt::Key_Left, Qt::Key_Escape};
    constexpr std::array commands{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_C, Qt::Key_V, Qt::Key_H, Qt::Key_L};
    constexpr std::array mouse{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseMove,
                               QEvent::MouseButtonRelease};
    const std::uint64_t choice = random.below(10);
    if (choice < 7) {
        rig.canvas().setFocus();
        sendMouse(rig.canvas(), mouse[random.below(mouse.size())],
                  rig.canvas().toWidget(Vec2{random.fraction() * 150, random.fraction() * 150}));
    } else if (choice < 9) {
        rig.press(keys[random.below(keys.size())]);
    } else {
        rig.press(commands[random.below(commands.size())], Qt::ControlModifier);
    }
}

} // namespace

class RoomsWorkflowTest : public QObject {
    Q_OBJECT

private slots:
    void twoRoomsAreRebuiltByMouseAndKeys() {
        const Document original(filesOf(pirates()));
        const std::array<std::string, 2> rooms{"tavern", "cave"};
        Texts emptied = pirates();
        for (const std::string& room : rooms)
            emptied["scenes/" + room + ".json"] = "{}\n";
        StageRig rig(emptied, rooms[0]);
        for (const std::string& room : rooms) {
            const Json& wanted = original.json("scenes/" + room + ".json");
            buildRoom(rig, room, wanted);
            for (const char* key : {"background", "music", "sort", "portals", "walls"})
                QCOMPARE(rig.at({key}), toQt(toJsonText(wanted[key])));
            for (std::size_t index = 0; index < wanted["players"].items.size(); ++index) {
                for (const char* key : {"name", "role", "sprite", "animation", "x", "y"})
                    QVERIFY2(sameValue(rig.scene()["players"][index][key], wanted["players"][index][key]),
                             qPrintable(rig.at({"players", index})));
            }
            QVERIFY(pictureOf(rig.document, room) == pictureOf(original, room));
        }
        QVERIFY(rig.document.isPlayable());
    }

    void randomGesturesUndoToTheFirstBytes() {
        Texts game = hallWith(
            R"({"background": "quay", "players": [{"name": "map", "sprite": "block", "tiles": [[1, 2], [3, 1]]}]})");
        game["backgrounds/quay.png"] = textAt(sourceFolder() / "samples/pirates/backgrounds/quay.png");
        game["behaviours/follow_path.json"] = textAt(sourceFolder() / "samples/behaviours/follow_path.json");
        StageRig rig(game);
        for (int count = 1; count < 8; ++count)
            rig.drop({FileKind::Role, "guard"}, {count * 18.0, count * 16.0});
        // Growing a tile layer that has been given a path asks first.
        QTimer refuser;
        connect(&refuser, &QTimer::timeout, &rig.bench, [&rig] {
            if (QWidget* question = QApplication::activeModalWidget()) {
                question->close();
                QApplication::setActiveWindow(&rig.bench);
            }
        });
        refuser.start(50);
        Random random(10);
        for (int event = 0; event < 700; ++event)
            sendRandomEvent(rig, random);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.document.undoStack().count() > 20);
        QVERIFY(rig.document.isPlayable());
        while (rig.document.undoStack().canUndo())
            rig.document.undo();
        QVERIFY(textsOf(rig.document.files()) == game);
    }
};

FOOTLIGHT_TEST(RoomsWorkflowTest)
#include "rooms_workflow_test.moc"
