#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

#include <filesystem>

namespace footlight {

/// Rows may differ in length. Empty ones are kept, so that their numbers are those that a spreadsheet shows.
using CsvRows = std::vector<std::vector<std::string>>;

struct CsvFile {
    CsvRows rows{};
    char separator = ','; ///< Spreadsheets that write decimal commas use a semicolon.
};

/// Takes commas, semicolons or tabs between cells, Excel's "sep=" line, any line ends, UTF-8 and UTF-16.
Result<CsvFile> readCsv(ByteView file);
/// With the byte-order mark by which Excel knows UTF-8. Pass each cell that is to stay text through `toTextCell`.
Bytes writeCsv(const CsvRows& rows);

/// By its extension.
bool isCsvPath(const std::filesystem::path& path);

/// Cells as spreadsheets put them on the clipboard: with tabs between them, and quotes around those that need them.
Result<CsvRows> readTabbed(std::string_view text);
std::string writeTabbed(const CsvRows& rows);

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or a truth value.
std::string toTextCell(std::string_view text);
/// Takes that apostrophe off again.
std::string fromTextCell(std::string_view cell);

} // namespace footlight
