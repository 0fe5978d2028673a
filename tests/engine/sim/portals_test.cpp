// Two walled rooms with a doorway between them, and a traveller that is steered at random.

#include "engine/sim/space/doorway.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr int roomSide = 64;
constexpr std::array<const char*, 4> wayNames{"left", "right", "up", "down"};

/// A gap in one side of a room. The door may stand out beyond the wall, and be broader than the gap.
struct Gap {
    int way = 0;
    int start = 0;
    int breadth = 0;
    int wall = 0;
    int standsOut = 0;
    int overhang = 0;

    /// A strip along a side of the room, from so far outside it to so far inside.
    static Rect strip(int way, int from, int length, int outside, int inside) {
        const int at = way % 2 == 0 ? -outside : roomSide - inside;
        return way < 2 ? Rect{at, from, outside + inside, length} : Rect{from, at, length, outside + inside};
    }
    Rect door() const { return strip(way, start - overhang, breadth + 2 * overhang, standsOut, wall); }

    std::string scene(const std::string& to, const std::string& players) const {
        std::string walls = textOf(strip(way, 0, start, 0, wall)) + ", " +
                            textOf(strip(way, start + breadth, roomSide - start - breadth, 0, wall));
        for (int other = 0; other < 4; ++other)
            walls += other == way ? "" : ", " + textOf(strip(other, 0, roomSide, 0, wall));
        return filled(
            R"({"walls": [%1], "portals": [{"name": "door", "rect": %2, "through": "%3", "to": "%4", "arrive": "door"}], "players": [%5]})",
            walls, textOf(door()), wayNames[way], to, players);
    }
};

Gap randomGap(Dice& dice, int way) {
    return {way,
            dice.between(8, 24),
            dice.between(14, 30),
            dice.pick({1, 4, 8}),
            dice.pick({0, 0, 2}),
            dice.pick({0, 0, 5})};
}

/// The hero starts in the first room's gap, `offset` along it.
World twoRooms(const Gap& first, const Gap& second, Size size, int offset, const std::string& steering) {
    const int depth = first.way < 2 ? size.width : size.height;
    const Rect at = Gap::strip(first.way, first.start + offset, 1, -1, depth + 1);
    return startGame(
        {{"sprites/hero.png", blockOf(size)},
         {"roles/hero.json",
          filled(R"({"sprite": "hero", "blocked": true, "tags": ["traveller"], "machine": {"update": [%1]}})",
                 steering)},
         {"scenes/main.json",
          first.scene("hall", filled(R"({"name": "hero", "role": "hero", "x": %1, "y": %2})", at.x, at.y))},
         {"scenes/hall.json", second.scene("main", "")}});
}

std::string steeringAt(double speed) {
    return filled(
        R"j("vx = ((held('right') ? 1 : 0) - (held('left') ? 1 : 0)) * %1", "vy = ((held('down') ? 1 : 0) - (held('up') ? 1 : 0)) * %1")j",
        speed);
}

InputEvent keyEvent(int way, bool down) {
    return {down ? InputEvent::Kind::Press : InputEvent::Kind::Release,
            std::array{Key::Left, Key::Right, Key::Up, Key::Down}[way]};
}

} // namespace

class PortalsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsPressedATravellerEndsUpInARoom() {
        int journeys = 0;
        for (int seed = 0; seed < roundsOr(96); ++seed) {
            Dice dice{Random(seed)};
            const std::array gaps{randomGap(dice, seed % 4), randomGap(dice, seed / 4 % 4)};
            const Size size{dice.between(3, 14), dice.between(3, 14)};
            World world = twoRooms(gaps[0], gaps[1], size, 0, steeringAt(dice.pick({0.4, 1.0, 2.0, 5.5, 30.0})));
            const SceneId first = world.scene();
            std::array<bool, 4> held{};
            int idleAfterArriving = -1;
            for (int tick = 1; tick <= 300; ++tick) {
                const SceneId scene = world.scene();
                std::vector<InputEvent> input;
                for (int way = 0; way < 4; ++way) {
                    // It leans towards the door, and is sometimes left alone as it arrives.
                    const bool leadsOut = way == gaps[scene == first ? 0 : 1].way;
                    if (idleAfterArriving >= 0 ? held[way] : dice.oneIn(held[way] == leadsOut ? 20 : 3))
                        input.push_back(keyEvent(way, held[way] = !held[way]));
                }
                playTick(world, input);
                const auto where = [&] { return filled("seed %1, tick %2", seed, tick); };
                QVERIFY2(world.players().size() == 1, where().c_str());
                const Portal& portal = world.game()->scenes[world.scene().index()].portals[0];
                const Doorway doorway(portal);
                const Box hero = world.box(world.find("hero"));
                const bool inRoom = encloses(Box{0, 0, roomSide, roomSide}.grown(1e-6), hero);
                QVERIFY2(inRoom || (doorway.holds(hero) && doorway.backOf(hero) < 1e-6), where().c_str());
                QVERIFY2(!doorway.hidesAllOf(hero) || world.scene() != scene, where().c_str());
                if (world.scene() != scene) {
                    ++journeys;
                    idleAfterArriving = dice.oneIn(3) ? 0 : -1;
                } else if (idleAfterArriving == 14) {
                    QVERIFY2(doorway.frontOf(hero) <= contactSlack, where().c_str());
                    idleAfterArriving = -1;
                } else if (idleAfterArriving >= 0) {
                    ++idleAfterArriving;
                }
            }
        }
        QVERIFY(journeys > 200);
    }

    void aTravellerKeepsItsPlaceAlongTheDoorway() {
        for (int way = 0; way < 4; ++way) {
            // With a box of 8, the first doorway leaves 12 to spare.
            for (const auto& [breadth, offset, wanted] :
                 {std::tuple(20, 5, 5), {20, 0, 0}, {32, 3, 6}, {32, 12, 24}, {14, 12, 6}, {14, 6, 3}, {8, 7, 0}}) {
                const Gap second{way ^ 1, 17, breadth, 4};
                World world = twoRooms({way, 10, 20, 4}, second, {8, 8}, offset, steeringAt(2));
                playTick(world, std::array{keyEvent(way, true)});
                for (int tick = 0; tick < 12; ++tick)
                    playTick(world);
                QCOMPARE(world.game()->nameOf(world.scene()), "hall");
                const Box hero = world.box(world.find("hero"));
                QCOMPARE(way < 2 ? hero.top : hero.left, second.start + wanted);
            }
        }
    }
};

FOOTLIGHT_TEST(PortalsTest)
#include "portals_test.moc"
