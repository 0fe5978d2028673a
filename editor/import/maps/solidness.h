#pragma once

#include "engine/project/json.h"

/// Other editors leave it to each game what stops a player, so their users say it in names and properties.
namespace footlight::importing {

enum class Solidness : std::uint8_t { Unsaid, Passable, Solid, OneWay };

/// Whether this property says so, and is therefore no variable.
bool tellsSolidness(const Json& property);
/// By an object of properties, and then by the first of these names that says anything.
Solidness solidnessOf(const Json& properties, std::initializer_list<std::string_view> names = {});
/// The value of a player's or a tile's `solid`.
Json solidJson(Solidness solidness);
inline bool stops(Solidness solidness) {
    return solidness == Solidness::Solid || solidness == Solidness::OneWay;
}

} // namespace footlight::importing
