#include "player/web/touch_buttons.h"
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

    void buttonsAreThoseThatTheCuesUse() {
        const std::vector<TouchButton> wanted{
            {"jump", Key::Space}, {"q", *findKey("q")}, {"z", Key::Z}, {"left", Key::Left, Direction::Left}};
        QCOMPARE(touchButtons(World(playable(counterGame()))), wanted);
    }

    void aSecondPersonsInputsGetNoButtons() {
        const SharedGame game =
            playable({{"game.json",
                       R"({"format": 1, "start": "a", "inputs": {"one": ["z", "pad1.a"], "two": ["m", "pad2.a"]}})"},
                      {"scenes/a.json", R"json({"machine": {"update": ["log(held('one') or held('two'))"]}})json"}});
        QCOMPARE(touchButtons(World(game)), std::vector<TouchButton>({{"one", Key::Z}}));
    }

    void aButtonPressesOnlyItsOwnInput() {
        const SharedGame game = playable(
            {{"game.json", R"({"format": 1, "start": "a", "inputs": {"jump": ["up", "space"], "up": ["up", "w"]}})"},
             {"scenes/a.json", R"json({"machine": {"update": ["log(held('jump') or held('up'))"]}})json"}});
        QCOMPARE(touchButtons(World(game)),
                 std::vector<TouchButton>({{"jump", Key::Space}, {"up", Key::W, Direction::Up}}));
        const Json chosen = valueOf(parseJson(R"({"chosen keys": {"jump": {"keyboard": "z"}}})"));
        QCOMPARE(touchButtons(World(game, {.saved = chosen})).front().key, Key::Z);
    }
};

FOOTLIGHT_TEST(WebPlayerTest)
#include "web_player_test.moc"
