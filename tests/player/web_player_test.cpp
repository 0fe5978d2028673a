#include "player/web/web_player.h"
#include "tests/player/counter_game.h"

using namespace footlight;
using namespace footlight::test;

class WebPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void tellsThePageWhatHappened() {
        WebPlayer player(playable(counterGame()));
        player.start({});
        QCOMPARE(player.advance(10), WebPlayer::Drew);
        QCOMPARE(player.advance(10), 0);
        player.input().setKey(Key::Space, true);
        QCOMPARE(player.advance(10.02), WebPlayer::Drew | WebPlayer::SavedChanged);
        QCOMPARE(player.world().tick(), 10);
        player.input().setKey(*findKey("q"), true);
        QCOMPARE(player.advance(10.04), WebPlayer::Drew | WebPlayer::Ended);
        QCOMPARE(player.world().tick(), 11);
    }

    void whatCouldNotBeStoredLastsAsLongAsThePage() {
        WebPlayer player(playable(counterGame()));
        const Json stored = valueOf(parseJson(R"({"jumps": 4, "other": true})"));
        player.start({}, stored);
        player.advance(0);
        player.input().setKey(Key::Space, true);
        player.advance(0.01);
        player.start({}, stored);
        QCOMPARE(gameVariable(player.world(), "jumps"), 5);
        QCOMPARE(toJsonText(player.updatedStore(stored)), R"({"jumps": 5, "other": true})");
        player.noteStored();
        player.start({}, valueOf(parseJson(R"({"jumps": 9})")));
        QCOMPARE(gameVariable(player.world(), "jumps"), 9);
    }

    void effectsBeforeTheFirstGestureAreDropped() {
        WebPlayer player(playable(counterGame()));
        player.start({});
        player.advance(0);
        player.input().setKey(Key::Space, true);
        player.advance(0.01);
        player.setAudible(true);
        QCOMPARE(std::ranges::max(player.mix(400)), 0);
        player.input().setKey(Key::Space, false);
        player.input().setKey(Key::Space, true);
        player.advance(0.02);
        QVERIFY(std::ranges::max(player.mix(400)) > 0.1);
    }
};

FOOTLIGHT_TEST(WebPlayerTest)
#include "web_player_test.moc"
