#include "editor/cues/functions/function_bar.h"
#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

QString functionsOf(const Desk& desk) {
    return QString::fromStdString(toJsonText(desk.document.json(heroFile)["functions"]));
}

FunctionBar& barOf(const Desk& desk) {
    return *desk.workspace().findChild<FunctionBar*>();
}

void clickFunction(const Desk& desk, int row) {
    FunctionBar& bar = barOf(desk);
    QTest::mouseClick(bar.viewport(), Qt::LeftButton, {}, bar.visualItemRect(bar.item(row)).center());
    QCoreApplication::processEvents();
}

void selectDown(Desk& desk, const QString& first, int more) {
    desk.control(first).setFocus();
    for (int i = 0; i < more; ++i)
        desk.press(Qt::Key_Down, Qt::ShiftModifier);
}

} // namespace

class FunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void oneIsMadeAndCalledWithoutTheText() {
        Desk desk(R"({"vars": {"hearts": 3}})");
        QVERIFY(!barOf(desk).isVisible());
        desk.click("Add function");
        desk.enter("hurt");
        desk.click("Add parameter");
        desk.fill("Name of parameter 1", "amount");
        desk.fill("Default of parameter 1", "1");
        desk.pick("Add action: Do", "hearts -= amount");
        desk.enter("return hearts <= 0");
        QCOMPARE(functionsOf(desk),
                 R"({"hurt": {"do": ["hearts -= amount", "return hearts <= 0"], "with": ["amount = 1"]}})");
        QCOMPARE(barOf(desk).item(0)->text(), "hurt(amount)");

        desk.click("Go back to the machine");
        desk.pick("Add action: On entering", "call hurt");
        desk.fill("amount", "2");
        desk.fill("Result", "dead");
        QCOMPARE(desk.machine(), R"~({"enter": ["let dead = hurt(2)"]})~");
        QVERIFY(desk.document.compilation().playable);
    }

    void renamingAndRemovingReachTheCalls() {
        Desk desk(R"~({"functions": {"f": {"with": ["a = 0", "b = 0"], "do": ["return b"]}},
                      "machine": {"enter": ["x = f(1, f(2, 3)) + f(4)"], "cues": [{"on": "after f(5, 6)", "do": []}]}})~");
        clickFunction(desk, 0);
        desk.click("Pause when it is called");
        desk.fill("Name", "g");
        desk.fill("Name of parameter 2", "c");
        desk.click("Remove parameter 1");
        QCOMPARE(functionsOf(desk), R"({"g": {"with": ["c = 0"], "do": ["return c"]}})");
        QCOMPARE(desk.machine(), R"~({"enter": ["x = g(g(3)) + g()"], "cues": [{"on": "after g(6)", "do": []}]})~");
        QVERIFY(desk.studio.debugging().hasBreakpoint({heroFile, {"functions", "g"}}));

        std::size_t uses = 0;
        connect(&desk.studio.navigation(), &Navigation::usesRequested, this,
                [&](const QString&, const std::vector<Place>& places) { uses = places.size(); });
        desk.click("Find Uses");
        QCOMPARE(uses, 4U);
    }

    void anUnusedOneIsDeletedAndComesBack() {
        Desk desk(R"({"functions": {"f": {"do": []}}})");
        desk.click("Open function f");
        desk.click("Delete function");
        QVERIFY(!desk.document.json(heroFile)["functions"] && !barOf(desk).isVisible());
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(functionsOf(desk), R"({"f": {"do": []}})");
    }

    void selectedActionsBecomeAFunction() {
        Desk desk(
            R"~({"machine": {"steps": ["let far = 2", "let words = ['a']", "let sum = far * 2", "wait(sum)", "log(words)", "x = sum"]}})~");
        desk.click("let sum = far * 2");
        QTest::mouseClick(&desk.control("log(words)"), Qt::LeftButton, Qt::ShiftModifier);
        desk.control("log(words)").setFocus();
        desk.press(Qt::Key_G, Qt::ControlModifier);
        desk.enter("rest");
        QCOMPARE(desk.machine(),
                 R"~({"steps": ["let far = 2", "let words = ['a']", "let sum = rest(far, words)", "x = sum"]})~");
        QCOMPARE(
            functionsOf(desk),
            R"~({"rest": {"with": ["far = 0", "words = ['']"], "do": ["let sum = far * 2", "wait(sum)", "log(words)", "return sum"]}})~");
        QVERIFY(desk.document.compilation().playable);
    }

    void aLetThatTheyChangeComesBack() {
        Desk desk(R"~({"machine": {"enter": ["let l = [1]", "let n = 0", "l.add(2)", "n += 1", "return"]}})~");
        const QString before = desk.machine();
        for (const char* first : {"l.add(2)", "n += 1"}) {
            selectDown(desk, first, 1);
            desk.press(Qt::Key_G, Qt::ControlModifier);
            QCOMPARE(desk.machine(), before);
        }
        selectDown(desk, "l.add(2)", 0);
        desk.press(Qt::Key_G, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.machine(), "\"l = my_function(l)\"");
    }

    void branchesAndJumpsAreInTheForm() {
        Desk desk(R"({"machine": {"enter": [{"repeat": "3", "do": []}]}})");
        desk.pick("Add action: do", "leave the loop");
        desk.pick("Add action: Steps, over time", "together");
        desk.click("One more");
        desk.pick("Add action: branch 3", "wait(1)");
        desk.pick("Add action: branch 1", "wait(2)");
        desk.press(Qt::Key_Delete);
        desk.click("together");
        desk.click("One fewer");
        QCOMPARE(desk.machine(),
                 R"~({"enter": [{"repeat": "3", "do": ["break"]}], "steps": [{"together": [[], ["wait(1)"]]}]})~");
    }

    void oneThatTakesTimeGoesToTheSteps() {
        Desk desk(R"~({"functions": {"nap": {"do": ["wait(9)"]}}})~");
        desk.pick("Add action: On entering", "call nap");
        QCOMPARE(desk.machine(), R"~({"steps": ["nap()"]})~");
    }

    void parametersAndFunctionsAreCompleted() {
        Desk desk(
            R"~({"functions": {"wobble": {"with": ["strength = 1"], "do": ["x = 0"]}, "twice": {"do": ["return 2"]}}})~");
        clickFunction(desk, 0);
        desk.click("x = 0");
        desk.type("stren");
        desk.press(Qt::Key_Tab);
        desk.type(" * twi");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Return);
        VERIFY_CONTAINS(functionsOf(desk), "strength * twice()");
    }
};

FOOTLIGHT_TEST(FunctionsTest)
#include "functions_test.moc"
