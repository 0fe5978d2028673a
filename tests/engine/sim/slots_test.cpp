#include "engine/project/slot_keys.h"
#include "engine/sim/slots/packing.h"
#include "engine/sim/slots/slot_news.h"
#include "engine/sim/storage/stored_variables.h"
#include "tests/support/playing.h"
#include "tests/support/slots.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// With apostrophes for quotes and backticks for apostrophes.
std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    std::ranges::replace(text, '`', '\'');
    return text;
}

SharedGame version(const std::string& scene, const std::string& settings = "", Texts others = {}) {
    for (auto& [path, text] : others)
        text = json(text);
    others["game.json"] = json("{'format': 1, 'start': 'main'" + settings + "}");
    return sceneGame(json(scene), others);
}

std::string director(const std::string& machine) {
    return "{'vars': {'t': ''}, 'machine': " + machine + "}";
}

Json savedAt(const SharedGame& game, int tick) {
    World world(game);
    while (world.tick() < tick - 1)
        world.step();
    requestSave(world.state(), 1, "label");
    world.step();
    return world.saved();
}

World loadedInto(const SharedGame& game, const Json& saved, int ticks = 0) {
    World world(game, {.saved = saved});
    requestLoad(world.state(), 1);
    for (int tick = 0; tick <= ticks; ++tick)
        world.step();
    return world;
}

QString shown(const World& world, const std::string& code) {
    return QString::fromStdString(toJsonText(valueOf(evaluate(world, json(code))))).remove('"');
}

Json& anyPartOf(Json& whole, Random& random) {
    std::vector<Json*> parts{&whole};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (Json& item : parts[i]->items)
            parts.push_back(&item);
    }
    return *parts[random.below(parts.size())];
}

void mutate(Json& whole, Random& random) {
    constexpr std::array numbers{-2.0, -1.0, 0.0,   1.0,       2.0,       3.0,      0.5,
                                 7e8,  -3e9, 1e300, 1048576.0, 1048577.0, 1048579.0};
    const Json other = anyPartOf(whole, random);
    Json& part = anyPartOf(whole, random);
    const std::string key = part.key;
    const std::uint64_t way = random.below(3);
    if (way == 0)
        part = other;
    else if (part.items.empty())
        part = Json::ofNumber(numbers[random.below(numbers.size())]);
    else if (way == 1 || part.is(Json::Kind::Object))
        part.items.erase(part.items.begin() + static_cast<int>(random.below(part.items.size())));
    else
        part.items.push_back(Json(part[0]));
    part.key = key;
}

} // namespace

class SlotsTest : public QObject {
    Q_OBJECT

private slots:
    void machinesGoOnAfterAnUpdate_data() {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("trail");
        const auto add = [](const char* name, const QString& state, const char* trail) {
            QTest::newRow(name) << "{'states': [{'name': 'first', 'enter': ['t += `F`']}, " + state + "]}" << trail;
        };
        const auto steps = [](const QString& list) { return "{'name': 'busy', 'steps': [" + list + "]}"; };
        add("lines are added", steps("'wait(1)', 'let n = 1', 't += `x`', 'wait(4)', 't += `y{n}`'"), "ay7");
        add("the wait is reworded", steps("'let n = 1', 'wait(40)', 't += `y{n}`'"), "ay7");
        add("the wait is gone", steps("'t += `x`', 'wait(1)', 'wait(1)', 't += `y`'"), "axy");
        add("a let is added", steps("'let n = 1', 'let m = 2', 't += `x`', 'wait(4)', 't += `y`'"), "axy");
        add("the steps are gone", "{'name': 'busy', 'cues': [{'on': 'done', 'do': ['t += `d`']}]}", "ad");
        add("the state is gone", "{'name': 'other'}", "aF");
        add("it gains states and a timer",
            "{'name': 'busy', 'cues': [{'on': 'after 2', 'do': ['t += `2`']}], 'states': [{'name': 'in', 'enter': ['t += `i`']}]}",
            "ai2");
    }

    void machinesGoOnAfterAnUpdate() {
        QFETCH(const QString, machine);
        QFETCH(const QString, trail);
        const Json saved = savedAt(
            version(director("{'states': [{'name': 'busy', 'steps': ['let n = 7', 't += `a`', 'wait(4)']}]}")), 2);
        QCOMPARE(shown(loadedInto(version(director(machine.toStdString())), saved, 6), "t"), trail);
    }

    void namesAreFollowedBothWays() {
        const SharedGame old = version(
            "{'players': [{'name': 'cat', 'role': 'pet', 'vars': {'hp': 1}, 'machine': {'states': [{'name': 'a', 'cues': "
            "[{'on': 'after 1', 'to': 'sleep'}]}, {'name': 'sleep', 'enter': ['hp = 5', 'game.bag.add({cost: 3})', 'spawn(`pet`, 9, 0)'], "
            "'steps': ['let to = game.home', 'wait(3)', 'game.went = to']}]}}]}",
            ", 'vars': {'bag': {'list': {'cost': 0}}, 'home': {'scene': 'hut'}, 'went': {'scene': null}}",
            {{"roles/pet.json", "{}"}, {"scenes/hut.json", "{}"}});
        std::string renames;
        for (const char* rename : {"name', 'from': 'cat', 'to': 'tom", "name', 'from': 'hp', 'to': 'life",
                                   "name', 'from': 'sleep', 'to': 'doze", "field', 'from': 'cost', 'to': 'price",
                                   "role', 'from': 'pet', 'to': 'beast", "scene', 'from': 'hut', 'to': 'villa"})
            renames += std::string(renames.empty() ? "" : ", ") + "{'kind': '" + rename + "'}";
        const SharedGame newer = version(
            "{'players': [{'name': 'tom', 'role': 'beast', 'vars': {'life': 1}, 'machine': {'states': [{'name': 'a'}, "
            "{'name': 'doze', 'steps': ['let to = game.home', 'wait(3)', 'game.went = to']}]}}]}",
            ", 'vars': {'bag': {'list': {'price': 0, 'n': 0}}, 'home': {'scene': 'main'}, 'went': {'scene': null}}, 'renamed': [" +
                renames + "]",
            {{"roles/beast.json", "{}"}, {"scenes/villa.json", "{}"}, {"scenes/attic.json", "{}"}});
        World world = loadedInto(newer, savedAt(old, 2), 4);
        QCOMPARE(shown(world, "`{tom.life} {tom.in(`doze`)} {game.bag[0].price} {count(`beast`)} {game.went}`"),
                 "5 true 3 2 villa");
        requestSave(world.state(), 1, {});
        world.step();
        QCOMPARE(shown(loadedInto(old, world.saved()), "`{cat.hp} {game.bag[0].cost} {game.went}`"), "5 3 hut");
    }

    void whatPlayHasNotChangedFollowsTheUpdate() {
        const Json saved = savedAt(
            version("{'players': [{'name': 'a', 'vx': 1}, {'name': 'gone'}, {'name': 'b', 'x': 5, 'tiles': [[1, 1]], "
                    "'machine': {'enter': ['tiles[0][0] = 2']}}]}"),
            3);
        const World world = loadedInto(
            version(
                "{'opens': ['hud'], 'players': [{'name': 'a', 'y': 50, 'parts': [{'name': 'hat', 'x': 1}]}, {'name': 'c', 'machine': "
                "{'enter': ['x = 8']}}, {'name': 'b', 'x': 6, 'tiles': [[3, 3, 3]]}]}",
                "", {{"scenes/hud.json", "{}"}}),
            saved);
        QCOMPARE(shown(world, "[a.x, a.y, a.hat.x, b.x, c.x]"), "[3, 0, 4, 6, 8]");
        QCOMPARE(shown(world, "b.tiles"), "[[2, 3, 3]]");
        QCOMPARE(world.players().size(), 4U);
        QCOMPARE(world.scenes().size(), 2U);
    }

    void aSceneThatIsGoneLeadsToTheFirst() {
        const Json saved = savedAt(version("{'machine': {'enter': ['game.n = 4', 'go(`cave`)']}}", ", 'vars': {'n': 0}",
                                           {{"scenes/cave.json", "{}"}}),
                                   3);
        QCOMPARE(shown(loadedInto(version("{'machine': {'enter': ['game.n += 1']}}", ", 'vars': {'n': 0}"), saved),
                       "game.n"),
                 "5");
    }

    void aGameThatSavesAndQuitsGoesOn() {
        const SharedGame game = version(director(
            "{'leave': ['t = `left`'], 'cues': [{'on': 'after 2', 'do': ['t = `here`', 'save(1)', 'quit()']}]}"));
        World world(game);
        world.step();
        world.step();
        QCOMPARE(world.status(), World::Status::Quit);
        QCOMPARE(shown(loadedInto(game, world.saved(), 3), "t"), "here");
    }

    void anEditedSlotIsSetAsideAndOthersStay() {
        const SharedGame game = version("{}");
        const Json whole = savedAt(game, 1)[slotsKey]["1"];
        for (const char* key : {"label", "time", "order", "game", "seal"}) {
            const Json edited = Json(whole).set(key, Json::ofText("x"));
            const Json stored = Json::object().set(slotsKey, Json::object().set("1", edited).set("2", whole));
            const Json before = readStored(*game, stored);
            const World world(game, {.saved = before});
            QVERIFY(damagedSlotCount(world) == 1 && world.report().savedChanged);
            QCOMPARE(shown(world, "[has_save(1), has_save(2)]"), "[false, true]");
            const Json written = updateStored(*game, stored, before, world.saved());
            QVERIFY(!written[slotsKey]["1"] && sameValue(written[slotsKey]["2"], whole));
            QCOMPARE(written[damagedSlotsKey][0].text, toJsonText(edited));
        }
    }

    void twoRunningCopiesKeepEachOthersSlots() {
        const SharedGame game = version("{}");
        const Json before = readStored(*game, {});
        const Json theirs = Json::object().set(slotsKey, Json::object().set("2", savedAt(game, 1)[slotsKey]["1"]));
        QCOMPARE(updateStored(*game, theirs, before, savedAt(game, 2))[slotsKey].items.size(), 2U);
    }

    void aResealedSlotIsRefusedOrPlays() {
        const SharedGame game = playable(valueOf(openFolder(sourceFolder() / "tests/frozen/slot1/game")));
        const SaveSlot original = World(game, {.saved = savedAt(game, 6)}).state().shelf.filled.at(0);
        const Json contents = unpack(original.packed.text());
        Random random(11);
        int refused = 0;
        constexpr int rounds = 600;
        for (int round = 0; round < rounds; ++round) {
            Json changed = contents;
            for (int count = 0; count <= round % 3; ++count)
                mutate(changed, random);
            SaveSlot slot = original;
            slot.packed = Value(pack(changed));
            slot.seal = sealOf(slot);
            World world = loadedInto(game, Json::object().set(slotsKey, Json::object().set("1", toJson(slot))));
            refused += static_cast<int>(world.state().shelf.damaged.size());
            for (int tick = 0; tick < 8; ++tick)
                world.step(
                    std::array{InputEvent{tick % 2 ? InputEvent::Kind::Release : InputEvent::Kind::Press, Key::Enter}});
            requestSave(world.state(), 2, {});
            world.step();
            lookOf(world);
        }
        QVERIFY2(refused > rounds / 50 && refused < rounds / 2, qPrintable(QString::number(refused)));
    }
};

FOOTLIGHT_TEST(SlotsTest)
#include "slots_test.moc"
