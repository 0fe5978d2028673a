#include "engine/sim/input/shown_answers.h"
#include "player/headless/usual_touch_controls.h"
#include "player/web/fingers.h"
#include "player/web/web_player.h"
#include "tests/player/counter_game.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using Names = std::vector<std::string>;

SharedGame gameHearing(const Names& names, const std::string& settings = "") {
    std::string cues;
    for (const std::string& name : names)
        cues += (cues.empty() ? "" : ", ") + ("{\"on\": \"press " + name + "\"}");
    return playable({{"game.json", "{" + settings + R"("format": 1, "start": "a"})"},
                     {"scenes/a.json", R"({"machine": {"cues": [)" + cues + "]}}"},
                     {"strings/de.json", R"({"Hop": "Hopp"})"}});
}

World choosing(const std::string& options) {
    World world(playable({{"game.json", R"({"format": 1, "start": "a", "size": [160, 90], "vars": {"n": -1}})"},
                          {"scenes/a.json", R"({"machine": {"steps": ["game.n = choose()" + options + ")\"]}}"}}));
    world.step();
    return world;
}

void clickOn(World& world, const ShownAnswer& answer) {
    for (const InputEvent::Kind kind : {InputEvent::Kind::Click, InputEvent::Kind::Lift})
        world.step(std::array{InputEvent{.kind = kind, .position = answer.row.corner()}});
}

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void controlsAreForWhatTheCuesUse() {
        QCOMPARE(inputsForTouch(*playable(counterGame())), Names({"jump", "q", "z", "left"}));
        QCOMPARE(inputsForTouch(*gameHearing({"one", "two", "pad2.b"},
                                             R"("inputs": {"one": ["z", "pad1.a"], "two": ["m", "pad2.a"]},)")),
                 Names({"one"}));
        QCOMPARE(touchLayoutOf(World(gameHearing({"any"})))[0]["label"].text, "Any key");
    }

    void theUsualLayoutReachesEverythingAndNothingOverlaps_data() {
        QTest::addColumn<QString>("names");
        const QString letters = "a b c d e f g h i j k l m n o p q r s t u v w x y z";
        QTest::newRow("two ways") << "left right space escape";
        QTest::newRow("all ways") << "left right up down z x c v enter escape pad.start";
        QTest::newRow("letters") << letters + " enter backspace space";
        QTest::newRow("all of it") << letters + " 0 1 2 3 4 5 6 7 8 9 left right up down enter backspace space";
        QTest::newRow("many") << "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f12 tab home end left right up down";
    }

    void theUsualLayoutReachesEverythingAndNothingOverlaps() {
        QFETCH(QString, names);
        Names wanted;
        for (const QString& name : names.split(' '))
            wanted.push_back(name.toStdString());
        Names reached;
        std::vector<std::pair<Vec2, double>> discs;
        for (const TouchControl& control : usualTouchControls(*gameHearing(wanted))) {
            std::ranges::copy(control.inputs(), std::back_inserter(reached));
            const double radius = control.size / 2.0;
            const Vec2 middle{1.0 * (control.onRight ? touchPad.width - control.at.x : control.at.x),
                              1.0 * control.at.y};
            QVERIFY(control.at.x >= radius && control.at.x <= touchPad.width / 2);
            QVERIFY(middle.y >= radius && middle.y + radius <= touchPad.height);
            for (const auto& [other, otherRadius] : discs)
                QVERIFY((middle - other).length() >= radius + otherRadius);
            discs.emplace_back(middle, radius);
        }
        std::ranges::sort(wanted);
        std::ranges::sort(reached);
        QCOMPARE(reached, wanted);
    }

    void theAuthorsLayoutIsUsedAndTranslated() {
        const std::string settings = R"("touch": [{"input": "x", "label": "Hop", "x": 50, "y": 60}],)";
        QCOMPARE(
            toJsonText(touchLayoutOf(World(gameHearing({"x", "y"}, settings), {.locale = "de"}))),
            R"([{"kind": "button", "input": "x", "label": "Hopp", "side": "right", "x": 50, "y": 60, "size": 76}])");
        QVERIFY(touchLayoutOf(World(gameHearing({"x"}, R"("touch": [],)"))).items.empty());
    }

    void aButtonPressesOnlyItsOwnInput() {
        const SharedGame game =
            gameHearing({"jump", "up"}, R"("inputs": {"jump": ["up", "space"], "up": ["up", "w"]},)");
        QCOMPARE(keyToPress(World(game), "jump"), Key::Space);
        QCOMPARE(keyToPress(World(game), "up"), Key::W);
        const Json chosen = valueOf(parseJson(R"({"chosen keys": {"jump": {"keyboard": "z"}}})"));
        QCOMPARE(keyToPress(World(game, {.saved = chosen}), "jump"), Key::Z);
    }

    void eachRunHearsOnceOfTheTouchScreen() {
        WebPlayer player(playable(
            {{"game.json", R"({"format": 1, "start": "a", "vars": {"n": 0}})"},
             {"scenes/a.json", R"({"machine": {"cues": [{"on": "message touch screen", "do": ["game.n += 1"]}]}})"}}));
        for (const int wanted : {0, 1, 1}) {
            player.start({});
            player.advance(0);
            player.advance(0.05);
            QCOMPARE(gameVariable(player.world(), "n"), wanted);
            player.noteTouchScreen();
        }
    }

    void aSmallRowIsSelectedBeforeItIsTaken() {
        const World world = choosing("'[wave]Yes[/wave]', '', 'No'");
        const std::vector<ShownAnswer> answers = shownAnswers(world);
        QCOMPARE(answers.size(), 2);
        QCOMPARE(answers[0].words, "Yes");
        QVERIFY(!tapOnlySelects(world, answers[0].row.corner(), 30));
        QVERIFY(tapOnlySelects(world, answers[1].row.corner(), 30));
        QVERIFY(!tapOnlySelects(world, answers[1].row.corner(), 10));
    }

    void soIsAStockButton() {
        Texts texts{{"game.json", R"({"format": 1, "start": "a", "inputs": {"menu_up": [], "menu_down": [],
                                      "menu_left": [], "menu_right": [], "menu_accept": []}})"},
                    {"scenes/a.json", R"({"players": [{"name": "go", "role": "menu_button"},
                                                      {"name": "quit", "role": "menu_button", "y": 30}]})"}};
        for (const char* path :
             {"behaviours/menu_control.json", "roles/menu_button.json", "roles/menu_text.json", "sounds/menu_move.json",
              "sounds/menu_use.json", "sprites/menu_panel.json", "sprites/menu_panel.png"})
            texts.insert(texts.end(), {path, textAt(sourceFolder() / "samples/library" / path)});
        World world(playable(texts));
        world.step();
        const Point onQuit{55, 40};
        QVERIFY(!tapOnlySelects(world, {55, 10}, 33));
        QVERIFY(tapOnlySelects(world, onQuit, 33));
        world.step(std::array{InputEvent{.kind = InputEvent::Kind::Pointer, .position = onQuit}});
        QVERIFY(!tapOnlySelects(world, onQuit, 33));
    }

    void theLastOfALongChoiceIsReached() {
        World world = choosing("'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l'");
        QCOMPARE(shownAnswers(world).back().words, "↓");
        for (int taps = 0; taps < 12 && !shownAnswers(world).empty(); ++taps)
            clickOn(world, shownAnswers(world).back());
        QCOMPARE(gameVariable(world, "n"), 11);
    }
};

FOOTLIGHT_TEST(TouchTest)
#include "touch_test.moc"
