#include "editor/document/edit.h"
#include "editor/project/phone_preview.h"
#include "tests/editor/project/desk.h"

#include <QLabel>
#include <QLineEdit>

using namespace footlight;
using namespace footlight::test;

namespace {

struct TouchDesk : Desk {
    QWidget* page = nullptr;

    explicit TouchDesk(const std::string& settings = "")
        : Desk({{"game.json", "{" + settings + R"("format": 1, "start": "a", "inputs": {"jump": ["space"]}})"},
                {"scenes/a.json", R"({"machine": {"cues": [{"on": "press jump"}, {"on": "press x"},
                                                           {"on": "message touch screen"}]}})"}}) {
        studio.navigation().open({}, ViewId::Inputs);
        page = bench.currentWorkspace();
    }

    PhonePreview* phone(const QString& name = "Upright phone") const { return find<PhonePreview>(page, name); }
    QString touch(int index, const char* key) const { return valueAt("game.json", {"touch", index, key}); }
    QString unreached() const { return find<QLabel>(page, "unreached")->text(); }
};

} // namespace

class TouchFormTest : public QObject {
    Q_OBJECT

private slots:
    void aDragMakesTheUsualLayoutTheGamesOwn() {
        TouchDesk desk;
        PhonePreview* phone = desk.phone("Phone on its side");
        click(phone, phone->middleOf(0));
        QVERIFY(!desk.document.json("game.json")["touch"]);
        drag(phone, phone->middleOf(0), phone->middleOf(1) + QPoint(40, -30));
        QCOMPARE(desk.valueAt("game.json", {"touch", 0}),
                 R"({"kind": "button", "input": "jump", "side": "left", "x": 136, "y": 172, "size": 80})");
        QCOMPARE(desk.touch(1, "input"), "\"x\"");
        QVERIFY(desk.document.problems().empty());
        press(phone, "Shift+Up");
        QCOMPARE(desk.touch(0, "y"), "182");
        drag(phone, phone->middleOf(0), {-500, -500});
        QCOMPARE(desk.touch(0, "x") + ' ' + desk.touch(0, "y"), "40 260");
        for (int steps = 0; steps < 3; ++steps)
            desk.document.undo();
        QVERIFY(!desk.document.json("game.json")["touch"]);
    }

    void controlsAreAddedChangedAndRemoved() {
        TouchDesk desk;
        click(desk.phone(), desk.phone()->middleOf(1));
        press(desk.page, "Del");
        QCOMPARE(desk.unreached(), "No control presses: x");
        clickButton(desk.page, "Add a touch control");
        chooseFromOpenMenu("Button");
        fillIn(find(desk.page, "label"), "Fire");
        fillIn(find(desk.page, "size"), "60");
        QCOMPARE(desk.touch(1, "input") + desk.touch(1, "label") + desk.touch(1, "size"), R"("x""Fire"60)");
        QCOMPARE(desk.unreached(), "");
        clickButton(desk.page, "Add a touch control");
        chooseFromOpenMenu("Stick");
        click(find(desk.page, "up")->focusProxy());
        type(desk.page, "jump\n");
        fillIn(find<QLineEdit>(desk.page, "name jump"), "leap");
        QCOMPARE(desk.touch(0, "input") + desk.touch(2, "up"), R"("leap""leap")");
        clickButton(desk.page, "Automatic");
        QVERIFY(!desk.document.json("game.json")["touch"]);
    }

    void aFaultyLayoutIsReportedAndCanBeMended() {
        TouchDesk desk(R"("touch": [7, {"input": "jumb", "x": 60, "y": 200}],)");
        QCOMPARE(desk.document.problems().size(), 2);
        clickButton(desk.page, "Remove touch control");
        click(find(desk.page, "input")->focusProxy());
        type(desk.page, "jump\n");
        QVERIFY(desk.document.problems().empty());
    }
};

FOOTLIGHT_TEST(TouchFormTest)
#include "touch_form_test.moc"
