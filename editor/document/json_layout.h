#pragma once

#include "engine/project/json.h"

namespace footlight {

/// Lines are broken so as to stay about this long.
inline constexpr std::size_t jsonLineLength = 120;

/// A value with the text that its spans refer to.
struct WrittenJson {
    const Json* value = nullptr;
    std::string_view source{};

    std::string_view between(std::uint32_t begin, std::uint32_t end) const { return source.substr(begin, end - begin); }
    std::string_view text() const { return between(value->span.begin, value->span.end); }
    /// What stands before an item, its comma included; past the last one, what stands before the closing bracket.
    std::string_view gap(std::size_t index) const;
};

/// The habits of one file, which new values follow.
struct JsonLayout {
    std::string newline = "\n";
    std::string indentStep = "  ";
    std::string colon = ": ";
    std::string comma = ", ";

    static JsonLayout of(WrittenJson file);

    /// For a value that starts on a line with this indent. It is laid out like its neighbour, if it has one.
    std::string write(const Json& value, std::string_view indent, WrittenJson neighbour = {}) const;
    /// A whole file, with a line for each member.
    std::string writeFile(const Json& value) const;

private:
    std::string oneLine(const Json& value, WrittenJson neighbour) const;
    std::string itemsOnLines(const Json& value, std::string_view indent, WrittenJson neighbour) const;
    std::string keyOf(const Json& container, const Json& item) const;
};

inline bool isContainer(const Json& value) {
    return value.kind == Json::Kind::List || value.kind == Json::Kind::Object;
}

/// Whether it is the `tiles` of a layer with several rows. Those are written one to a line, so that they read as a map.
bool isTileMap(const Json& value);
/// Whether the text of one is laid out so, to judge by its first row.
bool hasRowsOnLines(std::string_view text);

inline bool breaksLine(std::string_view text) {
    return text.find('\n') != std::string_view::npos;
}

/// The indent of the line on which a gap ends; `otherwise` if it has no line break.
std::string_view indentAfter(std::string_view gap, std::string_view otherwise);

} // namespace footlight
