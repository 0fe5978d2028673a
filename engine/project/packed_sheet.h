#pragma once

#include "engine/project/game_files.h"
#include "engine/project/json.h"

/// A sheet as Aseprite and TexturePacker export it: an image, and JSON that says where each frame lies in it.
namespace footlight {

struct PackedSheet {
    struct Frame {
        std::string name{};
        Rect area{};          ///< In the image, but with the size that it has upright.
        bool rotated = false; ///< It lies there turned clockwise.
        Point corner{};       ///< Of that part within the whole frame, whose clear edges may have been trimmed.
        Size size{};
        int milliseconds = 100;
    };
    struct Animation {
        std::string name{};
        std::vector<int> frames{};
        bool loop = true;
    };

    std::string imageName{};
    std::vector<Frame> frames{}; ///< At least one. They lie so that their pivots meet, if they have any.
    std::vector<Animation> animations{};
    std::optional<Point> origin{};
    std::optional<Rect> box{};
    std::optional<Rect> middle{}; ///< Of a picture that stretches in nine slices.
};

/// A sprite's own settings never have these keys.
bool isPackedSheet(const Json& json);
/// Its frames may be a list or an object.
Result<PackedSheet> readPackedSheet(const Json& json);
/// Upright, with their clear edges.
Result<std::vector<Image>> unpackFrames(const PackedSheet& sheet, const Image& image);

/// Whether a slice of this name is meant as the collision box.
bool namesABox(std::string_view slice);

/// What a sprite with such JSON beside it would be as the game's own files. The image is left out if it can stay.
struct UnpackedSprite {
    std::optional<Image> image{};
    Json settings{};
};
Result<UnpackedSprite> unpackSprite(const Json& json, const FileContent& image, double tickRate);
/// The same for each sprite of a game that has it. One that cannot be unpacked gets settings that say why.
GameFiles withSheetsUnpacked(GameFiles files);
/// Nothing unless it is a sprite's settings file, with such JSON.
std::optional<Json> packedSheetAt(std::string_view path, const SharedFile& content);

} // namespace footlight
