#pragma once

#include <string_view>

/// Where save slots stand among a game's saved data. No variable has a space in its name.
namespace footlight {

/// An object, by number.
inline constexpr std::string_view slotsKey = "save slots";
/// A list of the JSON text of each slot that has been refused.
inline constexpr std::string_view damagedSlotsKey = "damaged slots";

/// Of the game within a slot.
inline constexpr int slotFormat = 1;

} // namespace footlight
