#pragma once

#include "engine/project/schema.h"

namespace footlight {

enum class Property : std::uint8_t {
#define PROPERTY(id, ...) id,
#include "engine/project/property_rows.h"
#undef PROPERTY
};

inline constexpr std::size_t storedPropertyCount = static_cast<std::size_t>(Property::Name);

enum class PropertyGroup { Motion, Picture, Text, Derived };

struct PropertyInfo {
    Property property;
    PropertyGroup group; ///< Derived ones can only be read, and never stand in a file.
    Type type;           ///< In cues.
    Field field;         ///< In files. A derived property has a key and help but no schema.
};

std::span<const PropertyInfo> properties();
const PropertyInfo& describe(Property property);
const PropertyInfo* findProperty(std::string_view key);

/// How `solid` is stored.
enum class Solidity { None, Whole, Top };

} // namespace footlight
