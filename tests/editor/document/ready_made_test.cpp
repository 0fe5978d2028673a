#include "tests/editor/document/menu_trial.h"

using namespace footlight;
using namespace footlight::test;

using Means = MenuTrial::Means;
Q_DECLARE_METATYPE(MenuTrial::Means)

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace {

SharedGame gameWith(const QString& sample, std::initializer_list<std::string_view> scenes) {
    Document document(openSample(sample).files());
    for (const std::string_view scene : scenes)
        addFromLibrary(document, FileKind::Scene, scene);
    return compileClean(document.project());
}

/// Its director logs what the controls say.
SharedGame gameOfControls(std::initializer_list<std::string_view> roles, const std::string& players) {
    Document document(filesOf({{"game.json", R"({"format": 1, "start": "main"})"},
                               {"scenes/main.json", R"({"players": [)" + players + R"x(], "machine": {"cues": [
                                   {"on": "message button pressed", "do": ["log(arg)"]},
                                   {"on": "message item picked", "do": ["log(arg)"]}]}})x"}}));
    for (const std::string_view role : roles)
        addFromLibrary(document, FileKind::Role, role);
    return compileClean(document.project());
}

void addDevicesAndSamples() {
    QTest::addColumn<QString>("sample");
    QTest::addColumn<Means>("device");
    for (const char* sample : {"empty", "skater"}) {
        QTest::addRow("%s by keys", sample) << sample << Means::Keys;
        QTest::addRow("%s by gamepad", sample) << sample << Means::Pad;
        QTest::addRow("%s by pointer", sample) << sample << Means::Pointer;
    }
}

} // namespace
#endif

class ReadyMadeTest : public QObject {
    Q_OBJECT

private slots:
    void eachSceneFitsEachKindOfGameWithoutAWarning() {
        const std::vector<Item> offers = readyMadeOffers(stockLibrary(samplesFolder()), {}, FileKind::Scene);
        QCOMPARE(offers.size(), 4);
        for (const Item& offer : offers) {
            for (const char* sample : {"empty", "pirates"})
                QVERIFY(gameWith(sample, {offer.name})->project.find(FileKind::Scene, offer.name));
        }
    }

    void eachRoleBringsWhatItNeeds() {
        const std::vector<Item> offers = readyMadeOffers(stockLibrary(samplesFolder()), {}, FileKind::Role);
        QCOMPARE(offers.size(), 7);
        for (const Item& offer : offers) {
            Document document(openSample("empty").files());
            addFromLibrary(document, FileKind::Role, offer.name);
            Edit edit(document, "Place");
            edit.append("scenes/main.json", {"players"},
                        Json::object().set("name", Json::ofText("it")).set("role", Json::ofText(offer.name)));
            QVERIFY(edit.commit());
            const MenuTrial trial(compileClean(document.project()), Means::Keys);
            QCOMPARE(trial.focus(), offer.name == "menu_bar" || offer.name == "score" ? "" : "it");
        }
    }

    void whatTheGameHasIsLeftAlone() {
        const Texts before{
            {"game.json",
             R"({"format": 1, "start": "a", "size": [96, 96], "inputs": {"pause": ["q"], "Menu_Up": ["i"]}})"},
            {"scenes/a.json", "{}"},
            {"roles/menu_text.json", "{\"color\": \"#ff0000\"}"},
            {"strings/de_AT.json", R"({"Quit": "Baba"})"}};
        Document document(filesOf(before));
        addFromLibrary(document, FileKind::Scene, "pause_menu");
        QCOMPARE(textsOf(document.files()).at("roles/menu_text.json"), before.at("roles/menu_text.json"));
        QCOMPARE(document.json("strings/de_AT.json")["Quit"].text, "Baba");
        MenuTrial trial(compileClean(document.project()), Means::Keys);
        trial.press("q");
        trial.reach("leave");
        const Point shown = trial.pointOf("leave");
        QVERIFY(shown.x < 96 && shown.y < 96);
    }

    void everyControlIsWhollyOnASmallScreen() {
        for (const Size screen : {Size{160, 128}, Size{240, 160}, Size{256, 224}, Size{640, 170}}) {
            const std::string size = std::to_string(screen.width) + ", " + std::to_string(screen.height);
            Document document(filesOf(
                {{"game.json", R"({"format": 1, "start": "a", "size": [)" + size + "]}"}, {"scenes/a.json", "{}"}}));
            for (const char* scene : {"title_menu", "pause_menu"})
                addFromLibrary(document, FileKind::Scene, scene);
            const SharedGame game = compileClean(document.project());
            for (const Item& scene : game->project.items(FileKind::Scene)) {
                const World world(game, {.scene = SceneId::at(scene.index)});
                for (const PlayerId player : world.players()) {
                    const Rect bounds = world.pictureBounds(player);
                    QVERIFY2(bounds.empty() || bounds.intersected(Rect::at({}, screen)) == bounds,
                             (size + ": " + world.name(player) + " of " + scene.name).c_str());
                }
            }
        }
    }

    void textsInVariablesAreOfferedForTranslationIfTheyAreShown() {
        Document document(filesOf(
            {{"game.json", R"({"format": 1, "start": "a", "inputs": {"leap": ["x"]},)"
                           R"("vars": {"bag": ["Rope"], "mode": "secret"}})"},
             {"scenes/a.json", R"x({"players": [{"name": "shelf", "role": "menu_list"}], "machine": {"steps": [)x"
                               R"x("game.bag.add('Lamp')", "shelf.items = game.bag", "game.mode = 'hidden'",)x"
                               R"x("let drinks = ['Tea', 'Ale']", "choose(drinks)"]}})x"}}));
        addFromLibrary(document, FileKind::Scene, "pause_menu");
        const std::vector<std::string> texts = document.compilation().texts;
        for (const char* text : {"Resume", "Shake and flash", "leap", "Rope", "Lamp", "Ale"})
            QVERIFY2(std::ranges::count(texts, text) == 1, text);
        for (const char* text : {"secret", "hidden", "menu_up"})
            QVERIFY2(std::ranges::count(texts, text) == 0, text);
    }

    void theFocusGoesByPlaceAndSkipsWhatCannotBeUsed() {
        MenuTrial trial(gameOfControls({"menu_button"},
                                       R"({"name": "low", "role": "menu_button", "y": 90, "vars": {"label": "Low"}},)"
                                       R"({"name": "hidden", "role": "menu_button", "y": 30, "visible": false},)"
                                       R"({"name": "beside", "role": "menu_button", "x": 150},)"
                                       R"({"name": "dim", "role": "menu_button", "y": 60, "vars": {"enabled": false}},)"
                                       R"({"name": "high", "role": "menu_button", "vars": {"first_focus": true}})"),
                        Means::Keys);
        std::string way = trial.focus();
        for (const char* key : {"down", "down", "right", "right", "up"}) {
            trial.press(key);
            way += ' ' + trial.focus();
        }
        QCOMPARE(way, "high low high beside high low");
        trial.tap(trial.pointOf("dim"));
        trial.drag(trial.pointOf("high"), {300, 200});
        trial.step({{.kind = InputEvent::Kind::Pointer, .position = trial.pointOf("low")}});
        trial.wait();
        trial.press("space");
        QCOMPARE(trial.log, std::vector<std::string>{"Low"});
    }

    void aGridScrollsByKeysAndByAFinger() {
        MenuTrial trial(gameOfControls({"menu_list"},
                                       R"({"name": "bag", "role": "menu_list", "height": 50,)"
                                       R"("vars": {"columns": 2, "items": ["a", "b", "c", "d", "e", "f", "g"]}})"),
                        Means::Keys);
        for (const char* key : {"right", "down", "down", "enter", "down", "right", "enter"})
            trial.press(key);
        trial.drag({20, 10}, {20, 100});
        trial.tap({200, 36});
        QCOMPARE(trial.log, (std::vector<std::string>{"5", "6", "3"}));
    }

    void aGameIsBegunSavedAndContinued_data() { addDevicesAndSamples(); }
    void aGameIsBegunSavedAndContinued() {
        QFETCH(QString, sample);
        QFETCH(Means, device);
        const SharedGame game = gameWith(sample, {"title_menu", "pause_menu"});
        const std::string first = openSample(sample).settings()->json()["start"].text;
        MenuTrial trial(game, device);
        trial.press("escape", "pad1.start");
        QCOMPARE(trial.topScene(), "title_menu");
        trial.use("begin");
        const auto pickSlot = [&](const char* time) {
            trial.step({{.kind = InputEvent::Kind::Clock, .text = time}});
            trial.press("escape", "pad1.start");
            trial.use("saving");
            trial.use("slot_2");
        };
        pickSlot("2031-05-17 09:30");
        QCOMPARE(trial.topScene(), first);
        pickSlot("2031-05-18 10:00");
        if (device == Means::Pointer)
            trial.use("slot_2");
        else
            trial.press("enter", "pad1.a");
        QCOMPARE(trial.valueOf("save_time(2)"), R"("2031-05-17 09:30")");
        trial.use("slot_2");
        trial.use("replace");
        QCOMPARE(trial.valueOf("save_time(2)"), R"("2031-05-18 10:00")");

        MenuTrial later(game, device, {.saved = trial.world.saved()});
        QCOMPARE(later.focus(), "go_on");
        later.use("go_on");
        later.use("slot_2");
        QCOMPARE(later.topScene(), first);
        later.press("escape", "pad1.start");
        later.use("resume");
        QCOMPARE(later.topScene(), first);
        later.press("escape", "pad1.start");
        later.use("leave");
        QVERIFY(later.world.status() == World::Status::Quit);
    }

    void optionsLastBetweenRuns_data() { addDevicesAndSamples(); }
    void optionsLastBetweenRuns() {
        QFETCH(QString, sample);
        QFETCH(Means, device);
        const SharedGame game = gameWith(sample, {"pause_menu"});
        const bool isTranslated = !game->project.items(FileKind::Strings).empty();
        MenuTrial trial(game, device);
        trial.press("f2", "pad1.back");
        for (const char* slider : {"music_level", "effects_level", "impact_level"})
            trial.slideToLowest(slider);
        trial.use("full_screen");
        if (isTranslated)
            trial.use("language");
        trial.use("keys");
        if (device == Means::Pointer)
            trial.tap(trial.pointOf("inputs") - Point{0, 44});
        else
            trial.use("inputs");
        trial.press("k", "pad1.y");
        trial.press("escape", "pad1.b");
        QCOMPARE(trial.topScene(), "options_menu");
        trial.use("back");
        QCOMPARE(trial.world.scenes().size(), 1);

        const MenuTrial later(game, device, {.saved = trial.world.saved()});
        QCOMPARE(later.valueOf("game.music_volume + game.effects_volume + game.impact_strength"), "0");
        QCOMPARE(later.valueOf("game.locale"), isTranslated ? R"("de")" : R"("")");
        QVERIFY(later.world.wantsFullScreen());
        const auto isTheGamesOwn = [](const InputBinding& input) { return !input.name.starts_with("menu_"); };
        const auto chosen = std::ranges::find_if(game->inputs, isTheGamesOwn) - game->inputs.begin();
        std::vector<Key> keys = later.world.keysOfInput(static_cast<std::size_t>(chosen));
        std::ranges::transform(keys, keys.begin(), generalOf);
        QCOMPARE(std::ranges::count(keys, findKey(device == Means::Pad ? "pad.y" : "k").value()), 1);
    }
};

FOOTLIGHT_TEST(ReadyMadeTest)
#include "ready_made_test.moc"
