#include "editor/cues/diagram/arrow_router.h"
#include "editor/cues/open_machine.h"
#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// In groups of ten, each with a cue to the fourth after it.
std::string roleOfStates(int count) {
    QStringList groups;
    for (int first = 0; first < count; first += 10) {
        QStringList states;
        for (int i = 0; i < 10; ++i)
            states << QStringLiteral("{\"name\": \"s%1\", \"cues\": [{\"on\": \"after 1s\", \"to\": \"s%2\"}]}")
                          .arg(first + i)
                          .arg(first + (i + 4) % 10);
        groups << QStringLiteral("{\"name\": \"g%1\", \"states\": [%2]}").arg(first).arg(states.join(','));
    }
    return "{\"machine\": {\"states\": [" + groups.join(',').toStdString() + "]}}";
}

std::vector<Polyline> linesOf(const ChartLayout& layout) {
    std::vector<Polyline> lines;
    for (const ArrowShape& arrow : layout.arrows)
        lines.insert(lines.end(), {arrow.tail, arrow.heads.at(0)});
    return lines;
}

} // namespace

class LargeDiagramTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsAreRoutedOnAWorkerAndKeepTheirLinesMeanwhile() {
        const Desk desk(roleOfStates(120));
        DiagramView& diagram = desk.diagram();
        QTRY_VERIFY_WITH_TIMEOUT(!ArrowRouter::of(diagram).isBusy(), 30'000);
        const OpenMachine& machine = diagram.machine();
        const std::vector<Polyline> routed =
            linesOf(layOut(desk.chart(), machine.title(), diagram.detail(), CueReader::of(machine)));
        QVERIFY(linesOf(diagram.chartLayout()) == routed);

        diagram.setDetail(diagram.detail());
        QVERIFY(ArrowRouter::of(diagram).isBusy());
        QVERIFY(linesOf(diagram.chartLayout()) == routed);

        // What was being routed must not land in the smaller layout that follows.
        diagram.toggleCollapsed(desk.chart().find("g0"));
        QCOMPARE(diagram.chartLayout().arrows.size(), 110);
        QVERIFY(std::ranges::all_of(linesOf(diagram.chartLayout()), [](const auto& line) { return line.size() > 1; }));
        QTRY_VERIFY_WITH_TIMEOUT(!ArrowRouter::of(diagram).isBusy(), 30'000);
        QVERIFY(linesOf(diagram.chartLayout()) ==
                linesOf(layOut(desk.chart(), machine.title(), diagram.detail(), CueReader::of(machine))));
    }
};

FOOTLIGHT_TEST(LargeDiagramTest)
#include "large_diagram_test.moc"
