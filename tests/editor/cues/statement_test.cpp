#include "editor/cues/form/statement.h"
#include "tests/support/test.h"

using namespace footlight;

class StatementTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleHasFieldsAndComesBack() {
        for (const BuiltinInfo& builtin : builtins()) {
            const StatementParts parts = splitStatement(builtin.example);
            QVERIFY2(parts.kind != StatementParts::Kind::Code, builtin.example.data());
            QCOMPARE(joinStatement(parts), builtin.example);
        }
    }

    void aCallIsCutAtItsOwnCommas() {
        const StatementParts parts = splitStatement("all('a')[0].tween('x', max(1, 2),(3 + 4))");
        QCOMPARE(parts.subject, "all('a')[0]");
        QCOMPARE(parts.values, (std::vector<std::string>{"'x'", "max(1, 2)", "(3 + 4)", "'linear'"}));
    }

    void whatHasNoFieldsIsKeptWhole() {
        for (const char* code : {"", "x = ", "play()", "quit(1)", "hero.quit()", "fly(3)"}) {
            QCOMPARE(splitStatement(code).kind, StatementParts::Kind::Code);
            QCOMPARE(joinStatement(splitStatement(code)), code);
        }
    }

    void peopleWriteQuotesWithoutEscapes() {
        QCOMPARE(quotedTemplate("It's {held('a') ? 1 : 0}\\"), R"('It\'s {held('a') ? 1 : 0}\\')");
        QCOMPARE(templateIn(R"('It\'s {held('a')}\n')").value(), R"(It's {held('a')}\n)");
        QVERIFY(!templateIn("'a' + 'b'"));
        QCOMPARE(plainTextIn(quotedText("it's {a} \\ [b]")).value(), "it's {a} \\ [b]");
        QVERIFY(!plainTextIn("'{x}'"));
    }
};

FOOTLIGHT_TEST(StatementTest)
#include "statement_test.moc"
