#pragma once

#include "engine/sim/world.h"

/// The properties that pass from an owner to its parts, for an editor that groups players or takes them apart.
namespace footlight {

struct PartValue {
    Property property;
    double number;
};

/// What a player must be given, as a part of another, to look as it does now.
std::vector<PartValue> valuesAsPart(const World& world, PlayerId player, PlayerId owner);
/// What a part must be given, as a player by itself, to look as it does now.
std::vector<PartValue> valuesAlone(const World& world, PlayerId part);

} // namespace footlight
