#include "engine/draw/draw.h"
#include "engine/sim/input/dialogue_layout.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace {

World worldOf(const std::string& scene) {
    const char* game = R"({"format": 1, "start": "main", "size": [240, 135], "inputs": {"jump": ["space", "pad.a"]},
                           "dialogue": {"backlog": "b"}, "speakers": {"mira": {"name": "Mira", "color": "#ff0000"}}})";
    return {sceneGame(scene, {{"game.json", game}, {"strings/de.json", R"({"Mira": "Kapitänin"})"}})};
}

World playing(const std::string& steps) {
    return worldOf(R"({"machine": {"steps": [)" + steps + "]}}");
}

void tap(World& world, Key key) {
    world.step(std::array{InputEvent{InputEvent::Kind::Press, key}, InputEvent{InputEvent::Kind::Release, key}});
}

std::string lookOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return frame.hash();
}

} // namespace
#endif

class ConversationTest : public QObject {
    Q_OBJECT

private slots:
    void aSpeakersLineStaysAboveTheChoiceThatFollows() {
        World block =
            playing(R"({"choose": "'Well?'", "speaker": "mira", "options": [{"text": "'A'"}, {"text": "'B'"}]})");
        World line = playing(R"~("speak('mira', 'Well?')", "choose('A', 'B')")~");
        tap(line, Key::Z);
        block.step();
        QCOMPARE(lookOf(line), lookOf(block));
        const DialogueLayout& layout = *block.state().dialogueLayout;
        QCOMPARE(layout.heading.question.glyphs.size(), 5U);
        QCOMPARE(layout.heading.name.glyphs[0].color, (Color{255, 0, 0}));
        const DialogueView view(*block.state().dialogue(), layout);
        QVERIFY(view.rowOf(0).y >
                view.box.y + layout.heading.name.bounds.height + layout.heading.question.bounds.height);
        QVERIFY(view.rowOf(1).bottom() < view.box.bottom());
    }

    void aPlainLineDoesNot() {
        World alone = playing(R"~("choose('A', 'B')")~");
        World after = playing(R"~("say('Well?')", "choose('A', 'B')")~");
        tap(after, Key::Z);
        alone.step();
        QCOMPARE(lookOf(after), lookOf(alone));
    }

    void theNameIsTranslated() {
        const World world = playing(R"~("game.locale = 'de'", "speak('mira', '1')")~");
        QCOMPARE(world.state().dialogue()->speech.shownName, std::string("Kapitänin"));
    }

    void theBacklogKeepsTheLastLinesAndScrollsToTheFirst() {
        World world = playing(R"~({"repeat": "130", "as": "n", "do": ["speak('mira', '{n}')"]})~");
        for (int i = 0; i < 120; ++i)
            tap(world, Key::Z);
        QCOMPARE(world.state().conversation.backlog.size(), 100U);
        QVERIFY(world.state().conversation.backlog.front().ends_with("]20"));
        tap(world, *findKey("b"));
        const auto shown = [&] {
            return DialogueView::ofBacklog(*world.state().dialogueLayout->backlog, world.state().dialogue()->lookBack)
                .shown;
        };
        QCOMPARE(shown().end, 100);
        for (int i = 0; i < 30; ++i)
            tap(world, Key::Left);
        QCOMPARE(shown().first, 0);
        tap(world, Key::Down);
        QCOMPARE(shown().first, 1);
    }

    void theKeyThatClosesTheBacklogDoesNotPause() {
        const char* game = R"~({"format": 1, "start": "main", "dialogue": {"backlog": "b"},)~"
                           R"~("machine": {"cues": [{"on": "press escape", "do": ["log('paused')"]}]}})~";
        World world(sceneGame(R"~({"machine": {"steps": ["say('One')", "say('Two')"]}})~", {{"game.json", game}}));
        for (const Key key : {Key::Z, *findKey("b"), Key::Escape})
            tap(world, key);
        QVERIFY(world.report().log.empty());
        QCOMPARE(world.state().dialogue()->lookBack, 0);
        tap(world, Key::Escape);
        QCOMPARE(world.report().log.size(), 1U);
    }

    void onlyTaggedTextMoves() {
        for (const std::string text : {"still", "[wave]waving[/wave]", "[shake]shaking[/shake]"}) {
            World world =
                worldOf("{\"players\": [{\"name\": \"sign\", \"x\": 9, \"y\": 9, \"text\": \"" + text + "\"}]}");
            const std::string first = lookOf(world);
            for (int i = 0; i < 5; ++i)
                world.step();
            QCOMPARE(lookOf(world) == first, text == "still");
        }
    }

    void aKeysIconFollowsTheDevice() {
        const auto sign = [](const std::string& text) {
            return worldOf("{\"players\": [{\"name\": \"sign\", \"text\": \"" + text + "\"}]}");
        };
        World world = sign("{key_icon('jump')}");
        QCOMPARE(lookOf(world), lookOf(sign("[key=Space]")));
        QVERIFY(lookOf(world) != lookOf(sign("Space")));
        tap(world, Key::PadB);
        QCOMPARE(lookOf(world), lookOf(sign("[key=A]")));
    }
};

FOOTLIGHT_TEST(ConversationTest)
#include "conversation_test.moc"
