#pragma once

#include "engine/project/take.h"

namespace footlight {

/// Ends the name of a take that was saved from an exported game.
inline constexpr std::string_view runExtension = ".footlight-run";

/// As a take's file holds it, without its expectations. It reads back as exactly this run.
Json toJson(const Take& take);
/// A take's `input`. A stick that moves has one entry, with a list of amounts.
Json toJson(std::span<const TimedInput> input);

} // namespace footlight
