#include "editor/formats/aseprite.h"
#include "editor/formats/layered_frame.h"
#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"

namespace footlight::aseprite {
namespace {

using importing::LayeredFrame;

/// Linked cels let a small file ask for any amount of drawing.
constexpr long long mostBlendedPixels = 16 * limits::imagePixels;
constexpr int topLevel = -1;

/// The canvas that a cel covers.
Rect areaOf(const File& file, int layer, const Cel& cel) {
    const Size unit = cel.content->tiles ? file.tilesets.at(file.layers[layer].tileset).tile : Size{1, 1};
    const auto side = [](long long pixels) { return static_cast<int>(std::min<long long>(pixels, farthestPixel)); };
    const Size size{side(1LL * cel.content->size.width * unit.width),
                    side(1LL * cel.content->size.height * unit.height)};
    return Rect::at(cel.corner, size).intersected(Rect::at({}, file.size));
}

/// Null where the map has no tile.
const std::uint8_t* tilePixel(const CelContent& map, const Tileset& tileset, Point p, int bytesPerPixel) {
    const auto [width, height] = tileset.tile;
    const std::size_t place = static_cast<std::size_t>(p.y / height) * map.size.width + p.x / width;
    const std::uint32_t cell = ByteReader(ByteView(map.data).subspan(4 * place)).u32();
    const std::size_t tile = cell & map.tiles->tile;
    int x = cell & map.tiles->flipX ? width - 1 - p.x % width : p.x % width;
    int y = cell & map.tiles->flipY ? height - 1 - p.y % height : p.y % height;
    if (cell & map.tiles->transpose)
        std::swap(x, y);
    if (tile >= tileset.count || x >= width || y >= height)
        return nullptr;
    return &tileset.pixels[((tile * height + y) * width + x) * bytesPerPixel];
}

class FramePainter {
public:
    FramePainter(const File& file, const FrameCels& frame) : file_(file), frame_(frame), palette_(frame.palette) {
        if (file.bytesPerPixel == 1)
            palette_.resize(std::max<std::size_t>(palette_.size(), file.clearIndex + 1));
        for (const auto& [layer, cel] : frame.byLayer)
            enlist(layer, cel.zIndex);
    }

    /// How many pixels `paint` will blend.
    long long effort() const {
        long long pixels = file_.size.area() * std::ssize(members_);
        for (const auto& [layer, cel] : frame_.byLayer)
            pixels += areaOf(file_, layer, cel).size().area();
        return pixels;
    }

    Image paint() const {
        LayeredFrame canvas(file_.size);
        const bool opaque = !file_.layers.empty() && file_.layers[0].isBackground && file_.layers[0].shown;
        std::ranges::fill(canvas.indices, file_.clearIndex);
        if (opaque && !palette_.empty())
            std::ranges::fill(canvas.colors, palette_[file_.clearIndex]);
        if (members_.contains(topLevel))
            paintGroup(topLevel, canvas);
        return canvas.finish(palette_, opaque ? std::nullopt : std::optional(file_.clearIndex));
    }

private:
    struct Member {
        int order;
        int zIndex;
        int layer;

        friend auto operator<=>(const Member&, const Member&) = default;
    };

    void enlist(int layer, int zIndex) {
        const int group = file_.isolatesGroups ? file_.layers[layer].parent : topLevel;
        // No z-index takes a cel behind the background, or the background in front of one.
        const int order = file_.layers[layer].isBackground ? std::numeric_limits<int>::min() : layer + zIndex;
        members_[group].insert({order, zIndex, layer});
        if (group != topLevel)
            enlist(group, 0);
    }

    void paintGroup(int group, LayeredFrame& canvas) const {
        for (const Member& member : members_.at(group)) {
            const Layer& layer = file_.layers[member.layer];
            if (!layer.isGroup) {
                paintCel(member.layer, canvas);
                continue;
            }
            LayeredFrame apart(file_.size);
            paintGroup(member.layer, apart);
            for (std::size_t i = 0; i < apart.colors.size(); ++i)
                lay(canvas, i, apart.colors[i], apart.indices[i], layer.mode, layer.opacity);
        }
    }

    void paintCel(int layerIndex, LayeredFrame& canvas) const {
        const Layer& layer = file_.layers[layerIndex];
        const Cel& cel = frame_.byLayer.at(layerIndex);
        const CelContent& content = *cel.content;
        const Tileset* tileset = content.tiles ? &file_.tilesets.at(layer.tileset) : nullptr;
        const int opacity = scaled(cel.opacity, layer.opacity);
        const Rect area = areaOf(file_, layerIndex, cel);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Point p = Point{x, y} - cel.corner;
                const std::uint8_t* pixel =
                    tileset ? tilePixel(content, *tileset, p, file_.bytesPerPixel)
                            : &content.data[(1LL * p.y * content.size.width + p.x) * file_.bytesPerPixel];
                if (pixel)
                    lay(canvas, canvas.offsetOf({x, y}), colorOf(pixel), *pixel, layer.mode, opacity);
            }
        }
    }

    static void lay(LayeredFrame& canvas, std::size_t at, Color color, std::uint8_t index, BlendMode mode,
                    int opacity) {
        if (color.a == 0 || opacity == 0)
            return;
        canvas.colors[at] = blend(canvas.colors[at], color, mode, opacity);
        canvas.indices[at] = index;
    }

    Color colorOf(const std::uint8_t* pixel) const {
        if (file_.bytesPerPixel == 4)
            return {pixel[0], pixel[1], pixel[2], pixel[3]};
        if (file_.bytesPerPixel == 2)
            return {pixel[0], pixel[0], pixel[0], pixel[1]};
        return *pixel == file_.clearIndex || *pixel >= palette_.size() ? Color{0, 0, 0, 0} : palette_[*pixel];
    }

    const File& file_;
    const FrameCels& frame_;
    Palette palette_;
    std::map<int, std::set<Member>> members_; ///< What each group shows in this frame, from back to front.
};

} // namespace

Result<std::vector<Image>> flatten(const File& file) {
    long long effort = 0;
    for (const FrameCels& frame : file.frames) {
        for (const auto& [layer, cel] : frame.byLayer) {
            if (cel.content->tiles && !file.tilesets.contains(file.layers[layer].tileset))
                return fail("a tilemap layer uses a tileset that is not in the file"_msg);
        }
        effort += FramePainter(file, frame).effort();
        if (effort > mostBlendedPixels)
            return fail("the layers hold more than %1 pixels in all; merge some of them"_msg(mostBlendedPixels));
    }
    std::vector<Image> frames;
    frames.reserve(file.frames.size());
    for (const FrameCels& frame : file.frames)
        frames.push_back(FramePainter(file, frame).paint());
    return frames;
}

} // namespace footlight::aseprite
