// Work on a long table, from the event until the window is up to date.

#include "editor/document/document.h"
#include "editor/project/install.h"
#include "editor/project/tables/table_exchange.h"
#include "editor/project/tables/table_grid.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QScrollBar>

namespace footlight::bench {
namespace {

constexpr const char* tableFile = "tables/items.json";

GameFiles gameWithRows(std::int64_t count) {
    std::string text =
        R"({"columns": {"name": "", "price": 0, "rare": false, "about": "", "tags": {"list": "text"}}, "rows": [)";
    for (std::int64_t row = 0; row < count; ++row) {
        text += (row == 0 ? "\n" : ",\n") + std::string(R"({"name": "item_)") + std::to_string(row) +
                R"(", "price": )" + std::to_string(row * 7919 % 1000) +
                R"(, "rare": true, "about": "A thing", "tags": ["a", "b"]})";
    }
    GameFiles files;
    files["game.json"] = fileInMemory(share(std::string(R"({"format": 1, "start": "shop"})")));
    files["scenes/shop.json"] =
        fileInMemory(share(std::string(R"-({"machine": {"enter": ["log(tables.items['item_5'].price)"]}})-")));
    files[tableFile] = fileInMemory(share(text + "]}\n"));
    return files;
}

struct TableWindow {
    explicit TableWindow(std::int64_t rows) : document(gameWithRows(rows)) {
        installProject(bench);
        bench.resize(1280, 720);
        bench.show();
        studio.navigation().open({FileKind::Table, "items"});
        grid = bench.findChild<TableGrid*>();
        settle();
    }

    static void settle() {
        for (int round = 0; round < 3; ++round)
            QApplication::processEvents();
    }

    Document document;
    Studio studio{document};
    Workbench bench{studio};
    TableGrid* grid;
};

void longTables(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("rows")->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
}

void tableScroll(benchmark::State& state) {
    const TableWindow window(state.range(0));
    QScrollBar* bar = window.grid->verticalScrollBar();
    for ([[maybe_unused]] auto _ : state) {
        bar->setValue((bar->value() + 101) % bar->maximum());
        TableWindow::settle();
    }
}
BENCHMARK(tableScroll)->Apply(longTables);

void tableSetCell(benchmark::State& state) {
    const TableWindow window(state.range(0));
    QAbstractItemModel* model = window.grid->model();
    int price = 1000;
    for ([[maybe_unused]] auto _ : state) {
        if (!model->setData(model->index(5, 1), QString::number(++price)))
            state.SkipWithError("the cell was not set");
        TableWindow::settle();
    }
}
BENCHMARK(tableSetCell)->Apply(longTables);

/// A cue uses the row, so the whole game is checked twice, as for any rename.
void tableRenameRow(benchmark::State& state) {
    const TableWindow window(state.range(0));
    QAbstractItemModel* model = window.grid->model();
    int count = 0;
    for ([[maybe_unused]] auto _ : state) {
        const QString name = "new_" + QString::number(++count);
        model->setData(model->index(5, 0), name);
        TableWindow::settle();
        if (model->index(5, 0).data() != name)
            state.SkipWithError("the row was not renamed");
    }
}
BENCHMARK(tableRenameRow)->Apply(longTables);

void tableSort(benchmark::State& state) {
    TableWindow window(state.range(0));
    bool goesUp = true;
    for ([[maybe_unused]] auto _ : state) {
        goesUp = !goesUp;
        window.studio.actions().find(goesUp ? "table.sort_up" : "table.sort_down")->trigger();
        TableWindow::settle();
    }
}
BENCHMARK(tableSort)->Apply(longTables);

/// The editor does this on a worker.
void tableImport(benchmark::State& state) {
    const Project project(gameWithRows(state.range(0)));
    const Bytes csv = exportCsv({project, tableFile});
    for ([[maybe_unused]] auto _ : state) {
        const Result<ImportedTable> imported = importCsv(project, {project, "tables/new.json"}, csv);
        if (!imported || std::ssize(imported->rows.items) != state.range(0))
            state.SkipWithError("rows were lost");
    }
}
BENCHMARK(tableImport)->Apply(longTables);

} // namespace
} // namespace footlight::bench
