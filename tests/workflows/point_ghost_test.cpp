#include "editor/cues/form/row.h"
#include "tests/editor/preview/jump_game.h"
#include "tests/workflows/driver.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
Texts gameWhoseHeroDoes(const QString& step) {
    Texts texts = jumpGame();
    texts["roles/box.json"] = R"({"sprite": "crate"})";
    texts["roles/hero.json"] = R"({"sprite": "hero", "machine": {"steps": [")" + step.toStdString() + "\"]}}";
    return texts;
}
#endif

} // namespace

class PointGhostTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverIsPlacedShowsUnderThePointer_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QColor>("ghost");
        QTest::newRow("its owner") << "walk_to(1, 2, 1)" << QColor(Qt::red);
        QTest::newRow("another") << "crate.walk_to(1, 2, 1)" << QColor(Qt::green);
        QTest::newRow("a role") << "spawn('box', 1, 2)" << QColor(Qt::green);
    }

    void whoeverIsPlacedShowsUnderThePointer() {
        QFETCH(QString, step);
        QFETCH(QColor, ghost);
        const GameOnDisk game(gameWhoseHeroDoes(step));
        Driver editor(game.path());
        editor.open({FileKind::Role, "hero"});
        click(find<FormRow>(editor.workspace()));
        clickButton(editor.workspace(), "Pick a point on the stage");
        const QPoint point = editor.pointOf({100, 30});
        QMouseEvent move(QEvent::MouseMove, point, editor.canvas()->mapToGlobal(point), {}, {}, {});
        QApplication::sendEvent(editor.canvas(), &move);
        const auto colorAt = [&](Point pixel) {
            const QColor seen = editor.canvas()->grab().toImage().pixelColor(editor.pointOf(pixel));
            return QColor(seen.red() > 100 ? 255 : 0, seen.green() > 100 ? 255 : 0, 0);
        };
        QCOMPARE(colorAt({101, 31}), ghost);
        QCOMPARE(colorAt({98, 31}), QColor(Qt::black));
        editor.press("Esc");
        editor.open({FileKind::Scene, "road"});
        QCOMPARE(colorAt({101, 31}), QColor(Qt::black));
    }
};

FOOTLIGHT_TEST(PointGhostTest)
#include "point_ghost_test.moc"
