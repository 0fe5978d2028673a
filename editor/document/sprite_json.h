#pragma once

#include "engine/cues/game.h"

/// The parts of a sprite's settings, as its file spells them. What is left to its default gives Missing.
namespace footlight {

Json numberList(const std::vector<int>& values);
Json boxJson(const std::optional<Rect>& box);
Json colorKeyJson(const ColorKey& key);
Json pointsJson(const std::vector<SpritePoint>& points);
Json animationJson(const Animation& animation);

} // namespace footlight
