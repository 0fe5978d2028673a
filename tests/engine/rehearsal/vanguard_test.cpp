// The engine has a member with the name of one of Qt's macros.
#pragma push_macro("slots")
#undef slots
#include "engine/rehearsal/searching/vanguard.h"
#pragma pop_macro("slots")

#include "engine/sim/replay.h"
#include "tests/engine/rehearsal/games.h"
#include "tests/support/test.h"

using namespace footlight;
using namespace footlight::test;

class VanguardTest : public QObject {
    Q_OBJECT

private slots:
    void aloneItFindsAWayAndHandsItToTheMainSearch() {
        const RehearsedGame files(sourceFolder(), "two keys");
        const SharedGame game = files.compiled();
        RehearsalOptions options;
        options.seconds = 0;
        options.ticks = 200000;
        options.goal = ConditionsGoal{{files.goal}};
        SearchContext context(game, valueOf(GoalCheck::of(*game, options.goal)), options);
        const SharedMoment first = endOf(Take());
        Search search(context, first);
        Vanguard vanguard(search, first);
        QVERIFY(!vanguard.isDue());
        while (!search.way() && !context.budget.isSpent())
            vanguard.playRound();
        QVERIFY(search.way() && search.ticks() == 0);
        Take take = takeTo(*search.way());
        take.expect = {{take.ticks, files.goal}};
        QVERIFY(checkTake(game, take).empty());
    }
};

FOOTLIGHT_TEST(VanguardTest)
#include "vanguard_test.moc"
