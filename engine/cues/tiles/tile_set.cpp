#include "engine/cues/tiles/tile_set.h"

namespace footlight {

const TileSet& TileSet::of(const SpriteInfo& sprite) {
    static const TileSet none;
    return sprite.tiles ? *sprite.tiles : none;
}

const Tile& TileSet::operator[](int frame) const {
    static const Tile plain;
    const int index = frame >= 0 && frame < std::ssize(indexOfFrame) ? indexOfFrame[frame] : -1;
    return index < 0 ? plain : tiles[index];
}

TerrainNumber TileSet::findTerrain(std::string_view name) const {
    const auto found = std::ranges::find(terrains, name, &Terrain::name);
    return found == terrains.end() ? noTerrain : static_cast<TerrainNumber>(found - terrains.begin() + 1);
}

std::vector<Vec2> cornersOf(const Box& box, Wedge wedge) {
    std::vector<Vec2> corners;
    for (const auto& [corner, lackedBy] : {std::pair{Vec2{box.left, box.top}, Wedge::BottomRight},
                                           {{box.right, box.top}, Wedge::BottomLeft},
                                           {{box.right, box.bottom}, Wedge::TopLeft},
                                           {{box.left, box.bottom}, Wedge::TopRight}}) {
        if (wedge != lackedBy)
            corners.push_back(corner);
    }
    return corners;
}

Wedge wedgeOf(const Box& box, Vec2 rightAngle) {
    const Vec2 lean = rightAngle - box.centre();
    if (lean.y < 0)
        return lean.x < 0 ? Wedge::TopLeft : Wedge::TopRight;
    constexpr double rounding = 1e-9;
    if (box.height() > steepestSlope * box.width() + rounding)
        return Wedge::None;
    return lean.x < 0 ? Wedge::BottomLeft : Wedge::BottomRight;
}

TileShape TileShape::of(const SpriteInfo& sprite, TileCell cell) {
    const Tile& tile = TileSet::of(sprite)[cell.frame];
    const Size size = sprite.sheet.frameSize;
    const Orientation orientation = cell.orientation.fitting(size);
    if (!tile.slope)
        return {orientation.applied(tile.box.value_or(sprite.box), size)};
    const auto [low, high] = std::minmax(tile.slope->left, tile.slope->right);
    const Rect rightAngle{tile.slope->left > low ? 0 : size.width, size.height - low, 0, 0};
    return {orientation.applied(Rect{0, size.height - low, size.width, low}, size),
            orientation.applied(Rect{0, size.height - high, size.width, high - low}, size),
            orientation.applied(rightAngle, size).corner()};
}

int shownFrame(const SpriteInfo& sprite, int frame, int tick) {
    const int index = TileSet::of(sprite)[frame].animation;
    if (index < 0)
        return frame;
    const Animation& animation = sprite.animations[index];
    long long length = 0;
    for (const int ticks : animation.ticks)
        length += ticks;
    long long left = animation.loop ? tick % length : tick;
    std::size_t step = 0;
    while (step + 1 < animation.frames.size() && left >= animation.ticks[step])
        left -= animation.ticks[step++];
    return animation.frames[step];
}

} // namespace footlight
