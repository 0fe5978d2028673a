#pragma once

#include "engine/base/message.h"
#include "engine/cues/tiles/terrain.h"
#include "engine/image/image.h"
#include "engine/image/sheet.h"

namespace footlight {

/// Which frames of a sheet make up a terrain. Its patterns use the terrain number 1.
struct TerrainLayout {
    struct Entry {
        int frame = 0;
        TerrainPattern pattern{};
    };

    Phrase name{};
    Joins joins = Joins::Both;
    std::vector<Entry> tiles{};
    double fit = 0; ///< How well the pixels bear it out, from 0 to 1.

    bool isLikely() const { return fit >= 0.5; }
};

/// The common layouts that a block of a sheet's frames has the size for, and any whole set that its pixels show in some
/// other order. The best comes first.
std::vector<TerrainLayout> layoutsFor(const Image& image, const Sheet& sheet, Rect block);
/// The best for a whole sheet, if it is likely.
std::optional<TerrainLayout> proposeLayout(const Image& image, const Sheet& sheet);
/// For a picture that is not yet cut: the square frames, if any, with which it is likely to be a terrain.
std::optional<Size> terrainFrameSize(const Image& image, ColorKey key);

/// The five tiles from which all 47 can be made: alone, in an upright strip, in a level strip, where two strips cross,
/// and inside.
std::array<TerrainPattern, 5> fivePatterns(TerrainNumber terrain);
/// Puts five frames in that order, unless their pixels do not clearly speak against the order that they have.
std::array<int, 5> inOrderOfFive(const Image& image, const Sheet& sheet, std::array<int, 5> frames);

} // namespace footlight
