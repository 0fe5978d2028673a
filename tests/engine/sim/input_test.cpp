// What the cases of input.json cannot say. Set FOOTLIGHT_PICTURES to a folder to get a picture of each `ask`.

#include "engine/draw/draw.h"
#include "engine/sim/input/ask_layout.h"
#include "engine/sim/storage/stored_variables.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using EventKind = InputEvent::Kind;

#ifndef Q_MOC_RUN // moc cannot read raw strings.
World asking(Size size) {
    const QString game = R"({"format": 1, "start": "main", "size": [%1, %2], "vars": {"who": "?"}})";
    return {sceneGame(R"j({"color": "#305040", "machine": {"steps": ["game.who = ask('What is your name?')"]}})j",
                      {{"game.json", game.arg(size.width).arg(size.height).toStdString()}})};
}

/// Waits for a key for its one input, and R resets it.
SharedGame rebinding(const QString& input, const QString& renamed = "[]") {
    const QString game = R"({"format": 1, "start": "main", "inputs": {"%1": ["space", "pad.a"]}, "renamed": %2})";
    const QString scene =
        R"j({"machine": {"steps": ["rebind('%1')"], "cues": [{"on": "press r", "do": ["reset_keys()"]}]}})j";
    return sceneGame(scene.arg(input).toStdString(), {{"game.json", game.arg(input, renamed).toStdString()}});
}
#endif

void tap(World& world, Key key) {
    world.step(std::array{InputEvent{EventKind::Press, key}, InputEvent{EventKind::Release, key}});
}

/// What is stored after a run that began with `atStart`, if by its end another copy has left `atEnd`.
Json afterPressing(const SharedGame& game, const QStringList& names, const Json& atStart, const Json& atEnd) {
    const Json before = readStored(*game, atStart);
    World world(game, {.saved = before});
    for (const QString& name : names)
        tap(world, findKey(name.toStdString()).value());
    return updateStored(*game, atEnd, before, world.saved());
}

QString keysAfterLoading(const SharedGame& game, const Json& stored) {
    QStringList names;
    for (const Key key : World(game, {.saved = readStored(*game, stored)}).keysOfInput(0))
        names << QString::fromStdString(std::string(nameOf(key)));
    return names.join(' ');
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void everyLetterCanBeReachedAndIsOnTheScreen() {
        for (const Size size : {Size{320, 240}, {160, 144}, {128, 72}}) {
            World world = asking(size);
            const AskLayout layout = *world.state().askLayout;
            std::set<int> reached;
            for (int row = 0; row <= layout.rowCount(); ++row) {
                tap(world, Key::PadDown);
                for (int column = 0; column < layout.columns; ++column) {
                    const Dialogue& dialogue = *world.state().dialogue();
                    const Rect cell = layout.rectOf(dialogue.selected, dialogue.firstLine);
                    QVERIFY(!cell.empty() && cell.intersected(Rect::at({}, size)) == cell);
                    reached.insert(dialogue.selected);
                    tap(world, Key::PadRight);
                }
            }
            QCOMPARE(std::ssize(reached), layout.cellCount());
        }
    }

    void thePointerSpellsAnAnswer() {
        for (const Size size : {Size{320, 240}, {160, 144}}) {
            World world = asking(size);
            const AskLayout layout = *world.state().askLayout;
            const auto clickOn = [&](int cell) {
                world.step(std::array{InputEvent{EventKind::Click, {}, layout.rectOf(cell, 0).corner()}});
            };
            const int space = layout.letterCount();
            for (const int cell : {25, 40, 0, space + 1, space, 53})
                clickOn(cell);
            if (const QString folder = qEnvironmentVariable("FOOTLIGHT_PICTURES"); !folder.isEmpty()) {
                Frame frame;
                draw(world, frame);
                valueOf(writeFile(toPath(folder.toStdString()) / ("ask" + std::to_string(size.width) + ".png"),
                                  valueOf(encodeImage(frame.toImage(), ImageFormat::Png))));
            }
            QVERIFY(world.hearsTyping());
            clickOn(space + 2);
            QCOMPARE(world.variables(Owner::game())["who"].text, "Zo 1");
            QVERIFY(!world.hearsTyping());
        }
    }

    void aHostIsToldWhatIsHeardNow() {
        World world(sceneGame(R"({"players": [{"name": "p", "machine": {"states": [
            {"name": "a", "cues": [{"on": "press pointer.right", "to": "b"}, {"on": "press any"}]},
            {"name": "b", "cues": [{"on": "typed"}]}]}}]})"));
        QVERIFY(world.hearsKey(Key::PointerRight) && !world.hearsKey(Key::WheelUp) && !world.hearsTyping());
        tap(world, Key::PointerRight);
        QVERIFY(world.hearsTyping());
        QVERIFY(World(rebinding("jump")).hearsKey(Key::WheelUp));
    }

    void twoCopiesKeepEachOthersKeys() {
        const SharedGame game = rebinding("jump");
        const Json first = afterPressing(game, {"j"}, {}, {});
        const Json both = afterPressing(game, {"pad2.x"}, {}, first);
        QCOMPARE(keysAfterLoading(game, first), "pad.a j");
        QCOMPARE(keysAfterLoading(game, both), "j pad.x");
        QCOMPARE(keysAfterLoading(game, afterPressing(game, {"escape", "r"}, both, both)), "space pad.a");
    }

    void chosenKeysFollowARenameBothWays() {
        const SharedGame old = rebinding("jump");
        const SharedGame renamed = rebinding("hop", R"([{"kind": "input", "from": "jump", "to": "hop"}])");
        const Json byOld = afterPressing(old, {"j"}, {}, {});
        const Json byNew = afterPressing(renamed, {"pad1.y"}, byOld, byOld);
        QCOMPARE(keysAfterLoading(renamed, byNew), "j pad.y");
        QCOMPARE(keysAfterLoading(old, byNew), "j pad.y");
        QCOMPARE(keysAfterLoading(renamed, afterPressing(old, {"k"}, byNew, byNew)), "k pad.y");
    }

    void storedKeysThatCannotBeUsedAreKept() {
        const SharedGame game = rebinding("jump");
        const Json odd = valueOf(parseJson(
            R"({"chosen keys": {"fly": {"keyboard": "f"}, "jump": {"keyboard": "pad.b", "gamepad": "pad.paddle"}}})"));
        QCOMPARE(keysAfterLoading(game, odd), "space pad.a");
        QCOMPARE(toJsonText(afterPressing(game, {"j"}, odd, odd)),
                 R"({"chosen keys": {"fly": {"keyboard": "f"}, "jump": {"keyboard": "j", "gamepad": "pad.paddle"}}})");
        for (const char* damaged : {R"({"chosen keys": 3})", R"({"chosen keys": {"jump": [1]}})"}) {
            const Json stored = valueOf(parseJson(damaged));
            QCOMPARE(keysAfterLoading(game, afterPressing(game, {"j"}, stored, stored)), "pad.a j");
        }
    }

    void aTakeSaysWhatIsWrongWithAChange() {
        const SharedGame game = sceneGame(R"({"vars": {"n": 0}, "players": [{"name": "hero"}]})");
        for (const auto& [entry, complaint] : {std::pair(R"("set": "n", "to": 1)", "like 'game.score'"),
                                               {R"("set": "scene.m", "to": 1)", "unknown variable 'm'"},
                                               {R"("set": "scene.n", "to": "x")", "expected a number"},
                                               {R"("set": "her.x", "to": 1)", "unknown player 'her'"},
                                               {R"("set": "hero.left", "to": 1)", "can only be read"},
                                               {R"("release": "a", "amount": 1)", "'amount' goes with 'press'"}}) {
            const std::string text = std::string(R"({"input": [{"tick": 1, )") + entry + "}]}";
            const Result<Take> take = readTake(*game, SourceFile("take", fileInMemory(share(text)), FileKind::Take));
            QVERIFY2(!take, entry);
            VERIFY_CONTAINS(QString::fromStdString(toText(take.error())), complaint);
        }
    }
};

FOOTLIGHT_TEST(InputTest)
#include "input_test.moc"
