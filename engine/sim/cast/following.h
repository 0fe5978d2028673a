#pragma once

#include "engine/sim/cast/attaching.h"

/// How children keep up with their parents.
namespace footlight {

Posture postureOf(const WorldState& world, Slot slot);
/// A posture as one relative to a parent's.
Posture seenFrom(const Posture& parent, const Posture& own);

/// For a player that has just been given a parent.
void beginFollowing(WorldState& world, Slot slot);
/// For one that is about to lose it. It is left where its parent now holds it.
void endFollowing(WorldState& world, Stage& stage, Slot slot);

/// Brings one attached player up to date, but not its own children.
void followParent(WorldState& world, Stage& stage, Slot slot);
/// Brings all that are attached to a player up to date.
void leadChildren(WorldState& world, Stage& stage, Slot slot);
void followParents(WorldState& world, Stage& stage);

/// From its parent's origin or point, in the parent's own pixels. Zero unless it is attached.
Vec2 offsetOf(const WorldState& world, Slot slot);
/// A fault unless it is attached.
void setOffset(WorldState& world, Slot slot, Vec2 offset);
/// Assigns an attached player's property as its parent sees it. False if that property does not depend on the parent.
bool setRelative(WorldState& world, Slot slot, Property property, double value);

/// Around the motion phase, in which attached players neither fall nor are blocked.
void suspendBodies(Cast& cast, const Stage& stage);
void restoreBodies(Cast& cast, const Stage& stage);

} // namespace footlight
