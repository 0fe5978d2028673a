#pragma once

#include "engine/image/tile_cell.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace footlight {

/// Which parts of its tiles must agree with their neighbours. Terrains of one sprite that join alike join each other.
enum class Joins : std::uint8_t { Corners, Edges, Both };
inline constexpr std::array<std::string_view, 3> joinsWords{"corners", "edges", "both"};

/// A terrain's place among its sprite's, from 1.
using TerrainNumber = std::uint8_t;
inline constexpr TerrainNumber noTerrain = 0;

/// Which terrain lies on each ninth of a tile.
struct TerrainPattern {
    static constexpr Size size{3, 3};
    static constexpr Point middle{1, 1};

    std::array<TerrainNumber, 9> ninths{};

    static constexpr Point ninthAt(int index) { return {index % 3, index / 3}; }
    static constexpr bool isCorner(Point ninth) { return ninth.x != 1 && ninth.y != 1; }
    /// Whether a ninth means anything to terrains that join so.
    static constexpr bool counts(Point ninth, Joins joins) {
        return joins == Joins::Both || isCorner(ninth) == (joins == Joins::Corners);
    }

    TerrainNumber& operator[](Point ninth) { return ninths[ninth.y * 3 + ninth.x]; }
    TerrainNumber operator[](Point ninth) const { return ninths[ninth.y * 3 + ninth.x]; }
    bool has(TerrainNumber terrain) const { return std::ranges::count(ninths, terrain) > 0; }
    bool isBlank() const { return *this == TerrainPattern(); }
    TerrainPattern applied(Orientation orientation) const;

    /// Reads three rows such as "##./##./...". Nothing if the text is not of that form.
    static std::optional<TerrainPattern> parse(std::string_view text, TerrainNumber terrain);
    /// Where one terrain lies, in that form.
    std::string text(TerrainNumber terrain) const;

    friend auto operator<=>(const TerrainPattern&, const TerrainPattern&) = default;
};

/// All that one terrain needs: 15 by corners, 16 by edges, or 47 by both. The last is its inside.
std::vector<TerrainPattern> patternsOf(Joins joins, TerrainNumber terrain);

} // namespace footlight
