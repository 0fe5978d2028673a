#pragma once

#include "editor/preview/run/subject.h"

namespace footlight {

class Edit;

/// As a take's file holds it, without its expectations.
Json toJson(const Take& take);
Json toJsonWithExpectations(const Take& take);

/// Code that reads a variable or a property in an expectation; empty if the owner cannot be named there.
std::string codeFor(const World& world, Owner owner, std::string_view member);
/// Code that says what such a value is now; empty if that cannot be said.
std::string expectValue(const World& world, const std::string& code);
std::string expectState(const World& world, Owner owner, std::string_view state);
/// What can be said of the moment: the scene and the game's variables, or a player's place and states.
std::vector<std::string> describeMoment(const World& world, PlayerId player);

/// Makes a take hold the run: the one named, if it is of the same run so far as both go, or else a new one.
/// Gives its name.
std::string saveRun(Edit& edit, const Game& game, const Take& run, std::string_view takeName);
/// Leaves out those that the take already has.
void addExpectations(Edit& edit, std::string_view takeName, int tick, std::span<const std::string> expectations);

} // namespace footlight
