#pragma once

#include "engine/project/schema.h"

namespace footlight {

enum class Property : std::uint8_t {
#define PROPERTY(id, ...) id,
#include "engine/project/property_rows.h"
#undef PROPERTY
};

inline constexpr std::size_t storedPropertyCount = static_cast<std::size_t>(Property::Name);

inline constexpr auto firstLookProperty = static_cast<std::size_t>(Property::Shape);
inline constexpr std::size_t lookPropertyCount = static_cast<std::size_t>(Property::Emitting) + 1 - firstLookProperty;

/// Whether it is kept in a player's look, and not in its row.
constexpr bool isLook(Property property) {
    return property >= Property::Shape && property <= Property::Emitting;
}

enum class PropertyGroup { Motion, Picture, Text, Shape, Look, Effects, Derived };

struct PropertyInfo {
    Property property;
    PropertyGroup group; ///< Derived ones can only be read, and never stand in a file.
    Type type;           ///< In cues.
    Field field;         ///< In files. A derived property has a key and help but no schema.
};

std::span<const PropertyInfo> properties();
const PropertyInfo& describe(Property property);
const PropertyInfo* findProperty(std::string_view key);
/// Whether it is a text in cues that may be null in files. In cues, null and the empty text are then the same.
bool isOptionalText(const PropertyInfo& info);

/// How `solid` is stored.
enum class Solidity { None, Whole, Top };
/// How `stretch` is stored.
enum class Stretch { None, Tile, Slices };

} // namespace footlight
