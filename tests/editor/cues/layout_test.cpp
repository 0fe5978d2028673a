#include "editor/cues/layout/grid.h"
#include "editor/cues/layout/layout.h"
#include "engine/base/files.h"
#include "engine/project/project.h"
#include "tests/editor/cues/machines.h"
#include "tests/support/test.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

bool touchesEdge(Rect box, Point point) {
    const Rect closed{box.x, box.y, box.width + 1, box.height + 1};
    return closed.contains(point) && !grown(closed, -1).contains(point);
}

QString faultOfLine(const StateChart& chart, const ChartLayout& layout, const Polyline& line, Rect from, Rect to,
                    ChartStateId end) {
    if (line.size() < 2 || !touchesEdge(from, line.front()) || !touchesEdge(to, line.back()))
        return "a line does not join its ends";
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i].x != line[i - 1].x && line[i].y != line[i - 1].y)
            return "a line is slanted";
        const Rect segment = Rect::at(line[i], {1, 1}).united(Rect::at(line[i - 1], {1, 1}));
        for (ChartStateId state{1}; state <= chart[rootState].last; ++state.value)
            if (layout[state].shown && (state == end || !chart.holds(state, end)) &&
                overlap(segment, grown(layout[state].box, -1)))
                return "a line runs through " + layout[state].title;
        for (const ArrowShape& arrow : layout.arrows)
            if (overlap(segment, grown(arrow.label, -1)))
                return "a line runs through a label";
    }
    return {};
}

/// Empty if the diagram is clean.
QString faultOf(const StateChart& chart, DiagramDetail detail = DiagramDetail::Actions) {
    const ChartLayout layout = layOut(chart, "hero", detail);
    std::map<ChartStateId, std::vector<Rect>> contents;
    for (ChartStateId state{1}; state <= chart[rootState].last; ++state.value)
        if (layout[state].shown)
            contents[chart[state].parent].push_back(layout[state].box);
    for (const ArrowShape& arrow : layout.arrows)
        contents[arrow.frame].push_back(arrow.label);
    for (const auto& [frame, rects] : contents)
        for (const Rect& rect : rects) {
            if (layout[frame].box.united(rect) != layout[frame].box || overlap(rect, layout[frame].header()))
                return "something sticks out of " + layout[frame].title;
            if (std::ranges::count_if(rects, [&](Rect other) { return overlap(rect, other); }) != 1)
                return "boxes or labels overlap in " + layout[frame].title;
        }
    for (const ArrowShape& arrow : layout.arrows) {
        QString fault = arrow.source == arrow.frame ? QString()
                                                    : faultOfLine(chart, layout, arrow.tail, layout[arrow.source].box,
                                                                  arrow.label, arrow.source);
        for (std::size_t i = 0; i < arrow.targets.size() && fault.isEmpty(); ++i)
            fault =
                faultOfLine(chart, layout, arrow.heads[i], arrow.label, layout[arrow.targets[i]].box, arrow.targets[i]);
        if (!fault.isEmpty())
            return fault;
    }
    for (const ChartCue& cue : chart.cues()) {
        const auto id = ChartCueId::at(&cue - chart.cues().data());
        if (layout[cue.state].shown && (layout.arrowOf(id) != nullptr) == !layout[cue.state].rectOf(id).empty())
            return "a cue is not shown exactly once";
    }
    return {};
}

void scatter(Json& state, std::mt19937& random) {
    for (Json& member : state.items)
        for (Json& child : member.key == "states" ? std::span(member.items) : std::span<Json>()) {
            const QString editor =
                random() % 8 == 0
                    ? R"({"collapsed": true})"
                    : QString(R"({"at": [%1, %2]})").arg(random() % 700).arg(static_cast<int>(random() % 500) - 99);
            child.set("editor", valueOf(parseJson(editor.toStdString())));
            scatter(child, random);
        }
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleIsClean() {
        int machines = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "samples")) {
            if (entry.path().extension() != ".json")
                continue;
            const SourceFile file("", fileOnDisk(entry.path()), FileKind::Role);
            const Json root = valueOf(parseJson(file.text()));
            std::vector<JsonPath> paths{{"machine"}};
            for (std::size_t i = 0; i < root["players"].items.size(); ++i)
                paths.push_back({"players", i, "machine"});
            for (const JsonPath& path : paths) {
                machines += static_cast<bool>(valueAt(root, path));
                const StateChart chart(root, "", path);
                const QString fault = faultOf(chart) + faultOf(chart, DiagramDetail::Overview);
                QVERIFY2(fault.isEmpty(), qPrintable(toText(entry.path()).c_str() + (": " + fault)));
            }
        }
        QVERIFY(machines > 10);
    }

    void randomMachinesAreClean() {
        for (int seed = 0; seed < 30; ++seed) {
            const Json role = randomRole(seed, 1 + seed * 2 / 3, 2 + seed % 9);
            const QString fault = faultOf(StateChart(role, heroFile));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void aTangleIsCleanThoughItIsRoutedInHaste() {
        const Json role = randomRole(1, 200, 200);
        QCOMPARE(faultOf(StateChart(role, heroFile), DiagramDetail::Overview), "");
    }

    void carelessPositionsAreMadeClean() {
        for (int seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            Json role = randomRole(seed, 10, 4);
            scatter(role.items.back(), random);
            const QString fault = faultOf(StateChart(role, heroFile));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void usersPositionsAreKept() {
        const Json role = valueOf(parseJson(R"({"machine": {"states": [
            {"name": "a", "editor": {"at": [400, -80]}, "cues": [{"on": "click", "to": "b", "editor": {"at": [0, 320]}}]},
            {"name": "b", "editor": {"at": [16, 160]}}]}})"));
        const StateChart chart(role, heroFile);
        const ChartLayout layout = layOut(chart, "hero");
        QVERIFY((layout[chart.find("a")].box.corner() == Point{400, -80}));
        QVERIFY((layout[chart.find("b")].box.corner() == Point{16, 160}));
        QVERIFY((layout.arrows[0].label.corner() == Point{0, 320}));
    }

    void nonsenseIsPassedOver() {
        const Json role =
            valueOf(parseJson(R"({"machine": {"initial": "nowhere", "cues": [7, {"to": ["a", 3, "gone"]}], "states": [
            null, {"states": {"x": 1}, "cues": "no"}, {"name": "a", "initial": "a", "editor": {"at": [1e300, "y"]}},
            {"name": "a", "history": "deep", "initial": "b", "states": [{"name": "b"}]}, {"name": "far", "editor": {"at": [1e300, -1e300]}}]}})"));
        const StateChart chart(role, heroFile);
        QCOMPARE(chart.states().size(), 6);
        QCOMPARE(faultOf(chart), "");
    }
};

FOOTLIGHT_TEST(LayoutTest)
#include "layout_test.moc"
