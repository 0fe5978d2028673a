#include "engine/project/integer_row.h"

#include <algorithm>

namespace footlight {
namespace {

/// Points, rectangles and other short lists are always read item by item.
constexpr std::size_t shortestRow = 8;
constexpr std::size_t mostDigits = 9;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::shared_ptr<IntegerRow> rowOf(std::vector<int> numbers) {
    auto row = std::make_shared<IntegerRow>(IntegerRow{std::move(numbers)});
    if (!row->numbers.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(row->numbers);
        row->lowest = lowest;
        row->highest = highest;
    }
    return row;
}

} // namespace

SharedRow readIntegerRow(std::string_view text) {
    std::vector<int> numbers;
    std::size_t at = 0;
    const auto peek = [&] { return at < text.size() ? text[at] : '\0'; };
    const auto skipSpace = [&] {
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t')
            ++at;
    };
    do {
        ++at;
        skipSpace();
        const bool isNegative = peek() == '-';
        at += isNegative ? 1 : 0;
        const std::size_t first = at;
        int number = 0;
        while (isDigit(peek()) && at - first < mostDigits)
            number = 10 * number + (text[at++] - '0');
        if (at == first || (text[first] == '0' && (isNegative || at > first + 1)))
            return nullptr;
        numbers.push_back(isNegative ? -number : number);
        skipSpace();
    } while (peek() == ',');
    if (peek() != ']' || numbers.size() < shortestRow)
        return nullptr;
    const std::shared_ptr<IntegerRow> row = rowOf(std::move(numbers));
    row->text = text.substr(0, at + 1);
    return row;
}

Span nextNumberIn(const IntegerRow& row, std::uint32_t offset) {
    while (row.text[offset] != '-' && !isDigit(row.text[offset]))
        ++offset;
    Span span{offset, offset + 1};
    while (isDigit(row.text[span.end]))
        ++span.end;
    return span;
}

Json Json::ofIntegers(std::span<const int> numbers) {
    return {.kind = Kind::List, .items = {rowOf({numbers.begin(), numbers.end()}), 0}};
}

void appendIntegers(std::vector<int>& out, const Json& list, std::size_t count, int fallback) {
    const std::size_t given = list.is(Json::Kind::List) ? std::min(count, list.items.size()) : 0;
    if (const IntegerRow* row = list.items.row()) {
        out.insert(out.end(), row->numbers.begin(), row->numbers.begin() + given);
    } else {
        for (std::size_t index = 0; index < given; ++index)
            out.push_back(list.items[index].integerOr(fallback));
    }
    out.insert(out.end(), count - given, fallback);
}

} // namespace footlight
