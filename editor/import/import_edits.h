#pragma once

#include "editor/document/tiles/terrain_layouts.h"
#include "editor/import/proposal.h"

namespace footlight {
class Edit;
struct Animation;
} // namespace footlight

namespace footlight::importing {

/// An arrival as the game will hold it.
struct Prepared {
    std::string extension = ".png";
    SharedBytes bytes{}; ///< Null if the picture is to be encoded when it is saved.
    std::optional<Assembly> picture{};
    std::uint32_t fingerprint = 0;
    std::optional<TerrainLayout> terrain{};
    SharedBytes layerFile{}; ///< Null if it needs none.
};

/// For an arrival of pictures or of a palette.
Result<Assembly> pictureOf(const Arrival& arrival);

/// What a sheet that is to become a new sprite looks like, if it looks like a terrain.
std::optional<TerrainLayout> terrainIn(const Arrival& arrival);

/// The slow part, which any thread may do.
Result<Prepared> prepare(const Arrival& arrival);

/// `Refresh` also keeps a frame size and a transparent colour that were chosen since, where they still apply.
enum class Purpose { Import, Refresh };

/// Animations that are there already take the source's frames and times, and keep the rest. Of those in `own`, one
/// whose frames are unchanged keeps times that the source has no way to say.
void writeAnimations(Edit& edit, const std::string& settings, const Artwork& artwork, double tickRate,
                     std::span<const Animation> own = {});

/// Adds the item, or replaces the content of the one of that name, whose origin, box and own animations stay.
/// Of a map it only checks the name: see `MapImports`.
void bringIn(Edit& edit, const Arrival& arrival, Prepared prepared, Purpose purpose = Purpose::Import);

} // namespace footlight::importing
