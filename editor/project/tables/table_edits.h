#pragma once

#include "editor/document/edit.h"
#include "editor/project/tables/cell_reader.h"
#include "editor/ui/values/structure_source.h"

/// Changes to a table. Each is given the table as it was before the edit, and rows in rising order.
namespace footlight {

using TableRows = std::vector<std::size_t>;

std::vector<std::size_t> indexesBelow(std::size_t count);

/// A plain value, or Missing for the default. The cell may be in the row after the last.
void setCell(Edit& edit, const TableContent& table, TableCell cell, const Json& value);

void insertRow(Edit& edit, const TableContent& table, std::size_t before);
/// The copies follow the last of them, and get names of their own.
void duplicateRows(Edit& edit, const TableContent& table, const TableRows& rows);
void removeRows(Edit& edit, const TableContent& table, const TableRows& rows);
/// Afterwards they stand together, from row `first` on.
void moveRows(Edit& edit, const TableContent& table, const TableRows& rows, std::size_t first);
/// Rows that tie keep their order. Cells that are empty or do not fit come last either way.
void sortRows(Edit& edit, const TableContent& table, std::size_t column, Qt::SortOrder order);

/// A name that cues can use, close to `wanted`.
std::string columnNameFrom(std::string_view wanted);
void addColumn(Edit& edit, const TableContent& table, const Json& blank);
void removeColumn(Edit& edit, const TableContent& table, std::size_t column);
void moveColumn(Edit& edit, const TableContent& table, std::size_t from, std::size_t to);
/// Cells that cannot be converted stay as they are.
void retypeColumn(Edit& edit, const TableContent& table, std::size_t column, const Json& blank, CellReader& reader);
void reshapeColumn(Edit& edit, const TableContent& table, std::size_t column, const Reshaping& change);

/// Why a table cannot be so large.
Result<> checkTableSize(std::size_t rows, std::size_t columns);

} // namespace footlight
