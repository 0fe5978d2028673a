// What the games in cases/language.json cannot show: many scenes, and snapshots on other threads.

#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/cues/value.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

#include <thread>

using namespace footlight;
using namespace footlight::test;

namespace {

SharedGame gameOf(Texts texts) {
    texts["game.json"] = R"({"format": 1, "start": "main"})";
    const Compilation compilation = compile(Project(filesOf(texts)));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics[0]));
    return compilation.game;
}

/// Opens so many scenes as it starts, and closes the first in the next tick.
World opening(int count) {
    Texts texts;
    std::string opens;
    for (int i = 0; i < count; ++i) {
        texts["scenes/s" + std::to_string(i) + ".json"] = R"({"players": [{"name": "p"}]})";
        opens += "\"open('s" + std::to_string(i) + "')\", ";
    }
    texts["scenes/main.json"] = R"({"machine": {"steps": [)" + opens +
                                R"j("wait(1)", "open('s1')", {"repeat": "2000", "do": ["close('s0')"]}]}})j";
    return World(gameOf(texts));
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneClosesWhileTheMostAreOpen() {
        World world = opening(64);
        QCOMPARE(world.players().size(), 64U);
        world.step();
        QVERIFY(!world.fault());
        QCOMPARE(world.players().size(), 63U);
        VERIFY_CONTAINS(QString::fromStdString(toText(opening(65).fault().value())), "limit of 64");
    }

    void aListKeepsItsOrderWhereverItemsLeave() {
        Random random(7);
        Items items(std::vector<Value>{});
        std::vector<double> model;
        for (int step = 0; step < 5000; ++step) {
            if (model.empty() || random.below(100) < (step / 500 % 2 == 0 ? 70U : 25U)) {
                items.add({Type::Base::Number, model.emplace_back(step)});
            } else {
                const auto position =
                    random.below(2) == 0 ? 0 : static_cast<std::ptrdiff_t>(random.below(model.size()));
                items.removeAt(position);
                model.erase(model.begin() + position);
            }
            QVERIFY(std::ranges::equal(Items(items).all(), model, {}, &Value::number));
        }
    }

    void copiesOnOtherThreadsChangeOnlyTheirOwn() {
        World world(gameOf({{"scenes/main.json", R"j({"players": [{"name": "p", "tiles": [[0, 0]],
            "vars": {"grid": [[0], [0]], "words": ""},
            "machine": {"update": ["grid[tick % 2][0] += 1", "words += 'a'", "tiles[0][tick % 2] += 1"]}}]})j"}}));
        const auto finish = [](World copy) {
            while (copy.tick() < 200 && !copy.fault())
                copy.step();
            const PlayerId player = copy.find("p");
            return toJsonText(copy.variables({Owner::Kind::Player, player})) +
                   toJsonText(copy.property(player, Property::Tiles));
        };
        const std::string alone = finish(world);
        VERIFY_CONTAINS(QString::fromStdString(alone), "[100, 100]");
        std::array<std::string, 8> results;
        std::vector<std::thread> threads;
        for (std::string& result : results) {
            threads.emplace_back([&, copy = world]() mutable { result = finish(std::move(copy)); });
            world.step();
        }
        const std::string last = finish(std::move(world));
        for (std::thread& thread : threads)
            thread.join();
        QCOMPARE(last, alone);
        QCOMPARE(std::ranges::count(results, alone), std::ssize(results));
    }
};

FOOTLIGHT_TEST(LanguageTest)
#include "language_test.moc"
