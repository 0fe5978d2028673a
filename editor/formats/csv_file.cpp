#include "editor/formats/csv_file.h"

#include "editor/formats/text_file.h"
#include "engine/base/limits.h"

#include <QRegularExpression>

namespace footlight {
namespace {

/// Reads up to the closing quote, and moves past it. False if there is none.
bool readQuoted(std::string_view text, std::size_t& at, std::string& cell) {
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"' && text.substr(++at, 1) != "\"")
            return true;
        cell += text[at];
    }
    return false;
}

/// Excel copies a cell that only begins with a quotation as it is.
bool isWhollyQuoted(std::string_view text, std::size_t at) {
    std::string cell;
    return readQuoted(text, at, cell) && (at == text.size() || text[at] == '\t' || text[at] == '\n');
}

enum class Origin { File, Clipboard };

Result<CsvRows> split(std::string_view text, char separator, std::size_t mostRows, Origin origin = Origin::File) {
    CsvRows rows;
    const std::string ends{separator, '\n'};
    std::size_t cells = 0;
    for (std::size_t at = 0; at < text.size() && rows.size() < mostRows;) {
        std::vector<std::string>& row = rows.emplace_back();
        do {
            if (++cells > limits::jsonValues)
                return fail("it has more than the limit of %1 cells"_msg(limits::jsonValues));
            std::string& cell = row.emplace_back();
            const std::size_t first = text.find_first_not_of(' ', at);
            if (first < text.size() && text[first] == '"' && (origin == Origin::File || isWhollyQuoted(text, first))) {
                at = first;
                if (!readQuoted(text, at, cell))
                    return fail("a quotation mark in row %1 is never closed"_msg(rows.size()));
            }
            const std::size_t end = std::min(text.size(), text.find_first_of(ends, at));
            cell += text.substr(at, end - at);
            at = end + 1;
        } while (at <= text.size() && text[at - 1] == separator);
    }
    return rows;
}

std::string join(const CsvRows& rows, Origin origin) {
    const bool isFile = origin == Origin::File;
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                text += isFile ? ',' : '\t';
            const bool isQuoted = cell.find_first_of(isFile ? "\",;\t\r\n" : "\"\t\r\n") != std::string::npos ||
                                  (isFile && (cell.starts_with(' ') || cell.ends_with(' ')));
            const std::size_t quotes = isQuoted ? 1 : 0;
            text.append(quotes, '"');
            for (const char byte : cell)
                text.append(byte == '"' ? 2 : 1, byte);
            text.append(quotes, '"');
        }
        text += isFile ? "\r\n" : "\n";
    }
    return text;
}

/// The one that gives the most rows of one length, among the first.
char guessSeparator(std::string_view text) {
    constexpr std::size_t sample = 50;
    char best = ',';
    std::pair<std::size_t, std::size_t> bestFit;
    for (const char separator : {',', ';', '\t'}) {
        std::map<std::size_t, std::size_t> rowsByLength;
        for (const auto& row : split(text, separator, sample).value_or(CsvRows())) {
            if (row.size() > 1 || !row[0].empty())
                ++rowsByLength[row.size()];
        }
        for (const auto& [length, count] : rowsByLength) {
            if (length > 1 && count >= (rowsByLength.contains(1) ? rowsByLength.at(1) : 0) / 2 &&
                std::pair(count, length) > bestFit) {
                bestFit = {count, length};
                best = separator;
            }
        }
    }
    return best;
}

bool wouldChangeInSpreadsheet(std::string_view text) {
    static const QRegularExpression changes(
        R"(^'*+(?:[\t\n]|\s*+(?:[=+\-@＝＋－＠]|(?:true|false)\s*$|(?=.*\d))"
        R"((?:[\d\s.,:/%$€£()e+\-]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)++$)))",
        QRegularExpression::CaseInsensitiveOption);
    return changes.match(QString::fromStdString(std::string(text))).hasMatch();
}

} // namespace

Result<CsvFile> readCsv(ByteView file) {
    return decodeTextFile(file).and_then([](std::string_view text) {
        const bool namesSeparator = text.starts_with("sep=") && text.size() > 5 && text[5] == '\n';
        const char separator = namesSeparator ? text[4] : guessSeparator(text);
        return split(text.substr(namesSeparator ? 6 : 0), separator, SIZE_MAX).map([&](CsvRows rows) {
            return CsvFile{std::move(rows), separator};
        });
    });
}

Bytes writeCsv(const CsvRows& rows) {
    const std::string text = "\xEF\xBB\xBF" + join(rows, Origin::File);
    return {text.begin(), text.end()};
}

bool isCsvPath(const std::filesystem::path& path) {
    const QString extension = QString::fromStdU16String(path.extension().u16string()).toLower();
    return extension == ".csv" || extension == ".tsv";
}

Result<CsvRows> readTabbed(std::string_view text) {
    return decodeTextFile(asBytes(text)).and_then([](std::string_view lines) {
        return split(lines, '\t', SIZE_MAX, Origin::Clipboard);
    });
}

std::string writeTabbed(const CsvRows& rows) {
    return join(rows, Origin::Clipboard);
}

std::string toTextCell(std::string_view text) {
    return std::string(wouldChangeInSpreadsheet(text) ? "'" : "").append(text);
}

std::string fromTextCell(std::string_view cell) {
    return std::string(cell.substr(cell.starts_with('\'') && wouldChangeInSpreadsheet(cell) ? 1 : 0));
}

} // namespace footlight
