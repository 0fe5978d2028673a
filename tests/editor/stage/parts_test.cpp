#include "editor/document/rename.h"
#include "editor/stage/cast/cast_list.h"
#include "editor/ui/look/thumbnails.h"
#include "engine/draw/draw.h"
#include "tests/editor/stage/stage_rig.h"

#include <QMenu>
#include <QToolButton>
#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

QString written(const StageRig& rig, const std::string& file, const JsonPath& path) {
    const Json& value = valueAt(rig.document.json(file), path);
    return value ? QString::fromStdString(toJsonText(value)) : QString();
}

std::string lookOf(const StageRig& rig) {
    Frame frame;
    draw(rig.canvas().layout()->world(), frame);
    return frame.hash();
}

QStringList castOf(const StageRig& rig) {
    QStringList names;
    const QAbstractItemModel& model = *rig.find<CastList>().model();
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row, 0).data().toString();
    return names;
}

QColor shownAt(const StageRig& rig, Vec2 point) {
    return rig.canvas().grab().toImage().pixelColor(rig.canvas().toWidget(point).toPoint());
}

#ifndef Q_MOC_RUN // moc cannot read raw strings.
constexpr const char* heroWithCapeAndSword = R"-({"machine": {"enter": ["sword.visible = true"]}, "players": [
            {"name": "cape", "sprite": "block", "frame": 2, "x": 96, "y": 104},
            {"name": "hero", "role": "guard", "blocked": true, "x": 100, "y": 100, "machine": {"enter": ["cape.frame = 1"]}},
            {"name": "sword", "sprite": "block", "frame": 3, "x": 112, "y": 98,
             "machine": {"enter": ["log('my parent')", "frame = hero.frame + cape.frame"]}}]})-";
constexpr const char* swordsActions = R"-(["log('my parent')", "frame = hero.frame + cape.frame"])-";

Texts withKnight(const std::string& scene) {
    Texts texts = hallWith(scene);
    texts["sprites/block.json"] = R"({"frame_size": [16, 16], "points": {"hand": [[16, 4]]}})";
    texts["roles/knight.json"] = R"({"sprite": "block", "frame": 1, "machine": {"enter": ["sword.frame = 2"]},
        "parts": [{"name": "sword", "sprite": "block", "frame": 1, "x": 20, "y": 0}]})";
    return texts;
}
#endif

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void groupingIsOneStepAndCuesFollow() {
        StageRig rig(hallWith(heroWithCapeAndSword));
        const std::string before(rig.document.text("scenes/hall.json"));
        rig.drag({80, 80}, {150, 150});
        rig.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(namesOf(rig), "hero");
        QCOMPARE(castOf(rig), (QStringList{"hero", "sword", "cape"}));
        QCOMPARE(rig.at({"machine", "enter", 0}), R"("hero.sword.visible = true")");
        QCOMPARE(written(rig, "roles/hero.json", {"parts", 0}),
                 R"({"name": "cape", "sprite": "block", "frame": 2, "x": -4, "y": 4, "layer": -1})");
        QCOMPARE(written(rig, "roles/hero.json", {"parts", 1, "machine", "enter", 1}),
                 R"("frame = parent.frame + parent.cape.frame")");
        QVERIFY(rig.document.isPlayable());
        QCOMPARE(rig.document.undoStack().index(), 1);

        rig.press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(namesOf(rig), "cape hero sword");
        QCOMPARE(placeOf(rig, 2), "112,98");
        QCOMPARE(rig.at({"machine", "enter", 0}), R"("sword.visible = true")");
        QCOMPARE(rig.at({"players", 2, "machine", "enter"}), swordsActions);
        QVERIFY(rig.document.isPlayable());
        rig.document.undo();
        rig.document.undo();
        QCOMPARE(rig.document.text("scenes/hall.json"), before);
        QVERIFY(!rig.document.contains("roles/hero.json"));
    }

    void groupingAndUngroupingKeepTheLook() {
        StageRig rig(hallWith("{}"));
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat
        for (int round = 0; round < 12; ++round) {
            Json all = Json::list();
            for (const char* name : {"a", "b", "top"}) {
                const auto some = [&](int count) { return static_cast<int>(random() % count); };
                all.items.push_back(Json::object()
                                        .set("name", Json::ofText(name))
                                        .set("sprite", Json::ofText("block"))
                                        .set("x", Json::ofNumber(100 + some(20)))
                                        .set("y", Json::ofNumber(100 + some(20)))
                                        .set("flip_x", Json::ofBoolean(some(2) == 0))
                                        .set("angle", Json::ofNumber(90 * some(4)))
                                        .set("scale", Json::ofNumber(1 + some(2)))
                                        .set("layer", Json::ofNumber(some(3)))
                                        .set("tint", Json::ofText(name[0] == 'a'   ? "#ff0000"
                                                                  : name[0] == 'b' ? "#0000ff"
                                                                                   : "#ffffff")));
            }
            Edit edit(rig.document, "Place");
            edit.set("scenes/hall.json", {"players"}, all);
            QVERIFY(edit.commit());
            const std::string look = lookOf(rig);
            rig.studio.selection().select(players({0, 1, 2}));
            run(rig, "stage.group");
            QCOMPARE(rig.scene()["players"].items.size(), 1U);
            QCOMPARE(lookOf(rig), look);
            run(rig, "stage.ungroup");
            QCOMPARE(rig.scene()["players"].items.size(), 3U);
            QCOMPARE(lookOf(rig), look);
        }
    }

    void aPartSelectsItsOwnerAndIsEditedOnTheRolesStage() {
        StageRig rig(withKnight(R"({"players": [{"name": "sir", "role": "knight", "x": 100, "y": 100}]})"));
        rig.click({128, 108});
        QCOMPARE(rig.studio.selection().objects(), players({0}));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.studio.selection().staged(), (ItemRef{FileKind::Role, "knight"}));
        QCOMPARE(rig.studio.selection().scene(), "hall");
        QCOMPARE(castOf(rig), QStringList{"sword"});

        const std::string file = "roles/knight.json";
        rig.fill("gravity", "3");
        QCOMPARE(written(rig, file, {"gravity"}), "3");
        rig.drag({28, 8}, {30, 13});
        QCOMPARE(written(rig, file, {"parts", 0, "x"}) + ',' + written(rig, file, {"parts", 0, "y"}), "22,5");
        rig.press(Qt::Key_End);
        QCOMPARE(written(rig, file, {"parts", 0, "layer"}), "-1");
        rig.press(Qt::Key_PageUp);
        QCOMPARE(written(rig, file, {"parts", 0, "layer"}), "");
        rig.pick("point", "hand");
        QCOMPARE(rig.canvas().layout()->position({ObjectKind::Player, 0}), (Vec2{16, 4}));
        rig.fill("name", "blade");
        QCOMPARE(written(rig, file, {"machine", "enter", 0}), R"("blade.frame = 2")");
        for (const ItemRef& item :
             {ItemRef{FileKind::Role, "guard"}, {FileKind::Role, "knight"}, {FileKind::Scene, "yard"}})
            rig.drop(item, {-20, 0});
        QCOMPARE(castOf(rig), (QStringList{"guard", "blade"}));
        QVERIFY(rig.document.isPlayable());

        rig.open("hall");
        QCOMPARE(castOf(rig), (QStringList{"sir", "guard", "blade"}));
        auto& cast = rig.find<CastList>();
        QTest::mouseClick(cast.viewport(), Qt::LeftButton, {}, cast.visualRect(cast.model()->index(2, 0)).center());
        settle();
        QCOMPARE(rig.studio.selection().objects(), players({0}));
        QTest::keyClick(&cast, Qt::Key_Left);
        QCOMPARE(castOf(rig), QStringList{"sir"});
    }

    void overridesArePushedToTheRole() {
        StageRig rig(hallWith(
            R"({"players": [{"name": "a", "role": "guard", "x": 100, "y": 100, "gravity": 4, "bounce": 1, "vars": {"gold": 9}}]})"));
        rig.click({108, 108});
        const auto push = [&rig](int entry) {
            QMenu& menu = *rig.find<QToolButton>("push").menu();
            emit menu.aboutToShow();
            menu.actions().at(entry)->trigger();
            settle();
        };
        push(2);
        QCOMPARE(written(rig, "roles/guard.json", {"gravity"}) + rig.at({"players", 0, "bounce"}), "41");
        push(0);
        QCOMPARE(rig.at({"players", 0}), R"({"name": "a", "role": "guard", "x": 100, "y": 100})");
        QCOMPARE(written(rig, "roles/guard.json", {"vars"}), R"({"gold": 9})");
        QVERIFY(!rig.find<QToolButton>("push").isEnabled());
    }

    void aPanelIsDrawnOverItsRoomAndTheRoomBeneathIt() {
        Texts texts = hallWith("{\"color\": \"#ff0000\"}");
        texts["scenes/yard.json"] = "{\"color\": \"#0000ff\"}";
        texts["scenes/panel.json"] =
            R"({"players": [{"name": "icon", "sprite": "block", "frame": 1, "x": 16, "y": 16}]})";
        StageRig rig(texts);
        rig.pick("opens 0", "panel");
        QCOMPARE(rig.at({"opens"}), R"(["panel"])");
        QCOMPARE(shownAt(rig, {24, 24}), QColor(0x80c040));
        run(rig, "stage.opens");
        QCOMPARE(shownAt(rig, {24, 24}), QColor(Qt::red));
        QCOMPARE(World(rig.document.game()).scenes().size(), 2U);

        rig.open("panel");
        QVERIFY(shownAt(rig, {60, 60}).red() > 2 * shownAt(rig, {60, 60}).blue());
        rig.pick("over", "yard");
        QCOMPARE(rig.at({"editor", "over"}), R"("yard")");
        QVERIFY(shownAt(rig, {60, 60}).blue() > 2 * shownAt(rig, {60, 60}).red());
        QVERIFY(renameEverywhere(rig.document, *rig.document.project().find(FileKind::Scene, "yard"), "garden"));
        QCOMPARE(rig.at({"editor", "over"}), R"("garden")");
        rig.open("hall");
        rig.pick("opens 0", "Do not");
        QCOMPARE(rig.at({"opens"}), "");
    }

    void aRolesThumbnailHasItsParts() {
        const Project project(filesOf(withKnight("{}")));
        const QImage picture = drawThumbnail(project, {FileKind::Role, "knight"}, 0, nullptr);
        QCOMPARE(picture.size(), QSize(36, 16));
        QCOMPARE(picture.pixelColor(18, 8).alpha(), 0);
        QCOMPARE(picture.pixelColor(30, 8), QColor(0x80c040));
    }
};

FOOTLIGHT_TEST(PartsTest)
#include "parts_test.moc"
