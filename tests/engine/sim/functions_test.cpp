// What the games in cases/functions.json cannot show: what the editor is told, and its expressions.

#include "engine/cues/compile.h"
#include "engine/sim/storage/stored_variables.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Project projectOf(const std::string& settings, const std::string& scene) {
    return Project(
        filesOf({{"game.json", R"({"format": 1, "start": "main", )" + settings + '}'},
                 {"scenes/main.json", scene},
                 {"tables/items.json", R"({"columns": {"name": "", "price": 3}, "rows": [{"name": "gem"}]})"}}));
}

SharedGame gameOf(const std::string& settings, const std::string& scene = "{}") {
    const Compilation compilation = compile(projectOf(settings, scene));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics[0]));
    return compilation.game;
}

std::string evaluated(const World& world, std::string_view code) {
    const Result<Json> value =
        compileExpression(*world.game(), world.scene(), code).and_then([&](const auto& compiled) {
            return world.evaluate(*compiled);
        });
    return value ? toJsonText(*value) : explain(value.error());
}

} // namespace

class FunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void anExpressionThatNeverEndsIsGivenUpEarly() {
        const World world(gameOf(R"("functions": {"spin": {"do": [{"while": "true", "do": []}, "return 1"]}})"));
        QCOMPARE(evaluated(world, "game.spin()"), "this takes more than 200000 loop passes");
    }

    void aWatchedCallChangesNothing() {
        const World world(
            gameOf(R"j("vars": {"n": 1}, "functions": {"twice": {"with": ["a = 0"], "do": ["return 2 * a"]},
            "bump": {"do": ["n += twice(5)", "return {n: n}"]}, "bad": {"do": ["return 1 / (n - 1)"]},
            "nap": {"do": ["wait(1)", "return 1"]}})j"));
        QCOMPARE(evaluated(world, "[7, game.twice(4), game.n, game.bump().n, game.n]"), "[7, 8, 1, 11, 11]");
        QCOMPARE(evaluated(world, "game.twice(game.n) + 0.5"), "2.5");
        QCOMPARE(evaluated(world, "game.bad()"), "division by zero");
        VERIFY_CONTAINS(QString::fromStdString(evaluated(world, "game.nap()")), "takes time");
    }

    void callsAreReportedOnceAndWaitingStepsNameThem() {
        const World world(gameOf(R"j("functions": {"a": {"do": [{"together": [["b()"], ["b()"], ["c()"]]}]},
            "b": {"do": ["wait(5)"]}, "c": {"do": []}}, "machine": {"steps": ["a()"]})j"),
                          {.observed = true});
        QCOMPARE(world.report().calls.size(), 3U);
        QCOMPARE(world.activeStates(Owner::game())[0].waitsIn, "a > b, b");
    }

    void theStageShowsWhatFunctionsAndTablesGive() {
        const Project project =
            projectOf(R"j("functions": {"cost": {"with": ["n = 1"], "do": ["return n * tables.items['gem'].price"]}})j",
                      R"j({"players": [{"name": "sign", "text": "{game.cost(4)} gold"}]})j");
        const World world = World::staged(compileForStage(project, {0}, nullptr), {0});
        QCOMPARE(world.property(world.find("sign"), Property::Text).text, "12 gold");
    }

    void aSavedRecordOutlivesChangesToItsFields() {
        const SharedGame game = gameOf(R"("saved": {"best": {"points": 0, "lives": 3}},
            "renamed": [{"kind": "field", "from": "score", "to": "points"}])");
        const Json stored = valueOf(parseJson(R"({"best": {"score": 40, "hat": "red"}})"));
        const Json before = readStored(*game, stored);
        QCOMPARE(toJsonText(before), R"({"best": {"lives": 3, "points": 40}})");
        const Json written =
            updateStored(*game, stored, before, valueOf(parseJson(R"({"best": {"lives": 2, "points": 50}})")));
        QCOMPARE(written["best"]["hat"].text, "red");
        QCOMPARE(toJsonText(readStored(*game, written)), R"({"best": {"lives": 2, "points": 50}})");
    }
};

FOOTLIGHT_TEST(FunctionsTest)
#include "functions_test.moc"
