#include "engine/sim/part_values.h"

#include "engine/sim/cast/following.h"

namespace footlight {
namespace {

std::vector<PartValue> valuesOf(const Posture& posture) {
    std::vector<PartValue> values{{Property::X, posture.position.x},
                                  {Property::Y, posture.position.y},
                                  {Property::Angle, posture.angle},
                                  {Property::FlipX, posture.flipX ? 1.0 : 0.0},
                                  {Property::FlipY, posture.flipY ? 1.0 : 0.0}};
    for (std::size_t i = 0; i < multipliedProperties.size(); ++i)
        values.push_back({multipliedProperties[i], posture.factors[i]});
    return values;
}

} // namespace

std::vector<PartValue> valuesAsPart(const World& world, PlayerId player, PlayerId owner) {
    return valuesOf(seenFrom(postureOf(world.state(), owner.slot), postureOf(world.state(), player.slot)));
}

std::vector<PartValue> valuesAlone(const World& world, PlayerId part) {
    std::vector<PartValue> values = valuesOf(postureOf(world.state(), part.slot));
    values.push_back({Property::Visible, world.number(part, Property::Visible)});
    values.push_back({Property::Parallax, world.number(part, Property::Parallax)});
    values.push_back({Property::Layer, world.number(world.wholeOf(part), Property::Layer)});
    return values;
}

} // namespace footlight
