// Code that is typed into the form, and ended with Enter.

#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

#ifndef Q_MOC_RUN
namespace {

constexpr const char* nestedBlocks =
    R"({"enter": [{"each": "[1, 2]", "as": "step", "do": [{"if": "step == 2", "then": ["x += step"]}]}]})";
constexpr const char* greeting = R"({"enter": ["text = 'hi'"]})";

} // namespace
#endif

class TypedCodeTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockIsTypedAndTakesTheStatementsThatFollow() {
        Desk desk("{}");
        desk.pick("Add action: On entering", "each [1, 2] as step");
        desk.enter("if step == 2");
        desk.enter("x += step");
        QCOMPARE(desk.machine(), nestedBlocks);
    }

    void enterAfterAClosingQuoteAddsNothing() {
        Desk desk("{}");
        desk.pick("Add action: On entering", "text = ");
        desk.press(Qt::Key_End);
        desk.enter(" 'hi'");
        QCOMPARE(desk.machine(), greeting);
    }
};

FOOTLIGHT_TEST(TypedCodeTest)
#include "typed_code_test.moc"
