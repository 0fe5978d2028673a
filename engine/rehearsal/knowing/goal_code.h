#pragma once

#include "engine/rehearsal/goal.h"
#include "engine/rehearsal/knowing/knowledge.h"

namespace footlight {

/// An expectation that holds in a world which has just reached a scene, a state or a spot; empty if code cannot say so.
std::string codeOfGoal(const Knowledge& knowledge, const World& world, const Goal& goal);

} // namespace footlight
