#include "editor/cues/chart/clipping.h"
#include "editor/cues/chart/edits.h"
#include "editor/document/document.h"
#include "tests/editor/cues/machines.h"
#include "tests/support/test.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

QString changed(std::string_view machine, const std::function<void(Edit&, const StateChart&)>& change) {
    Document document(gameWithRole(R"({"machine": )" + std::string(machine) + "}"));
    const Json before = document.json(heroFile);
    Edit edit(document, "Test");
    change(edit, StateChart(before, heroFile));
    valueOf(edit.commit());
    return QString::fromStdString(toJsonText(document.json(heroFile)["machine"]));
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void removingAStateTakesItsArrowsAndItsMention() {
        const auto remove = [](Edit& edit, const StateChart& chart) {
            removeItems(edit, chart, std::array{ChartItem{chart.find("b")}});
        };
        QCOMPARE(changed(R"({"initial": "c", "states": [{"name": "a", "cues": [{"to": "c"}, {"to": ["b", "d"]}]},
                             {"name": "b", "states": [{"name": "c"}]}, {"name": "d", "cues": [{"to": "b"}]}]})",
                         remove),
                 R"({"states": [{"name": "a", "cues": [{"to": "d"}]}, {"name": "d"}]})");
    }

    void nestingForgetsAnInitialThatNoLongerHolds() {
        const auto nest = [](Edit& edit, const StateChart& chart) {
            const auto paths = nestStates(edit, chart, std::array{chart.find("a"), chart.find("c")}, chart.find("d"));
            QVERIFY((paths[1] == JsonPath{"machine", "states", 1, "states", 1}));
        };
        QCOMPARE(
            changed(
                R"({"initial": "c", "states": [{"name": "a"}, {"name": "b", "initial": "c", "states": [{"name": "c"}]}, {"name": "d"}]})",
                nest),
            R"({"initial": "c", "states": [{"name": "b"}, {"name": "d", "states": [{"name": "a"}, {"name": "c"}]}]})");
    }

    void reorderingKeepsWhereTheMachineStarts() {
        const auto shift = [](Edit& edit, const StateChart& chart) {
            shiftItem(edit, chart, {chart.find("b")}, false);
        };
        QCOMPARE(changed(R"({"states": [{"name": "a"}, {"name": "b"}]})", shift),
                 R"({"states": [{"name": "b"}, {"name": "a"}], "initial": "a"})");
    }

    void aCopyLeadsToItsOwnStates() {
        const auto duplicate = [](Edit& edit, const StateChart& chart) {
            pasteItems(edit, chart, rootState, copyItems(chart, std::array{ChartItem{chart.find("a")}}), {});
        };
        const QString result =
            changed(R"~({"states": [{"name": "out"}, {"name": "a", "initial": "b", "note": "b", "states": [
            {"name": "b", "cues": [{"if": "in('a') and other.in('a')", "to": "b"}, {"to": "out"}]}]}]})~",
                    duplicate);
        VERIFY_CONTAINS(
            result,
            R"~({"name": "a_2", "initial": "b_2", "note": "b", "states": [{"name": "b_2", "cues": [{"if": "in('a_2') and other.in('a')", "to": "b_2"}, {"to": "out"}]}]})~");
    }

    void nestingAtRandomKeepsEveryStateAndCue() {
        for (int seed = 0; seed < 40; ++seed) {
            Document document(gameWithRole(toJsonText(randomRole(seed, 14, 5))));
            const Json root = document.json(heroFile);
            const StateChart before(root, heroFile);
            std::mt19937 random(seed);
            const auto parent = ChartStateId::at(random() % 15);
            std::vector<ChartItem> picked;
            for (int i = 0; i < 4; ++i)
                if (const auto state = ChartStateId::at(random() % 15); !before.holds(state, parent))
                    picked.push_back({state});
            std::vector<ChartStateId> moved;
            for (const ChartItem item : outermost(before, picked))
                moved.push_back(item.state);
            Edit edit(document, "Nest");
            const std::vector<JsonPath> paths = nestStates(edit, before, moved, parent);
            valueOf(edit.commit());

            const StateChart after(document.json(heroFile), heroFile);
            QCOMPARE(after.states().size(), before.states().size());
            for (ChartStateId state{1}; state <= before[rootState].last; ++state.value) {
                const ChartStateId now = after.find(before[state].name);
                const auto place = std::ranges::find(moved, state);
                QCOMPARE(after[after[now].parent].name,
                         before[place == moved.end() ? before[state].parent : parent].name);
                QVERIFY(sameValue((*after[now].json)["cues"], (*before[state].json)["cues"]));
                QVERIFY(place == moved.end() || paths[place - moved.begin()] == after.pathOf(now));
            }
        }
    }
};

FOOTLIGHT_TEST(EditsTest)
#include "edits_test.moc"
