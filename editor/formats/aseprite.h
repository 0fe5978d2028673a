#pragma once

#include "editor/formats/artwork.h"
#include "editor/formats/blend_modes.h"

#include <map>

/// Aseprite's .ase and .aseprite files.
namespace footlight::aseprite {

struct Layer {
    bool shown = true; ///< False also within a hidden group, and for a reference layer.
    bool isBackground = false;
    bool isGroup = false;
    int parent = -1;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// Which bits of a tilemap's cell say what.
struct TileMasks {
    std::uint32_t tile = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t transpose = 0;
};

/// Rows of pixels, or of 32-bit cells if it has `tiles`. Linked cels share one.
struct CelContent {
    Size size{};
    Bytes data{};
    std::optional<TileMasks> tiles{};
};

struct Cel {
    Point corner{};
    int opacity = 255;
    int zIndex = 0; ///< How many layers forward it stands in this frame.
    std::shared_ptr<const CelContent> content{};
};

struct Tileset {
    Size tile{};
    std::uint32_t count = 0;
    Bytes pixels{}; ///< One tile below another.
};

struct FrameCels {
    std::map<int, Cel> byLayer{};
    Palette palette{}; ///< Only of an indexed file.
};

struct File {
    Size size{};
    int bytesPerPixel = 4; ///< 1 is indexed, 2 is grey with alpha.
    int clearIndex = 0;
    bool isolatesGroups = false; ///< A group is drawn by itself, and then blended as one layer.
    std::vector<Layer> layers{};
    std::map<std::uint32_t, Tileset> tilesets{};
    std::vector<FrameCels> frames{};
};

bool isAseprite(ByteView start);
/// The visible layers are flattened, and tags become clips.
Result<importing::Artwork> read(ByteView bytes);
Result<std::vector<Image>> flatten(const File& file);

} // namespace footlight::aseprite
