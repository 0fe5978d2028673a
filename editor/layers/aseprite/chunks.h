#pragma once

#include "engine/base/bytes.h"

#include <optional>

/// What the reader and the writer both know of the file.
namespace footlight::aseprite {

inline constexpr std::size_t headerBytes = 128;
inline constexpr std::size_t gridAndAspectBytes = 10;
inline constexpr std::size_t uuidBytes = 16;
inline constexpr std::uint16_t fileMark = 0xA5E0;
inline constexpr std::uint16_t frameMark = 0xF1FA;
inline constexpr double fixedPointUnit = 65'536;

enum class Chunk : std::uint16_t {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    CelExtra = 0x2006,
    Tags = 0x2018,
    Palette = 0x2019,
    UserData = 0x2020,
    Slice = 0x2022,
    Tileset = 0x2023,
};

enum class CelKind { Raw, Linked, Compressed, Tilemap };

enum FileFlag { LayersHaveOpacity = 1, GroupsAreIsolated = 2, LayersHaveUuids = 4 };
enum LayerFlag { Visible = 1, Editable = 2, Immovable = 4, Background = 8, Collapsed = 32, Reference = 64 };
enum SliceFlag { HasCentre = 1, HasPivot = 2 };

/// The fingerprint is one of the sprite's own properties, in its user data.
Bytes withFingerprint(Bytes userData, std::uint32_t fingerprint);
/// Takes it out again. User data that holds nothing else becomes empty.
std::optional<std::uint32_t> takeFingerprint(Bytes& userData);

} // namespace footlight::aseprite
