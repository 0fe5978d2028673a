#pragma once

#include "engine/base/diagnostic.h"

namespace footlight {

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
    std::vector<Json> items{}; ///< A list's items or an object's members, in the file's order.

    static Json null() { return {Kind::Null}; }
    static Json ofBoolean(bool value) { return {.kind = Kind::Boolean, .number = value ? 1.0 : 0.0}; }
    static Json ofNumber(double value) { return {.kind = Kind::Number, .number = value}; }
    static Json ofText(std::string_view value) { return {.kind = Kind::Text, .text = std::string(value)}; }
    static Json list(std::vector<Json> items = {}) { return {.kind = Kind::List, .items = std::move(items)}; }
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

/// Whether two values say the same, whatever their spans and the order of their keys.
bool sameValue(const Json& a, const Json& b);

/// Spans count from the start of `text`, byte-order mark included. A diagnostic has a span but no file or line.
Result<Json> parseJson(std::string_view text);

/// One line, with a space after each colon and comma.
std::string toJsonText(const Json& value);
void appendJsonText(std::string& out, const Json& value);
/// With its quotes.
void appendJsonString(std::string& out, std::string_view text);

} // namespace footlight
