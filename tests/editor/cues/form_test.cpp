#include "editor/cues/code/code_field.h"
#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/catalogue.h"
#include "editor/cues/form/row.h"
#include "tests/editor/cues/desk.h"

#include <QClipboard>
#include <QLabel>

using namespace footlight;
using namespace footlight::test;

namespace {

void retypeActions(Desk& desk, ChartItem item) {
    desk.workspace().machine().select({item});
    const auto page = [&] { return desk.workspace().form()->widget(); };
    for (qsizetype i = 0; i < page()->findChildren<FormRow*>().size(); ++i) {
        FormRow* row = page()->findChildren<FormRow*>()[i];
        if (parentOf(row->path()).back().key == "cues")
            continue;
        row->click();
        for (ArgumentField* argument : page()->findChildren<ArgumentField*>())
            for (CodeField* field : argument->findChildren<CodeField*>())
                if (!field->isHidden()) {
                    field->end(false);
                    QTest::keyClicks(field, " ");
                    QTest::keyClick(field, Qt::Key_Return);
                }
    }
}

} // namespace

class FormTest : public QObject {
    Q_OBJECT

private slots:
    void everyOfferedActionIsSoundAsItComes() {
        Desk desk(R"({"sprite": "dino", "vars": {"bag": [1]}, "sequences": {"wave": {}}, "machine": {"steps": []}})");
        const Vocabulary vocabulary(desk.workspace().machine());
        const std::vector<CatalogueEntry> entries = actionCatalogue(vocabulary);
        QVERIFY(entries.size() > 60);
        for (const CatalogueEntry& entry : entries) {
            // This game has no portal, and code is for the user to write.
            if (entry.title == "Write code" || entry.title.startsWith("Emerge"))
                continue;
            Edit edit(desk.document, "Try");
            edit.set(heroFile, {"machine", "steps"}, entry.actions());
            valueOf(edit.commit());
            QVERIFY2(desk.document.isPlayable(), qPrintable(desk.machine()));
        }
    }

    void aTimeIsShownInItsOtherUnitToo() {
        Desk desk(R"~({"machine": {"steps": ["wait(30)"]}})~");
        const auto unit = [&] {
            return desk.workspace().form()->widget()->findChild<ArgumentField*>()->findChild<QLabel*>()->text();
        };
        desk.click("wait(30)");
        QCOMPARE(unit(), "ticks = 0.5s");
        desk.fill("Time", "2s");
        QCOMPARE(unit(), "= 120 ticks");
    }

    void choicesAreInPlainWords() {
        Desk desk(R"~({"machine": {"steps": ["tween('x', 9, 1s)", "align = 'left'"]}})~");
        desk.click("tween('x', 9, 1s)");
        desk.pick("Easing", "Slow at both ends");
        desk.click("align = 'left'");
        desk.pick("Value", "Centre");
        QCOMPARE(desk.machine(), R"~({"steps": ["tween('x', 9, 1s, 'in_out')", "align = 'center'"]})~");
    }

    void tabGoesFromXToY() {
        Desk desk(R"~({"machine": {"steps": ["walk_to(0, 0, 1)"]}})~");
        desk.click("walk_to(0, 0, 1)");
        desk.type("12");
        desk.press(Qt::Key_Tab);
        desk.enter("34");
        QCOMPARE(desk.machine(), R"~({"steps": ["walk_to(12, 34, 1)"]})~");
    }

    void actionsAreDraggedIntoBlocksAndMovedByKeys() {
        Desk desk(R"({"machine": {"enter": ["x = 1", {"if": "x > 0", "then": ["y = 2"]}], "leave": ["y = 3"]}})");
        desk.drag(desk.control("y = 3"), desk.control("y = 2"));
        QCOMPARE(desk.machine(), R"({"enter": ["x = 1", {"if": "x > 0", "then": ["y = 3", "y = 2"]}]})");
        desk.control("x = 1").setFocus();
        desk.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(desk.machine(), R"({"enter": [{"if": "x > 0", "then": ["y = 3", "y = 2"]}, "x = 1"]})");
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.machine(), R"({"enter": [{"if": "x > 0", "then": ["y = 3", "y = 2"]}]})");
    }

    void eachArgumentHasItsOwnWidget() {
        Desk desk(
            R"~({"sprite": "dino", "machine": {"steps": ["frame = 0", "walk_to(0, 0, 1)", "say('')", "play('thud')", "visible = true"]}})~");
        desk.click("frame = 0");
        desk.pick("Pick a frame", "3");
        desk.click("walk_to(0, 0, 1)");
        desk.click("Pick a point on the stage");
        desk.studio.navigation().finishPicking(Point{12, 34});
        desk.studio.navigation().open({FileKind::Role, "hero"});
        desk.click("say('')");
        desk.fill("Text", "Score: {game.score}");
        desk.click("visible = true");
        desk.press(Qt::Key_5, Qt::ControlModifier);
        desk.click("Use an expression: Value");
        desk.fill("Value, as an expression", "x > 3");
        std::string heard;
        connect(&desk.studio, &Studio::soundRequested, [&](const std::string& sound) { heard = sound; });
        desk.click("play('thud')");
        desk.click("Listen");
        QCOMPARE(heard, "thud");
        const QString expected =
            R"~({"steps": ["frame = 3", "walk_to(12, 34, 1)", "say('Score: {game.score}')", "play('thud')", "visible = x > 3"]})~";
        QCOMPARE(desk.machine(), expected);
    }

    void aFieldCompletesAndKeepsEvenFaultyCode() {
        Desk desk(R"({"machine": {"enter": ["x = 1"]}})");
        desk.click("x = 1");
        desk.type("game.sc");
        desk.press(Qt::Key_Tab);
        desk.type(" +");
        desk.workspace().flush();
        QCOMPARE(desk.machine(), R"({"enter": ["x = game.score +"]})");
        QCoreApplication::processEvents();
        desk.fill("Code", "x = 2");
        QCOMPARE(desk.machine(), R"({"enter": ["x = 2"]})");
    }

    void randomMachinesPassThroughAllViewsUnharmed() {
        for (int seed = 0; seed < 5; ++seed) {
            const Json role = randomRole(seed, 4 + seed, 4);
            const std::string original = toJsonText(role);
            // In as text.
            Desk desk("");
            QApplication::clipboard()->setText(QString::fromStdString(original));
            desk.press(Qt::Key_V, Qt::ControlModifier);
            desk.press(Qt::Key_1, Qt::ControlModifier);
            QCOMPARE(desk.chart().states().size(), 5 + seed);

            OpenMachine& machine = desk.workspace().machine();
            std::vector<ChartItem> items;
            for (ChartStateId state = rootState; state <= desk.chart()[rootState].last; ++state.value) {
                items.push_back({state});
                for (const ChartCueId cue : desk.chart()[state].cues)
                    items.push_back({state, cue});
            }

            // Through the form: each action is written again from its fields, which may change only its spaces.
            const auto withoutSpaces = [&] { return QString::fromUtf8(desk.document.text(heroFile)).remove(' '); };
            const QString before = withoutSpaces();
            for (const ChartItem item : items)
                retypeActions(desk, item);
            QCOMPARE(withoutSpaces(), before);
            const Json retyped = desk.document.json(heroFile);

            // Through the diagram: a state is nudged, and all are cut and pasted.
            desk.diagram().setFocus();
            machine.select({{desk.chart()[rootState].children.back()}});
            desk.press(Qt::Key_Right, Qt::ShiftModifier);
            desk.press(Qt::Key_A, Qt::ControlModifier);
            desk.press(Qt::Key_X, Qt::ControlModifier);
            QCOMPARE(desk.chart().states().size(), 1);
            desk.press(Qt::Key_V, Qt::ControlModifier);
            desk.press(Qt::Key_Escape);
            desk.press(Qt::Key_L);

            // Out as text.
            desk.press(Qt::Key_2, Qt::ControlModifier);
            const Json result = valueOf(parseJson(desk.text().toPlainText().toStdString()));
            QVERIFY(sameValue(result["machine"]["states"], retyped["machine"]["states"]));
            while (desk.document.undoStack().index() > 1)
                desk.document.undo();
            QCOMPARE(desk.text().toPlainText().toStdString(), original);
        }
    }
};

FOOTLIGHT_TEST(FormTest)
#include "form_test.moc"
