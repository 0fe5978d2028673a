#pragma once

#include "editor/formats/artwork.h"
#include "editor/formats/sound_file.h"
#include "editor/import/bitmap_fonts.h"
#include "editor/import/maps/outside_map.h"

#include <filesystem>
#include <variant>

namespace footlight::importing {

enum class Medium { Picture, Palette, Sound, Font, Map };

/// In lower case, with the dot.
std::string extensionOf(const std::filesystem::path& path);
std::span<const std::string_view> extensionsOf(Medium medium);
/// What a file holds, to judge by its extension.
std::optional<Medium> mediumOf(const std::filesystem::path& path);

struct Typeface {
    std::optional<BitmapFont> bitmap{}; ///< Nothing for a TrueType or OpenType file.
};

/// A file from outside the game, read and decoded.
struct OutsideFile {
    std::filesystem::path path{};
    SharedBytes bytes{};
    std::variant<Artwork, Palette, Recorded, Typeface, OutsideMap> content{}; ///< In the order of `Medium`.
    /// Where the file is the JSON of a packed sheet: the image that it describes.
    std::filesystem::path imagePath{};
    SharedBytes imageBytes{};

    Medium medium() const { return static_cast<Medium>(content.index()); }
    /// Null for any other kind of file.
    const BitmapFont* bitmapFont() const {
        const auto* typeface = std::get_if<Typeface>(&content);
        return typeface && typeface->bitmap ? &*typeface->bitmap : nullptr;
    }
    const Artwork& artwork() const { return std::get<Artwork>(content); }
    /// Null for any other kind of file.
    const OutsideMap* map() const { return std::get_if<OutsideMap>(&content); }
};

using SharedOutsideFile = std::shared_ptr<const OutsideFile>;

/// The diagnostic names the path.
Result<SharedOutsideFile> readOutsideFile(const std::filesystem::path& path);
/// The colours of a palette or a picture.
Result<Palette> paletteIn(const OutsideFile& file);

} // namespace footlight::importing
