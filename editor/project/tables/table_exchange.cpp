#include "editor/project/tables/table_exchange.h"

#include "editor/document/items.h"
#include "editor/formats/text_file.h"
#include "editor/ui/conversions.h"
#include "engine/base/strings.h"
#include "engine/project/views.h"

#include <set>

namespace footlight {
namespace {

using CsvRow = CsvRows::value_type;

bool isFilled(std::string_view cell) {
    return !trimmed(cell).empty();
}

std::string_view cellIn(const CsvRow& row, std::size_t column) {
    return column < row.size() ? row[column] : std::string_view();
}

std::vector<std::string_view> columnIn(const CsvRows& rows, std::size_t column) {
    std::vector<std::string_view> cells;
    cells.reserve(rows.size());
    for (const CsvRow& row : rows)
        cells.push_back(cellIn(row, column));
    return cells;
}

/// Without the empty cells at the ends of rows.
std::size_t widthOf(const CsvRows& rows) {
    std::size_t width = 0;
    for (const CsvRow& row : rows) {
        for (std::size_t column = width; column < row.size(); ++column)
            width = isFilled(row[column]) ? column + 1 : width;
    }
    return width;
}

QString textIn(const CsvRow& row, std::size_t column) {
    return toQt(fromTextCell(cellIn(row, column)));
}

bool isHeadingOf(std::string_view heading, const TableColumn& column) {
    return isFilled(heading) && foldCase(columnNameFrom(heading)) == foldCase(column.name);
}

/// Leaves only the rows of data.
CsvRow takeHeadings(CsvRows& rows, CellReader& reader) {
    const auto filledIn = [](const CsvRow& row) { return std::ranges::count_if(row, isFilled); };
    std::erase_if(rows, [&](const CsvRow& row) { return filledIn(row) == 0; });
    if (rows.empty())
        return {};
    // A title fills one cell, or a few of many.
    const auto widest = filledIn(*std::ranges::max_element(rows, {}, filledIn));
    const auto first = std::ranges::find_if(rows, [&](const CsvRow& row) {
        return 2 * filledIn(row) > widest || (filledIn(row) > 1 && std::ranges::all_of(row, isFilled));
    });
    if (first != rows.begin())
        reader.note(CellReader::tr("What stands above the columns' names was left out, from “%1” on.")
                        .arg(toQt(*std::ranges::find_if(rows.front(), isFilled)).left(60)));
    CsvRow headings = std::move(*first);
    rows.erase(rows.begin(), first + 1);
    // Someone who types "a, b" means no space in the values either.
    if (headings.size() > 1 && (headings[1].starts_with(' ') || headings[0].ends_with(' '))) {
        for (CsvRow& row : rows) {
            for (std::string& cell : row)
                cell = std::string(trimmed(cell));
        }
    }
    return headings;
}

/// A column of the cells, and the one of the table that it goes to.
struct Destination {
    std::size_t from;
    TableColumn column;
    std::optional<std::size_t> existing;
};

std::vector<Destination> matchColumns(const TableContent& table, const CsvRow& headings, const CsvRows& rows,
                                      CellReader& reader) {
    std::vector<Destination> found;
    std::set<std::string> used;
    for (std::size_t from = 0, width = std::max(widthOf({headings}), widthOf(rows)); from < width; ++from) {
        const std::string heading(trimmed(fromTextCell(cellIn(headings, from))));
        const std::vector<std::string_view> cells = columnIn(rows, from);
        if (heading.empty() && std::ranges::none_of(cells, isFilled))
            continue;
        std::optional<std::size_t> existing = table.findColumn(heading);
        for (std::size_t i = 0; !existing && i < table.columns().size(); ++i) {
            if (isHeadingOf(heading, table.columns()[i]))
                existing = i;
        }
        if (existing && used.insert(table.columns()[*existing].name).second) {
            found.push_back({from, table.columns()[*existing], existing});
            continue;
        }
        const std::string name = freeName(columnNameFrom(heading), [&](const std::string& tried) {
            return used.contains(tried) || table.findColumn(tried);
        });
        used.insert(name);
        if (foldCase(name) != foldCase(heading))
            reader.note(CellReader::tr("The column “%1” is called %2.").arg(toQt(heading), toQt(name)));
        found.push_back({from, reader.guessColumn(name, cells), {}});
    }
    return found;
}

/// For each row of the cells, the table's row that it stands for: the one of its name, or else the one in its place.
std::vector<std::optional<std::size_t>> matchRows(const TableContent& table, const CsvRows& rows,
                                                  const std::vector<Destination>& columns) {
    const auto names =
        std::ranges::find_if(columns, [](const Destination& to) { return to.existing && to.column.namesRows(); });
    std::multimap<std::string_view, std::size_t> byName;
    for (std::size_t row = 0; names != columns.end() && row < table.rows().size(); ++row)
        byName.emplace(table.rows()[row][nameField].textOr(), row);
    std::vector<std::optional<std::size_t>> matches(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (names == columns.end()) {
            if (row < table.rows().size())
                matches[row] = row;
            continue;
        }
        const std::string name = fromTextCell(cellIn(rows[row], names->from));
        if (const auto same = byName.lower_bound(name); same != byName.end() && same->first == name)
            matches[row] = byName.extract(same).mapped();
    }
    return matches;
}

void put(Json& row, const std::string& column, Json value) {
    if (value.kind == Json::Kind::Missing)
        std::erase_if(row.items.values(), [&](const Json& member) { return member.key == column; });
    else
        row.set(column, std::move(value));
}

} // namespace

Result<ImportedTable> importCells(const TableContent& table, CsvRows cells, CellReader& reader) {
    const CsvRow headings = takeHeadings(cells, reader);
    if (headings.empty())
        return fail("it is empty"_msg);
    if (const Result<> size = checkTableSize(cells.size(), std::max(widthOf({headings}), widthOf(cells))); !size)
        return fail(size.error());
    const std::vector<Destination> columns = matchColumns(table, headings, cells, reader);
    const std::vector<std::optional<std::size_t>> olds = matchRows(table, cells, columns);
    ImportedTable imported;
    for (const Destination& to : columns) {
        if (!to.existing)
            imported.newColumns.push_back(to.column);
    }
    if (const Result<> size = checkTableSize(cells.size(), table.columns().size() + imported.newColumns.size()); !size)
        return fail(size.error());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::optional<std::size_t> old = olds[index];
        kept += old ? 1 : 0;
        Json& row = imported.rows.items.emplace_back(old && table.rows()[*old] ? table.rows()[*old] : Json::object());
        for (const auto& [from, column, existing] : columns) {
            Json value = reader.read(textIn(cells[index], from), column, index);
            // A cell that follows the default goes on doing so.
            if (!old || !existing || !sameValue(value, table.plain({*old, *existing})))
                put(row, column.name, std::move(value));
        }
    }
    if (kept < table.rows().size())
        reader.note(
            CellReader::tr("Rows that the file lacks, and that Undo brings back: %1.").arg(table.rows().size() - kept));
    imported.notes = reader.notes();
    return imported;
}

Result<ImportedTable> importCsv(const Project& project, const TableContent& table, ByteView file) {
    const bool hasMark = asText(file).starts_with("\xEF\xBB\xBF");
    const bool isWestern = !hasMark && asText(file).find('\0') == std::string_view::npos && !decodeTextFile(file);
    Result<CsvFile> csv = isWestern ? readCsv(asBytes(fromWindows1252(file))) : readCsv(file);
    if (!csv)
        return fail(csv.error());
    CellReader reader(project, CellReader::marksIn(csv->rows, csv->separator == ';'));
    if (isWestern)
        reader.note(
            CellReader::tr("The file was read as Windows-1252. If letters look wrong, save it as CSV in UTF-8."));
    return importCells(table, std::move(csv->rows), reader);
}

void writeImported(Edit& edit, const TableContent& table, const ImportedTable& imported) {
    if (!edit.contains(table.file())) {
        Json columns = Json::object();
        for (const TableColumn& column : imported.newColumns)
            columns.set(column.name, column.fallback);
        edit.writeJson(table.file(),
                       Json::object().set(TableView::columnsKey, columns).set(TableView::rowsKey, imported.rows));
        return;
    }
    for (const TableColumn& column : imported.newColumns)
        edit.set(table.file(), TableContent::pathOfColumns() / column.name, column.fallback);
    edit.set(table.file(), TableContent::pathOfRows(), imported.rows);
}

CsvRows cellsOf(const TableContent& table, const TableRows& rows, const std::vector<std::size_t>& columns) {
    CsvRows cells;
    for (const std::size_t row : rows) {
        CsvRow& line = cells.emplace_back();
        for (const std::size_t column : columns) {
            const Json value = table.plain({row, column});
            line.push_back(value.kind == Json::Kind::Text ? toTextCell(value.text) : textOfPlain(value).toStdString());
        }
    }
    return cells;
}

Bytes exportCsv(const TableContent& table) {
    CsvRows cells = cellsOf(table, indexesBelow(table.rows().size()), indexesBelow(table.columns().size()));
    CsvRow& headings = *cells.emplace(cells.begin());
    for (const TableColumn& column : table.columns())
        headings.push_back(toTextCell(column.name));
    return writeCsv(cells);
}

void pasteCells(Edit& edit, const TableContent& table, TableCell corner, CsvRows cells, CellReader& reader) {
    std::vector<TableColumn> columns(table.columns().begin() + static_cast<std::ptrdiff_t>(corner.column),
                                     table.columns().end());
    const auto namesColumn = [&](std::string_view cell) {
        return std::ranges::any_of(columns, [&](const TableColumn& column) { return isHeadingOf(cell, column); });
    };
    if (table.rows().empty() && cells.size() > 1 &&
        (columns.empty() || std::ranges::any_of(cells.front(), namesColumn))) {
        if (const Result<ImportedTable> imported = importCells(table, std::move(cells), reader))
            writeImported(edit, table, *imported);
        else
            edit.refuse(imported.error());
        return;
    }
    const std::size_t width = std::max<std::size_t>(widthOf(cells), std::min(cells.front().size(), columns.size()));
    if (cells.size() > 1 && width > 1 &&
        std::ranges::equal(cells.front(), columns | std::views::take(width), isHeadingOf))
        cells.erase(cells.begin());
    const Result<> size = checkTableSize(std::max(table.rows().size(), corner.row + cells.size()),
                                         std::max(table.columns().size(), corner.column + width));
    if (!size) {
        edit.refuse(size.error());
        return;
    }
    while (columns.size() < width) {
        const std::string name = freeName("column", [&](const std::string& tried) {
            return table.findColumn(tried) || std::ranges::count(columns, tried, &TableColumn::name) > 0;
        });
        columns.push_back(reader.guessColumn(name, columnIn(cells, columns.size())));
        edit.set(table.file(), TableContent::pathOfColumns() / name, columns.back().fallback);
    }
    for (std::size_t line = 0; line < cells.size(); ++line) {
        const std::size_t index = corner.row + line;
        const bool exists = index < table.rows().size();
        Json row = exists && table.rows()[index] ? table.rows()[index] : Json::object();
        for (std::size_t from = 0; from < std::min(width, cells[line].size()); ++from)
            put(row, columns[from].name, reader.read(textIn(cells[line], from), columns[from], index));
        if (exists)
            edit.set(table.file(), TableContent::pathOfRows() / index, row);
        else
            edit.append(table.file(), TableContent::pathOfRows(), row);
    }
}

} // namespace footlight
