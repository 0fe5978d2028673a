#pragma once

#include "editor/project/tables/table_edits.h"

/// Tables on their way to a spreadsheet and back, as CSV files and through the clipboard.
namespace footlight {

/// What a table is to become.
struct ImportedTable {
    std::vector<TableColumn> newColumns{};
    Json rows = Json::list();
    QStringList notes{}; ///< Sentences about what was changed or does not fit.
};

/// The first row names the columns. The others replace the table's rows, and keep its cells of columns that they lack.
Result<ImportedTable> importCells(const TableContent& table, CsvRows cells, CellReader& reader);
/// The same, from a CSV file's bytes. Any thread may call these.
Result<ImportedTable> importCsv(const Project& project, const TableContent& table, ByteView file);
void writeImported(Edit& edit, const TableContent& table, const ImportedTable& imported);

Bytes exportCsv(const TableContent& table);
CsvRows cellsOf(const TableContent& table, const TableRows& rows, const std::vector<std::size_t>& columns);

/// Adds the rows and the columns that it needs. A first row that repeats the columns' names is left out, and an empty
/// table takes it for their names.
void pasteCells(Edit& edit, const TableContent& table, TableCell corner, CsvRows cells, CellReader& reader);

} // namespace footlight
