#include "editor/stage/inspector/inspector.h"
#include "editor/stage/inspector/selection_errors.h"
#include "tests/editor/stage/stage_rig.h"

#include <QScrollBar>
#include <QToolButton>

using namespace footlight;
using namespace footlight::test;

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace {

/// Two rows of two bricks, a guard and a text.
Texts bricks() {
    Texts game = hallWith(R"({"players": [
        {"name": "a", "role": "brick", "x": 40, "y": 40}, {"name": "b", "role": "brick", "x": 80, "y": 40},
        {"name": "c", "role": "brick", "x": 40, "y": 100}, {"name": "d", "role": "brick", "x": 80, "y": 100},
        {"name": "e", "role": "guard", "x": 200, "y": 40}, {"name": "f", "text": "Best", "x": 200, "y": 200}]})");
    game["game.json"] = R"({"format": 1, "start": "hall", "saved": {"best": 0}})";
    game["roles/brick.json"] = R"({"sprite": "brick"})";
    game["sprites/brick.pcx"] = sheetOf(1);
    return game;
}

QToolButton* headingOf(const StageRig& rig, const QString& title) {
    for (QToolButton* button : rig.find<Inspector>().findChildren<QToolButton*>()) {
        if (button->isVisible() && button->text() == title)
            return button;
    }
    return nullptr;
}

bool shows(const StageRig& rig, const QString& key) {
    return std::ranges::any_of(rig.bench.findChildren<ValueEditor*>(key), &QWidget::isVisible);
}

} // namespace
#endif

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void rowAfterRowIsTintedWithoutUnfoldingOrScrollingAgain() {
        StageRig rig(bricks());
        const QScrollBar* bar = rig.find<Inspector>().verticalScrollBar();
        rig.drag({10, 10}, {120, 70});
        rig.click(*headingOf(rig, "Look"));
        rig.fill("tint", "#ff0000");
        const int place = bar->value();
        QVERIFY(place > 0);
        rig.drag({10, 80}, {120, 130});
        QCOMPARE(rig.studio.selection().objects(), players({2, 3}));
        QVERIFY(shows(rig, "tint"));
        QCOMPARE(bar->value(), place);

        rig.studio.selection().select(players({4}));
        settle();
        QCOMPARE(bar->value(), 0);
        rig.click(*headingOf(rig, "Look"));
        rig.studio.selection().select(players({2}));
        settle();
        QVERIFY(!shows(rig, "tint"));
    }

    void severalPlayersShowOnlyWhatThereIsToChoose() {
        StageRig rig(bricks());
        rig.drag({10, 10}, {120, 70});
        QVERIFY(!shows(rig, "frame") && !shows(rig, "animation") && !headingOf(rig, "Variables"));
        rig.drag({10, 10}, {240, 70});
        QVERIFY(shows(rig, "frame"));
        rig.studio.selection().select(players({0}));
        settle();
        QVERIFY(headingOf(rig, "Variables"));
    }

    void aFaultyTextSaysWhatIsWrongWhereItWasTyped() {
        StageRig rig(bricks());
        const auto* errors = rig.find<Inspector>().findChild<SelectionErrors*>();
        rig.studio.selection().select(players({5}));
        settle();
        rig.fill("text", "Best {best}");
        QTRY_VERIFY(errors->isVisible());
        VERIFY_CONTAINS(errors->text(), "did you mean 'game.best'?");
        rig.studio.selection().select(players({0}));
        QTRY_VERIFY(!errors->isVisible());
        rig.studio.selection().select(players({5}));
        QTRY_VERIFY(errors->isVisible());
        rig.fill("text", "Best {game.best}");
        QTRY_VERIFY(!errors->isVisible());
    }
};

FOOTLIGHT_TEST(InspectorTest)
#include "inspector_test.moc"
