#include "editor/cues/form/row.h"
#include "editor/cues/sentences/patterns.h"
#include "editor/cues/sentences/reader.h"
#include "editor/ui/look/theme.h"
#include "tests/editor/cues/desk.h"

#include <QPushButton>

using namespace footlight;
using namespace footlight::test;

namespace {

QString captionOf(const Desk& desk) {
    QStringList lines;
    for (const BoxCaption::Line& line : desk.diagram().chartLayout()[rootState].caption.lines) {
        lines.emplace_back();
        for (const SentenceLine::Run& run : line.text.runs)
            lines.back() += run.piece.text;
    }
    return lines.join(' ');
}

QString firstRule(const Desk& desk, const char* key) {
    return QString::fromStdString(codeIn((*desk.chart().cues()[0].json)[key]));
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void codeReadsAsWords_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* code, const char* words) { QTest::newRow(code) << code << words; };
        row("remove()", "remove me");
        row("other.remove()", "remove the other player");
        row("bag.remove('key')", "take “key” out of bag");
        row("game.score += 1", "add 1 to score");
        row("play('coin', 0.5, 1)", "play coin (Volume: 0.5)");
        row("music(null)", "stop the music");
        row("say('We aren\\'t %1 {game.score}')", "say “We aren't %1 score”");
        row("tween('camera.x', 9, 2s, 'out')", "change camera x smoothly to 9 in 2 seconds (Easing: Slow at the end)");
        row("hero.tween('camera.y', 0, 1)", "change camera y smoothly to 0 in 1 tick");
        row("hero.visible = false", "hide hero");
        row("vx = hero.x + 2 * random(1, 6)", "set Speed x to X of hero plus (2 times (a random number from 1 to 6))");
        row("a = not touching('wall') and (b or not on_floor)",
            "set a to I am not touching wall and (b is yes or I am in the air)");
        row("let n = choose('a', 'b')", "offer the choice of “a”, “b”, and call the result n");
        row("door.open()", "do open of door");
        row("x = (1 +", "x = (1 +");
    }

    void codeReadsAsWords() {
        QFETCH(const QString, code);
        QFETCH(const QString, words);
        QCOMPARE(CueReader().statement(code.toStdString()).text(), words);
    }

    void aGamesOwnNamesHideTheBuiltInOnes() {
        const CueReader reader{.ownVariables = {"vx"}, .ownFunctions = {"quit"}};
        QCOMPARE(reader.statement("quit()").text(), "do quit");
        QCOMPARE(reader.statement("vx = 1").text(), "set vx to 1");
    }

    void everyBuiltInHasWordsForAllThatItNeeds() {
        for (const BuiltinInfo& builtin : builtins()) {
            const bool isAimed = builtin.subject == BuiltinInfo::Subject::List;
            const QString pattern = patternOf(builtin.builtin, isAimed);
            QVERIFY2(!pattern.isEmpty(), std::string(builtin.name).c_str());
            for (std::size_t i = 0; i < builtin.parameters.size(); ++i)
                QCOMPARE(pattern.contains('%' + QString::number(i + 1)), builtin.parameters[i].fallback.empty());
            const QString said = CueReader().statement(builtin.example).text();
            QVERIFY2(!said.contains('=') && !said.contains('%') && !said.contains(QRegularExpression("\\w\\(")),
                     qPrintable(said));
        }
    }

    void everyTriggerAndBlockHasWords() {
        for (const TriggerInfo& trigger : triggers()) {
            const QString said = CueReader().trigger(trigger.example).text();
            QVERIFY2(said.contains(' ') && said.toStdString() != trigger.example, qPrintable(said));
        }
        for (const char* key : {"if", "repeat", "each", "while", "together", "choose"}) {
            const Json block = Json::object().set(key, Json::ofText("a == 1"));
            const QString said = CueReader().action(block).text();
            QVERIFY2(said.contains(' ') && !said.contains('='), qPrintable(said));
        }
    }

    void aRuleIsMadeWithoutCodeAndOneSwitchShowsIt() {
        Desk desk("{}");
        auto* first = desk.diagram().findChild<QPushButton*>();
        QCOMPARE(first->text(), "Add a Rule");
        desk.click(*first);
        desk.enter("I touch something");
        desk.enter("hero");
        desk.pick("Add action: Do", "play a sound");
        desk.pick("Add action: Do", "new variable");
        desk.enter("gold coins");
        desk.pick("Add action: Do", "remove me");
        QCOMPARE(firstRule(desk, "do"), R"~(["play('thud')", "game.gold_coins += 1", "remove()"])~");
        QVERIFY(desk.document.isPlayable() && !first->isVisible());
        QCOMPARE(captionOf(desk), "When I touch hero, play thud, add 1 to gold_coins, remove me");
        QVERIFY(desk.control("Remove me").isVisible());

        desk.press(Qt::Key_5, Qt::ControlModifier);
        VERIFY_CONTAINS(captionOf(desk), "play('thud'); game.gold_coins += 1;");
        QCOMPARE(desk.control("remove()").accessibleName(), "remove()");
        desk.pick("Add Another Rule", "click");
        QCOMPARE(desk.chart().cues().size(), 2U);
    }

    void aConditionIsBuiltByPicking() {
        Desk desk(R"({"machine": {"cues": [{"on": "click"}]}})");
        desk.click("When I am clicked");
        desk.pick("Only if", "score");
        desk.pick("Only if: How", "is at least");
        desk.fill("Only if: 2", "10");
        QCOMPARE(firstRule(desk, "if"), "game.score >= 10");
        desk.press(Qt::Key_Tab);
        QVERIFY(desk.control("Only if: Another condition").hasFocus());
        desk.pick("Only if: Another condition", "touching");
        desk.pick("Only if: 2: What", "wall");
        desk.click("Only if: 2: The opposite");
        desk.pick("Only if: How", "or");
        desk.pick("Only if: Another condition", "ground");
        QCOMPARE(firstRule(desk, "if"), "(game.score >= 10 or not touching('wall')) and on_floor");
        QVERIFY(desk.document.isPlayable());
        desk.pick("Only if: 1", "take this away");
        QCOMPARE(firstRule(desk, "if"), "on_floor");
        desk.pick("Only if", "take this away");
        QCOMPARE(desk.machine(), R"({"cues": [{"on": "click"}]})");
    }

    void aDeepConditionIsNotSqueezed() {
        Desk desk(R"~({"machine": {"cues": [{"on": "click", "if": "x >= y and not fits(abs(min(x, 1)), 2)"}]}})~");
        desk.click(*desk.workspace().form()->findChild<FormRow*>());
        const auto buttons = desk.workspace().form()->findChildren<QAbstractButton*>();
        for (const QAbstractButton* button : buttons)
            QVERIFY(!button->isVisible() || button->height() >= button->heightForWidth(button->width()));
        QVERIFY(desk.control("Only if: 2: X").isVisible());
    }

    void aValueIsBuiltByPicking() {
        Desk desk(R"~({"machine": {"steps": ["x = 4", "say('Got ')"]}})~");
        desk.click("Set X to 4");
        desk.press(Qt::Key_Down, Qt::AltModifier);
        desk.enter("4 times");
        desk.pick("Pick a value: Value: 1", "dice");
        desk.pick("Pick a value: Value: 2", "something of hero");
        desk.enter("y");
        desk.pick("Pick a value: Value: 1: Highest", "6 plus");
        desk.pick("Set", "speed x");
        desk.click("Say “Got ”");
        desk.pick("Pick a value: Text", "score");
        QCOMPARE(desk.machine(), R"~({"steps": ["vx = random(1, 6 + 1) * hero.y", "say('Got {game.score}')"]})~");
    }

    void actionsAreFoundByPlainWordsAndByTheirNames() {
        Desk desk("{}");
        for (const auto& [typed, found] : {std::pair{"pan", "Pan the camera"},
                                           {"flash", "Flash"},
                                           {"tween", "Change smoothly"},
                                           {"choose", "Offer a choice"},
                                           {"destroy", "Remove a player"},
                                           {"add", "Add to score"}}) {
            desk.click("Add action: Steps, over time");
            desk.type(typed);
            QCOMPARE(desk.offered().value(0), found);
            QCOMPARE(desk.offered().filter("new for").isEmpty(), QString(typed) != "destroy");
            desk.press(Qt::Key_Escape);
        }
        desk.click("Add action: Steps, over time");
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.offered(), (QStringList{"Add to score", "Add to a new variable…", "Set score"}));
        desk.press(Qt::Key_Escape);
        desk.click("Add cue");
        desk.enter("animation_end");
        QCOMPARE(firstRule(desk, "on"), "animation_end");
    }

    void theCameraCanBeChangedSmoothly() {
        Desk desk("{}");
        desk.pick("Add action: Steps, over time", "tween");
        desk.pick("What", "camera x");
        VERIFY_CONTAINS(desk.machine(), "tween('camera.x'");
        desk.studio.navigation().open({FileKind::Scene, "track"}, ViewId::Cues);
        desk.pick("Add action: Steps, over time", "walk");
        desk.pick("Add action: Steps, over time", "tween");
        desk.pick("What", "camera y");
        VERIFY_CONTAINS(QString::fromUtf8(desk.document.text("scenes/track.json")), "tween('camera.y'");
        QVERIFY(desk.document.isPlayable());
    }

    void aLongRowWrapsAndLosesNothing() {
        const std::string words = "Far more words than one line of the form can hold, " + std::string(90, 'o');
        Desk desk(QString(R"~({"machine": {"steps": ["x = 1", "say('%1')"]}})~").arg(words.c_str()).toStdString());
        QVERIFY(desk.control("say('" + QString::fromStdString(words) + "')").height() >
                3 * desk.control("x = 1").fontMetrics().height());
        QString kept;
        for (const SentenceLine& line : Typesetter(QFont(), 16).wrap(Sentence::ofWords(words.c_str()), 100, 99)) {
            QVERIFY(line.width() <= 101);
            kept += line.runs[0].piece.text;
        }
        QCOMPARE(kept.remove(' '), QString::fromStdString(words).remove(' '));
    }

    void greyWordsCanBeReadOnALitState() {
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            const QColor lit = blend(theme().raised, theme().success, 0.3);
            QVERIFY(contrastOf(lit, legibleOn(lit, theme().dimText)) >= 4.5);
            QCOMPARE(legibleOn(theme().base, theme().dimText), theme().dimText);
        }
    }
};

FOOTLIGHT_TEST(SentencesTest)
#include "sentences_test.moc"
