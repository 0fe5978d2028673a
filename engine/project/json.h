#pragma once

#include "engine/base/diagnostic.h"

#include <memory>

namespace footlight {

struct Json;

/// A long list of whole numbers, such as a row of tiles. Versions of a file share those that they have in common.
struct IntegerRow {
    std::vector<int> numbers{};
    int lowest = 0;
    int highest = 0;
    std::string text{}; ///< As it is written, with its brackets. Empty if it comes from no file.
};
using SharedRow = std::shared_ptr<const IntegerRow>;

/// Behaves as a vector of values. An `IntegerRow` becomes values only when one of them is asked for, since a value is
/// thirty times the size of a number. Threads may read the same items.
class JsonItems {
public:
    // NOLINTBEGIN(readability-identifier-naming): the standard's algorithms need these names.
    using value_type = Json;
    using iterator = std::vector<Json>::iterator;
    using const_iterator = std::vector<Json>::const_iterator;

    JsonItems() = default;
    JsonItems(std::vector<Json> values);
    /// `offset` is that of the row's text in its file.
    JsonItems(SharedRow row, std::uint32_t offset);

    /// Null unless the items are a row. Work on a whole map should look here first.
    const IntegerRow* row() const;

    std::size_t size() const;
    bool empty() const { return size() == 0; }
    const std::vector<Json>& values() const;
    std::vector<Json>& values();
    operator const std::vector<Json>&() const { return values(); }

    const_iterator begin() const;
    const_iterator end() const;
    const Json* data() const;
    const Json& operator[](std::size_t index) const;
    const Json& at(std::size_t index) const;
    const Json& front() const;
    const Json& back() const;

    iterator begin();
    iterator end();
    Json* data();
    Json& operator[](std::size_t index);
    Json& front();
    Json& back();
    void push_back(Json value);
    Json& emplace_back(Json value);
    iterator insert(const_iterator before, Json value);
    iterator erase(const_iterator item);
    void reserve(std::size_t count);
    void clear();
    // NOLINTEND(readability-identifier-naming)

private:
    struct Packed;
    const std::vector<Json>& unpacked() const;

    std::vector<Json> values_;
    std::shared_ptr<Packed> packed_;
};

/// A JSON value that knows where it stands in its file. Asking for what is not there gives a Missing value.
struct Json {
    enum class Kind : std::uint8_t { Missing, Null, Boolean, Number, Text, List, Object };

    Kind kind = Kind::Missing;
    bool rejected = false; ///< Its file's schema refused it. It stays in `items`, but `[]` passes over it.
    Span span{};           ///< The value's own characters, quotes and brackets included.
    Span keySpan{};        ///< For a member of an object: its key, with the quotes.
    double number = 0;     ///< A boolean is 0 or 1.
    std::string key{};
    std::string text{};
    JsonItems items{}; ///< A list's items or an object's members, in the file's order.

    static Json null() { return {Kind::Null}; }
    static Json ofBoolean(bool value) { return {.kind = Kind::Boolean, .number = value ? 1.0 : 0.0}; }
    static Json ofNumber(double value) { return {.kind = Kind::Number, .number = value}; }
    static Json ofText(std::string_view value) { return {.kind = Kind::Text, .text = std::string(value)}; }
    static Json list(std::vector<Json> items = {}) { return {.kind = Kind::List, .items = std::move(items)}; }
    /// A list of them, kept as a row.
    static Json ofIntegers(std::span<const int> numbers);
    static Json object() { return {Kind::Object}; }

    /// Adds or replaces a member of an object.
    Json& set(std::string_view name, Json value);

    explicit operator bool() const { return kind != Kind::Missing && !rejected; }
    bool is(Kind wanted) const { return kind == wanted && !rejected; }
    const Json& operator[](std::string_view name) const;
    const Json& operator[](std::size_t index) const;
    const Json& operator[](const char* name) const { return (*this)[std::string_view(name)]; }
    const Json& operator[](int index) const { return (*this)[static_cast<std::size_t>(index)]; }
    /// The member of this name even if it was rejected; null if there is none.
    const Json* member(std::string_view name) const;

    double numberOr(double fallback) const { return is(Kind::Number) ? number : fallback; }
    int integerOr(int fallback) const;
    bool booleanOr(bool fallback) const { return is(Kind::Boolean) ? number != 0 : fallback; }
    std::string_view textOr(std::string_view fallback = {}) const { return is(Kind::Text) ? text : fallback; }
};

inline std::size_t JsonItems::size() const {
    return packed_ ? row()->numbers.size() : values_.size();
}

inline const std::vector<Json>& JsonItems::values() const {
    return packed_ ? unpacked() : values_;
}

inline JsonItems::const_iterator JsonItems::begin() const {
    return values().begin();
}

inline JsonItems::const_iterator JsonItems::end() const {
    return values().end();
}

inline const Json& JsonItems::operator[](std::size_t index) const {
    return values()[index];
}

/// Appends `count` numbers: those of a list, and `fallback` for each that is missing or no whole number.
void appendIntegers(std::vector<int>& out, const Json& list, std::size_t count, int fallback);

/// Whether two values say the same, whatever their spans and the order of their keys.
bool sameValue(const Json& a, const Json& b);

/// Spans count from the start of `text`, byte-order mark included. A diagnostic has a span but no file or line.
Result<Json> parseJson(std::string_view text);
/// The same, but it reuses the rows of an earlier version of the text. If it succeeds, they become this version's.
Result<Json> parseJsonAgain(std::string_view text, std::vector<SharedRow>& rows);

/// One line, with a space after each colon and comma.
std::string toJsonText(const Json& value);
void appendJsonText(std::string& out, const Json& value);
/// With its quotes.
void appendJsonString(std::string& out, std::string_view text);

} // namespace footlight
