#include "editor/paint/in_place_painter.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/install.h"
#include "editor/stage/canvas/stage_canvas.h"
#include "editor/stage/install.h"
#include "engine/draw/frame.h"
#include "tests/editor/paint/painter.h"
#include "tests/support/user.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// A user at the stage of a scene whose one player shows the sprite "hero".
struct AtTheStage : Painter {
    AtTheStage(const char* art, const std::string& player)
        : Painter(imageOf(art),
                  {{"sprites/hero.json", R"({"frame_size": [2, 2]})"},
                   {"scenes/main.json", R"({"players": [{"name": "a", "sprite": "hero", )" + player + "}]}"}}) {
        installStage(workbench);
        installPreview(workbench);
        workbench.panels().reset();
        studio.navigation().open({FileKind::Scene, "main"});
        QApplication::processEvents();
        stage().setFocus();
    }

    StageCanvas& stage() const { return find<StageCanvas>(); }
    QPoint on(Point pixel) const { return stage().toWidget(Vec2{pixel.x + 0.5, pixel.y + 0.5}).toPoint(); }
    QWidget* begin(Point pixel) const {
        doubleClick(&stage(), on(pixel));
        return test::find<paint::InPlacePainter>(&workbench);
    }
};

} // namespace

class InPlaceTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsPaintedWhereItStandsWhileTheGameRuns() {
        AtTheStage user("2233 2233", R"("x": 10, "y": 4, "frame": 1, "flip_x": true, "scale": 2)");
        Painter::keys("F5");
        Painter::keys("F4");
        QApplication::processEvents();
        user.stage().setFocus();
        QWidget* painter = user.begin({9, 4});
        test::click(painter, user.on({6, 7}));
        QCOMPARE(user.art(), "2233 2231");
        QTRY_COMPARE_WITH_TIMEOUT(user.workbench.findChild<GameScreen*>()->frame().at({6, 7}), artPalette()[1], 60000);

        // The stage's own E and Delete are not meant.
        test::press(painter, "Del, E");
        test::click(painter, user.on({9, 4}));
        QCOMPARE(user.art(), "22.3 2231");
        QCOMPARE(user.steps(), 2);
        test::press(painter, "Ctrl+Z");
        QCOMPARE(user.art(), "2233 2231");
        QVERIFY(painter->isVisible());
        test::press(painter, "Esc");
        QVERIFY(user.stage().hasFocus());
    }

    void aStrokeGoesOnFromTileToTile() {
        AtTheStage user("2233 2233", R"("x": 8, "y": 8, "tiles": [[0, 200000001, -1]])");
        test::drag(user.begin({8, 8}), user.on({9, 8}), user.on({13, 8}));
        QCOMPARE(user.art(), "2133 2211");
        QCOMPARE(user.steps(), 1);
    }

    void itEndsWhenItsPlayerGoes() {
        AtTheStage user("22 22", R"("x": 8, "y": 8)");
        const QPointer<QWidget> painter = user.begin({8, 8});
        Edit edit(user.document, "Remove");
        edit.write("scenes/main.json", share("{}"));
        valueOf(edit.commit());
        QTRY_VERIFY(!painter || painter->isHidden());
    }
};

FOOTLIGHT_TEST(InPlaceTest)
#include "in_place_test.moc"
