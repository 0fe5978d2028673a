#include "editor/project/tables/table_workspace.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/project/tables/table_commands.h"
#include "editor/project/tables/table_exchange.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/typing.h"
#include "editor/ui/window/workbench.h"
#include "engine/base/files.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

/// Gives the notes; nothing if it failed or was cancelled.
std::optional<QStringList> importInto(Studio& studio, QWidget* parent, const std::string& file, const QString& path) {
    const Project project = studio.document().project();
    const TableContent table(project, file);
    Result<ImportedTable> imported;
    const auto read = [&](Progress&) {
        imported =
            readFile(toPath(path)).and_then([&](const Bytes& bytes) { return importCsv(project, table, bytes); });
    };
    if (!runWithProgress(parent, TableWorkspace::tr("Reading…"), read))
        return {};
    const QString name = QFileInfo(path).fileName();
    if (!imported) {
        studio.showError(TableWorkspace::tr("%1 cannot be imported: %2").arg(name, translated(imported.error())));
        return {};
    }
    Edit edit(studio.document(), TableWorkspace::tr("Import %1").arg(name));
    writeImported(edit, table, *imported);
    return edit.commit() ? std::optional(imported->notes) : std::nullopt;
}

void importAsNewTable(Workbench& workbench, const QString& path) {
    Studio& studio = workbench.studio();
    const std::string wanted = columnNameFrom(QFileInfo(path).completeBaseName().toStdString());
    const ItemRef table{FileKind::Table, freeItemName(studio.document().project(), FileKind::Table, wanted)};
    if (const std::optional<QStringList> notes = importInto(studio, &workbench, pathOf(table.kind, table.name), path)) {
        studio.navigation().open(table, ViewId::Table);
        if (auto* workspace = qobject_cast<TableWorkspace*>(workbench.currentWorkspace()))
            workspace->showNotes(*notes);
    }
}

} // namespace

TableWorkspace::TableWorkspace(Studio& studio, const ItemRef& table)
    : Workspace(studio, table), model_(new TableModel(studio, table.in(document().project())->path, this)),
      grid_(new TableGrid(studio, *model_)), notice_(new QLabel), showFault_(new QPushButton(tr("Show"))) {
    QToolBar* bar = makeToolBar(this);
    const auto* commands = new TableCommands(studio, *model_, *grid_, *bar);
    bar->addSeparator();
    Actions& actions = studio.actions();
    for (QAction* action :
         {actions.addTo(this, {"table.import", tr("Import CSV…"), "import"}, [this] { importFile(); }),
          actions.addTo(this, {"table.export", tr("Export CSV…"), "export"}, [this] { exportFile(); })}) {
        bar->addAction(action);
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    notice_->setObjectName("notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(8, 4, 6, 4);
    bottom->addWidget(notice_, 1);
    bottom->addWidget(showFault_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(grid_, 1);
    column->addLayout(bottom);
    setFocusProxy(grid_);

    connect(commands, &TableCommands::noted, this, &TableWorkspace::showNotes);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TableWorkspace::showNotice);
    connect(showFault_, &QPushButton::clicked, this, [this] {
        const Place place = model_->firstError().value_or(Diagnostic()).place;
        this->studio().navigation().goTo(place,
                                         model_->content().cellAt(place.span.begin) ? ViewId::Table : ViewId::Usual);
    });
    connect(&document(), &Document::checked, this, &TableWorkspace::checkIfShown);
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        if (change.find(model_->content().file())) {
            notes_.clear();
            model_->refresh();
        }
        if (!change.onlyPixels())
            checkIfShown();
    });
}

void TableWorkspace::showEvent(QShowEvent*) {
    checkIfShown();
}

void TableWorkspace::checkIfShown() {
    if (isVisible())
        model_->refreshFaults();
    showNotice();
}

void TableWorkspace::reveal(const Place& place) {
    const TableContent& table = model_->content();
    const JsonPath path = pathAt(table.json(), place.span.begin);
    if (const std::optional<TableCell> cell = table.cellAt(place.span.begin))
        grid_->choose(*cell);
    else if (path.size() > 1 && path[1].index)
        grid_->choose({*path[1].index, grid_->currentCell().column});
}

void TableWorkspace::flush() {
    if (isAncestorOf(window()->focusWidget()))
        finishTyping(*window());
}

void TableWorkspace::showNotes(const QStringList& notes) {
    notes_ = notes;
    showNotice();
}

void TableWorkspace::showNotice() {
    constexpr int mostNotes = 8;
    const TableContent& table = model_->content();
    const std::optional<Diagnostic>& error = model_->firstError();
    QString text = model_->faultOf(grid_->currentCell());
    if (!notes_.isEmpty())
        text = (notes_.size() > mostNotes ? notes_.first(mostNotes / 2) + QStringList{"…"} + notes_.last(mostNotes / 2)
                                          : notes_)
                   .join(' ');
    else if (text.isEmpty() && error)
        text = toSentence(*error);
    else if (text.isEmpty() && table.rows().empty())
        text = tr("Type in the empty row, or paste cells from a spreadsheet with their headings.");
    else if (text.isEmpty() && table.columnOfNames() && !table.rows()[0][nameField].textOr().empty())
        text = tr("Cues find a row by its name: tables.%1['%2']")
                   .arg(toQt(item().name), toQt(table.rows()[0][nameField].text).left(40));
    notice_->setText(text);
    notice_->setForegroundRole(error || !notes_.isEmpty() ? QPalette::WindowText : QPalette::PlaceholderText);
    showFault_->setVisible(error.has_value());
    setHint(tr("Rows: %1").arg(table.rows().size()));
}

void TableWorkspace::importFile() {
    flush();
    const QString path = QFileDialog::getOpenFileName(this, tr("Import CSV"), toQt(document().folder().parent_path()),
                                                      kindPlural(FileKind::Table) + " (*.csv *.CSV *.tsv *.txt)");
    if (path.isEmpty())
        return;
    if (const std::optional<QStringList> notes =
            importInto(studio(), this, std::string(model_->content().file()), path)) {
        grid_->fitColumns();
        showNotes(*notes);
    }
}

void TableWorkspace::exportFile() {
    flush();
    if (model_->content().columns().empty()) {
        studio().showError(tr("This table has no columns to export."));
        return;
    }
    QFileDialog dialog(this, tr("Export CSV"), toQt(document().folder().parent_path()), "*.csv");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    dialog.selectFile(toQt(item().name) + ".csv");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const TableContent table = model_->content();
    Result<> written;
    const bool isDone = runWithProgress(this, tr("Writing…"), [&](const Progress& progress) {
        const Bytes bytes = exportCsv(table);
        if (!progress.cancelled())
            written = writeFile(toPath(path), bytes);
    });
    if (!written)
        studio().showError(written.error());
    else if (isDone)
        studio().showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void installTables(Workbench& workbench) {
    Studio& studio = workbench.studio();
    workbench.addWorkspaceType({.id = ViewId::Table,
                                .title = kindName(FileKind::Table),
                                .icon = "table",
                                .usualFor = {FileKind::Table},
                                .create = [&studio](const ItemRef& table) { return new TableWorkspace(studio, table); },
                                .wantsPanels = false});
    QObject::connect(&studio, &Studio::importRequested, &workbench, [&workbench](const QStringList& paths) {
        for (const QString& path : paths) {
            if (isCsvPath(toPath(path)))
                importAsNewTable(workbench, path);
        }
    });
}

} // namespace footlight
