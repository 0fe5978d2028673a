#pragma once

#include "engine/cues/sequence.h"

namespace footlight {

/// How much of the way to a key is done when this share of the time has passed.
double easedShare(const CurveKey& key, double progress);
/// The point at a share of the way from one key to the next.
Vec2 pointBetween(const CurveKey& from, const CurveKey& to, double share);
/// There must be a key. Before the first and after the last, it stands still.
Vec2 valueOnCurve(std::span<const CurveKey> curve, int tick);

} // namespace footlight
