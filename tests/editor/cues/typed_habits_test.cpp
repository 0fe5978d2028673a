#include "editor/cues/code/double_quotes.h"
#include "tests/editor/cues/desk.h"

#include <QPushButton>

using namespace footlight;
using namespace footlight::test;

class TypedHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWholeTextsInDoubleQuotesAreRewritten() {
        QCOMPARE(withSingleQuotes("say(\"It's {n}\", 2) + \"a \\\"b\\\"\""), "say('It\\'s {n}', 2) + 'a \"b\"'");
        for (const QString kept : {"say('a \"b\" \\' \"c\"')", "say(\"open", "log('\\"})
            QCOMPARE(withSingleQuotes(kept), kept);
    }

    void aRuleIsTypedWithDoubleQuotes() {
        Desk desk("{}");
        desk.click(*desk.diagram().findChild<QPushButton*>());
        desk.enter("count(\"hero\") == 0");
        desk.enter("log(\"none\")");
        VERIFY_CONTAINS(desk.machine(), "\"if\": \"count('hero') == 0\"");
        VERIFY_CONTAINS(desk.machine(), "log('none')");
    }

    void aFirstEmitterIsMadeFromTheListOfABurst() {
        Desk desk("{}");
        desk.click(*desk.diagram().findChild<QPushButton*>());
        desk.enter("after 2s");
        desk.enter("Burst particles");
        desk.pick("Emitter", "New Emitter");
        VERIFY_CONTAINS(desk.machine(), "burst('particles'");
        QVERIFY(desk.document.contains("emitters/particles.json") && desk.document.isPlayable());
    }
};

FOOTLIGHT_TEST(TypedHabitsTest)
#include "typed_habits_test.moc"
