#include "editor/project/tables/table_edits.h"

#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/cues/syntax.h"

#include <QCollator>
#include <QRegularExpression>
#include <numeric>
#include <set>

namespace footlight {
namespace {

using Kind = Json::Kind;

struct SortKey {
    bool isLast = false;
    double number = 0;
    std::optional<QCollatorSortKey> text{};
};

/// Digits are padded so that "room2" comes before "room10" with any collator.
QString textToSort(const QString& text) {
    static const QRegularExpression digits("[0-9]+");
    constexpr int width = 12;
    QString padded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : digits.globalMatch(text)) {
        padded += text.mid(copied, match.capturedStart() - copied) + match.captured().rightJustified(width, '0');
        copied = match.capturedEnd();
    }
    return (padded + text.mid(copied)).toCaseFolded();
}

SortKey sortKeyOf(const TableContent& table, TableCell cell, const QCollator& collator) {
    const Json value = table.plain(cell);
    if (!table.literal(cell) || value.kind == Kind::Null || (value.kind == Kind::Text && value.text.empty()))
        return {true};
    if (value.kind == Kind::Text || value.kind == Kind::Object)
        return {false, 0, collator.sortKey(textToSort(textOfPlain(value)))};
    return {false, value.kind == Kind::List ? static_cast<double>(value.items.size()) : value.number};
}

QString textToConvert(const Json& plain, Type wanted) {
    const bool counts = plain.kind == Kind::Boolean && wanted == Type::Base::Number;
    return textOfPlain(counts ? Json::ofNumber(plain.number) : plain);
}

} // namespace

std::vector<std::size_t> indexesBelow(std::size_t count) {
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

void setCell(Edit& edit, const TableContent& table, TableCell cell, const Json& value) {
    if (value.kind == Kind::Missing)
        edit.remove(table.file(), table.pathOfCell(cell));
    else if (cell.row < table.rows().size())
        edit.set(table.file(), table.pathOfCell(cell), value);
    else
        edit.append(table.file(), TableContent::pathOfRows(),
                    Json::object().set(table.columns()[cell.column].name, value));
}

void insertRow(Edit& edit, const TableContent& table, std::size_t before) {
    edit.insert(table.file(), TableContent::pathOfRows(), before, Json::object());
}

void duplicateRows(Edit& edit, const TableContent& table, const TableRows& rows) {
    if (const Result<> size = checkTableSize(table.rows().size() + rows.size(), table.columns().size()); !size)
        edit.refuse(size.error());
    std::set<std::string> names;
    for (const Json& row : table.rows())
        names.emplace(row[nameField].textOr());
    // Copies of "orc_1" to "orc_999" go on counting from the last, rather than each from its own number.
    std::map<std::string, std::string> lastNames;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Json copy = table.rows()[rows[i]];
        if (const std::string name(copy[nameField].textOr()); !name.empty() && table.columnOfNames()) {
            std::string& last =
                lastNames.try_emplace(name.substr(0, name.find_last_not_of("0123456789") + 1), name).first->second;
            last = freeName(last, [&](const std::string& tried) { return names.contains(tried); });
            names.insert(last);
            copy.set(nameField, Json::ofText(last));
        }
        edit.insert(table.file(), TableContent::pathOfRows(), rows.back() + 1 + i, copy);
    }
}

void removeRows(Edit& edit, const TableContent& table, const TableRows& rows) {
    for (const std::size_t row : std::views::reverse(rows))
        edit.remove(table.file(), TableContent::pathOfRows() / row);
}

void moveRows(Edit& edit, const TableContent& table, const TableRows& rows, std::size_t first) {
    TableRows order;
    std::ranges::set_difference(indexesBelow(table.rows().size()), rows, std::back_inserter(order));
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(first, order.size())), rows.begin(), rows.end());
    edit.reorder(table.file(), TableContent::pathOfRows(), order);
}

void sortRows(Edit& edit, const TableContent& table, std::size_t column, Qt::SortOrder order) {
    TableRows rows = indexesBelow(table.rows().size());
    const QCollator collator;
    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    for (const std::size_t row : rows)
        keys.push_back(sortKeyOf(table, {row, column}, collator));
    std::ranges::stable_sort(rows, [&](std::size_t a, std::size_t b) {
        if (keys[a].isLast || keys[b].isLast)
            return !keys[a].isLast;
        const SortKey& low = keys[order == Qt::AscendingOrder ? a : b];
        const SortKey& high = keys[order == Qt::AscendingOrder ? b : a];
        return low.text && high.text ? *low.text < *high.text : low.number < high.number;
    });
    if (!rows.empty())
        edit.reorder(table.file(), TableContent::pathOfRows(), rows);
}

std::string columnNameFrom(std::string_view wanted) {
    static const QRegularExpression word(R"([\p{L}\p{M}0-9_]+)");
    if (foldCase(trimmed(wanted)) == nameField)
        return std::string(nameField);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(toQt(wanted)))
        words.append(match.captured());
    std::string name = words.join('_').toStdString();
    if (isIdentifier(name))
        return name;
    return !name.empty() && isIdentifier("column_" + name) ? "column_" + name : "column";
}

void addColumn(Edit& edit, const TableContent& table, const Json& blank) {
    if (const Result<> size = checkTableSize(table.rows().size(), table.columns().size() + 1); !size)
        edit.refuse(size.error());
    const Json& columns = valueAt(table.json(), TableContent::pathOfColumns());
    const std::string name = freeName("column", [&](const std::string& tried) { return columns.member(tried); });
    edit.set(table.file(), TableContent::pathOfColumns() / name, blank);
}

void removeColumn(Edit& edit, const TableContent& table, std::size_t column) {
    for (const std::size_t row : indexesBelow(table.rows().size()))
        setCell(edit, table, {row, column}, {});
    edit.remove(table.file(), table.pathOfColumn(column));
}

/// The members trade their text, so that the file keeps its layout.
void moveColumn(Edit& edit, const TableContent& table, std::size_t from, std::size_t to) {
    const std::string_view text = edit.text(table.file());
    std::vector<Span> places;
    std::vector<std::string> members;
    for (const TableColumn& column : table.columns()) {
        places.push_back({column.fallback.keySpan.begin, column.fallback.span.end});
        members.emplace_back(text.substr(places.back().begin, places.back().size()));
    }
    for (; from != to; from = from < to ? from + 1 : from - 1)
        std::swap(members[from], members[from < to ? from + 1 : from - 1]);
    std::string moved;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (i > 0)
            moved += text.substr(places[i - 1].end, places[i].begin - places[i - 1].end);
        moved += members[i];
    }
    edit.splice(table.file(), {places.front().begin, places.back().end}, moved);
}

void retypeColumn(Edit& edit, const TableContent& table, std::size_t column, const Json& blank, CellReader& reader) {
    const TableColumn& before = table.columns()[column];
    TableColumn after{before.name, *declaredType(blank), blank};
    if (after.type == before.type)
        return;
    const bool hasDefault = !sameValue(before.fallback, blankLiteral(before.type));
    const std::optional<Json> fallback =
        hasDefault ? reader.fit(textToConvert(toPlain(before.fallback, before.type), after.type), after) : blank;
    after.fallback = fallback.value_or(blank);
    edit.set(table.file(), table.pathOfColumn(column), after.fallback);
    for (const std::size_t row : indexesBelow(table.rows().size())) {
        if (!table.written({row, column}) && fallback)
            continue;
        const Json plain = table.plain({row, column});
        const QString text = textToConvert(plain, after.type);
        const Json converted = reader.read(text, after, row);
        setCell(edit, table, {row, column}, reader.fit(text, after) ? converted : plain);
    }
}

void reshapeColumn(Edit& edit, const TableContent& table, std::size_t column, const Reshaping& change) {
    const Json& before = table.columns()[column].fallback;
    const Json after = change(before);
    const Type type = *declaredType(after);
    setInOrder(edit, table.file(), table.pathOfColumn(column), before, after);
    for (const std::size_t row : indexesBelow(table.rows().size())) {
        if (const std::optional<Json> literal = table.literal({row, column}); literal && table.written({row, column}))
            setCell(edit, table, {row, column}, toPlain(change(*literal), type));
    }
}

Result<> checkTableSize(std::size_t rows, std::size_t columns) {
    if (columns > limits::recordFields)
        return fail("this table has more than the limit of %1 columns"_msg(limits::recordFields));
    if (rows > limits::listItems)
        return fail("this list is longer than the limit of %1 items"_msg(limits::listItems));
    if (rows * columns > limits::tableCells)
        return fail("this table has more than the limit of %1 cells"_msg(limits::tableCells));
    return {};
}

} // namespace footlight
