#include "editor/app/tutorial/lessons.h"

#include "editor/app/tutorial/facts.h"
#include "editor/cues/diagram/view.h"
#include "editor/cues/form/page.h"
#include "editor/ui/values/value_editor.h"
#include "engine/sim/world.h"

#include <QCoreApplication>

namespace footlight::tutorial {
namespace {

/// As far as the screen's diagonal.
constexpr int ghostsSight = 400;

Spot inSweetsRule(Spot spot) {
    return firstOf({std::move(spot), widgetOf("footlight::FormView"), ofPlayer("sweet", control("open cue"))});
}

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static Lesson firstGame();
    static Lesson platformer();
    static Lesson cartoon();
    static Lesson story();

private:
    static Step backdrop(const QString& name);
    /// It must stand clear of the hero, unless it is the hero.
    static Step player(const std::string& name, const QString& text);
    static Step score();
    static Step behaviours(const std::string& name, const std::vector<std::string>& wanted, const QString& text);
    static Step sweetsAction(const std::string& word, const QString& text);
    static Step playing(const QString& text, std::function<bool(const Facts&)> isDone);
    static Step ending(const QString& text) { return {text, command("file.export")}; }
};

Step Lessons::backdrop(const QString& name) {
    return {tr("First, a backdrop. In the inspector at the right, click the box beside <b>Background</b> and pick "
               "<b>%1</b>.")
                .arg(name),
            control("background"), [](const Facts& game) { return !game.scene()["background"].textOr().empty(); }};
}

Step Lessons::player(const std::string& name, const QString& text) {
    return {text, ofPlayer(name, stage()), [name](const Facts& game) {
                return name == "hero" ? !game.indicesOf(name).empty() : game.standsApart(name, "hero");
            }};
}

Step Lessons::score() {
    return {tr("Click <b>Add Player</b> and pick <b>score</b>. Drag it to the top left corner."),
            ofPlayer("score", stage()), [](const Facts& game) { return game.isNearTop("score"); }};
}

Step Lessons::behaviours(const std::string& name, const std::vector<std::string>& wanted, const QString& text) {
    return {text, ofPlayer(name, control("add behaviour")), [name, wanted](const Facts& game) {
                return std::ranges::all_of(wanted,
                                           [&](const std::string& one) { return game.hasBehaviour(name, one); });
            }};
}

Step Lessons::sweetsAction(const std::string& word, const QString& text) {
    return {text, inSweetsRule(control(MachinePage::tr("Add action: %1").arg(MachinePage::tr("Do")))),
            [word](const Facts& game) { return game.hasRuleForHero("sweet", word); }};
}

Step Lessons::playing(const QString& text, std::function<bool(const Facts&)> isDone) {
    // Once it runs, there is nothing to click.
    const auto spot = [](const Workbench& window) {
        return command("play.stop")(window) ? Target() : command("play.start")(window);
    };
    return {text, spot, std::move(isDone), Step::Kind::Passing};
}

Lesson Lessons::firstGame() {
    return {
        "first_game",
        tr("New here? Make a game in ten minutes"),
        tr("A card shows you each step. You need no code."),
        "flag",
        tr("Boo"),
        {backdrop("night"),
         player("hero",
                tr("Everything on the stage is a <i>player</i>. Click <b>Add Player</b> and pick <b>hero</b>.")),
         behaviours(
             "hero", {"top_down", "stay_on_screen"},
             tr("A <i>behaviour</i> teaches a player something. With the hero selected, click <b>Add Behaviour</b> "
                "and pick <b>top_down</b>. Then add <b>stay_on_screen</b> too.")),
         playing(tr("Click <b>Play</b>, and walk about with the arrow keys."),
                 [](const Facts& game) { return game.distanceGone("hero") > 24; }),
         {tr("It walks! Click <b>Stop</b> when you have had enough."), command("play.stop"),
          [](const Facts& game) { return !game.run(); }, Step::Kind::Passing},
         score(),
         player("sweet", tr("Add one more player, <b>sweet</b>, and drag it away from the hero.")),
         {tr("Give the sweet a rule. Click <b>Cues</b> in the inspector, then <b>Add a Rule</b>, and pick "
             "<b>When I touch hero</b>."),
          firstOf({control(DiagramView::tr("Add a Rule")), widgetOf("footlight::TriggerBox"),
                   control(MachinePage::tr("Add cue")), ofPlayer("sweet", control("open cue"))}),
          [](const Facts& game) { return game.hasRuleForHero("sweet"); }},
         sweetsAction("play",
                      tr("What happens then? Click the <b>+</b> beside <b>Do</b>, and pick <b>Play a sound</b>.")),
         {tr("Click the box beside <b>Sound</b>. Pick <b>Sound from the Library</b>, and there <b>coin</b>."),
          inSweetsRule(control(labelOfKey("sound"))), [](const Facts& game) { return game.hasRuleWithSound("sweet"); }},
         sweetsAction(
             "score",
             tr("Now let the rule <i>add 1 to score</i>. Click the <b>+</b> again, and pick <b>Add to score</b>.")),
         sweetsAction(
             "remove",
             tr("A sweet can be eaten only once, so the rule ends with <i>remove me</i>. Click the <b>+</b> and pick "
                "<b>Remove me</b>.")),
         {tr("Go back to the stage, and click the sweet. Press Ctrl+D for a copy, which has the rule too, and drag it "
             "somewhere else. Make at least three sweets."),
          stage(), [](const Facts& game) { return game.indicesOf("sweet").size() >= 3; }},
         player("ghost", tr("Now for some danger. Add the player <b>ghost</b>, and drag it far from the hero.")),
         behaviours("ghost", {"chase"}, tr("Give the ghost the behaviour <b>chase</b>.")),
         {tr("It sees only what is near. Set its <b>Sight</b> to <b>%1</b>, so that there is nowhere to hide.")
              .arg(ghostsSight),
          ofPlayer("ghost", control("chase_sight")),
          [](const Facts& game) {
              return game.hasSetting("ghost", "chase_sight",
                                     [](const Json& sight) { return sight.numberOr(0) >= ghostsSight; });
          }},
         behaviours("hero", {"health"},
                    tr("Click the hero, and give it the behaviour <b>health</b>. After three frights, the game starts "
                       "again.")),
         playing(tr("Click <b>Play</b> and get a sweet. Then stand still, and wait for the ghost."),
                 [](const Facts& game) { return game.hasScored() && game.isHurt("hero"); }),
         ending(tr("You have made a game! Press Ctrl+S to keep it. <b>Export</b> turns it into a web page for your "
                   "friends."))}};
}

Lesson Lessons::platformer() {
    return {
        "platformer",
        tr("Make a platformer"),
        tr("Ground, jumps and coins"),
        "terrain",
        tr("My Platformer"),
        {backdrop("hills"),
         {tr("Ground is painted with tiles. Click the tool <b>Rectangle of Tiles</b>, then <b>Add Tile Layer</b>, and "
             "pick <b>ground</b>."),
          firstOf({control("add tile layer"), command("stage.tile_rectangle")}),
          [](const Facts& game) { return game.paintedCells() >= 0; }},
         {tr("Drag a long floor across the bottom of the stage. Its edges join by themselves."), stage(),
          [](const Facts& game) { return game.paintedCells() >= 10; }},
         player("hero", tr("Click <b>Add Player</b> and pick <b>hero</b>. Keep it above the floor.")),
         behaviours("hero", {"platformer", "act"},
                    tr("Click <b>Add Behaviour</b> and pick <b>platformer</b>, to run and jump. Then add <b>act</b>, "
                       "which moves the hero's legs.")),
         player("coin", tr("Add the player <b>coin</b>. Drag it away from the hero, to a little above the floor.")),
         behaviours("coin", {"pick_up"}, tr("Give the coin the behaviour <b>pick_up</b>.")),
         {tr("Click the box beside <b>Sound</b>. Pick <b>Sound from the Library</b>, and there <b>coin</b>."),
          ofPlayer("coin", control("pick_up_sound")),
          [](const Facts& game) {
              return game.hasSetting("coin", "pick_up_sound",
                                     [](const Json& sound) { return !sound["sound"].textOr().empty(); });
          }},
         score(),
         player("flag",
                tr("Now something to win. Add the player <b>flag</b>, and stand it at the far end of the floor.")),
         behaviours("flag", {"goal"}, tr("Give the flag the behaviour <b>goal</b>.")),
         playing(tr("Click <b>Play</b>, get the coin and reach the flag. The arrow keys run, and Space jumps."),
                 [](const Facts& game) { return game.run() && game.run()->dialogue(); }),
         ending(
             tr("That is a platformer! Paint more ground, and copy the coin with Ctrl+D. Ctrl+S keeps your game, and "
                "<b>Export</b> shares it."))}};
}

Lesson Lessons::cartoon() {
    const auto inSequence = [](Spot spot) { return firstOf({std::move(spot), control("sequences")}); };
    return {
        "cartoon",
        tr("Make a cartoon"),
        tr("A cat walks and talks"),
        "film",
        tr("My Cartoon"),
        {backdrop("hills"),
         player("cat", tr("Click <b>Add Player</b> and pick <b>cat</b>.")),
         {tr("Drag the cat to where it should begin. Then click the film button over the stage, and choose <b>New "
             "Sequence</b>."),
          control("sequences"), [](const Facts& game) { return !game.scene()["sequences"].items.empty(); }},
         {tr("Click the ruler under the stage at 2 seconds. Then drag the cat to where it should be by then."),
          inSequence(widgetOf("footlight::TrackRows")), [](const Facts& game) { return game.keysOf("path") > 1; }},
         {tr("Click <b>Say</b>, type what the cat says, and press Enter."), inSequence(command("sequence.say")),
          [](const Facts& game) { return game.keysOf("say") > 0; }},
         {tr("Tick <b>Plays at the start</b>."), inSequence(control("sequence starts")), &Facts::hasOpeningSequence},
         playing(tr("Click <b>Play</b> at the top of the window, and watch."),
                 [](const Facts& game) { return game.run() && game.run()->dialogue(); }),
         ending(tr("That is a cartoon! Add more moments and more players. Ctrl+S keeps it, and <b>Export</b> makes "
                   "a GIF of it."))}};
}

Lesson Lessons::story() {
    const auto inScript = [](Spot spot) {
        return firstOf({std::move(spot), command("cues.script"), control("open cue")});
    };
    return {
        "story",
        tr("Make a story"),
        tr("Lines, faces and choices"),
        "bubble",
        tr("My Story"),
        {backdrop("room"),
         {tr("Click <b>The Scene's Cues</b> in the inspector, and then <b>Script</b>. Type a name, a colon and a line: "
             "<b>Wizard: Who goes there?</b>"),
          inScript(widgetOf("footlight::ScriptEdit")), &Facts::hasSpeakersLine},
         {tr("The game does not know this speaker yet. When your line is finished, click the button under the "
             "script to add them."),
          inScript(widgetOf("QPushButton", "footlight::ScriptPage")),
          [](const Facts& game) { return !game.settings()["speakers"].items.empty(); }},
         {tr("Click <b>Add Answer</b> and type one, such as <b>A friend</b>. Then add a second answer."),
          inScript(command("script.answer")), &Facts::hasQuestion},
         {tr("Click <b>Speakers</b>. For the <b>Portrait</b>, pick <b>wizard_face</b>."),
          firstOf({control("speaker portrait"), inScript(command("script.speakers"))}),
          [](const Facts& game) {
              return std::ranges::any_of(game.settings()["speakers"].items,
                                         [](const Json& one) { return !one["portrait"].textOr().empty(); });
          }},
         player("wizard", tr("Go back to the stage. Click <b>Add Player</b> and pick <b>wizard</b>.")),
         playing(tr("Click <b>Play</b>, and choose an answer."),
                 [](const Facts& game) { return game.run() && game.run()->dialogue(); }),
         ending(tr("That is a story! In the script, lines that you indent under an answer follow from it. Ctrl+S "
                   "keeps your story, and <b>Export</b> shares it."))}};
}

} // namespace

std::vector<Lesson> lessons() {
    return {Lessons::firstGame(), Lessons::platformer(), Lessons::cartoon(), Lessons::story()};
}

Lesson lessonOf(const QString& id) {
    const std::vector<Lesson> all = lessons();
    return *std::ranges::find(all, id, &Lesson::id);
}

} // namespace footlight::tutorial
