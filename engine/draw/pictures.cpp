#include "engine/draw/pictures.h"

#include "engine/base/limits.h"
#include "engine/base/thread_storage.h"
#include "engine/cues/tiles/tile_set.h"
#include "engine/draw/dye.h"
#include "engine/draw/save_pictures.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {
namespace {

/// For `Tiles::shown`. It lasts until the next call.
std::span<const int> shownFrames(const SpriteInfo& sprite, int tick) {
    const TileSet& set = TileSet::of(sprite);
    if (!set.hasAnimations)
        return {};
    thread_local auto& frames = keptForThread<std::vector<int>>();
    frames.resize(set.indexOfFrame.size());
    for (int frame = 0; frame < std::ssize(frames); ++frame)
        frames[frame] = shownFrame(sprite, frame, tick);
    return frames;
}

/// The first four touch a pixel's sides.
constexpr std::array<Point, 8> neighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

void drawBody(const WorldState& world, Slot slot, const Pose& pose, Compositor& compositor) {
    const PropertyRow& row = world.cast.properties[slot];
    if (const Caption* caption = captionOf(world, slot)) {
        compositor.drawText(captionLayoutOf(world, slot), caption->age, pose);
    } else if (const std::optional<Figure> figure = figureOf(world, slot)) {
        if (const Sprite* picture = savePictureOf(world, slot))
            compositor.drawSprite(*picture, 0, pose);
        else
            compositor.drawFigure(*figure, Color::fromRgb(static_cast<std::uint32_t>(row[Property::Color])), pose);
    } else if (const Sprite* sprite = variantOf(world, slot)) {
        if (const TileMap* tiles = tilesOf(world, slot))
            compositor.drawTiles(*sprite,
                                 {tiles->size, tiles->cells, shownFrames(spriteInfoOf(world, slot), world.tick)}, pose);
        else if (const std::optional<Slices> slices = slicesOf(world, slot))
            compositor.drawSlices(*sprite, toPixel(row[Property::Frame]), *slices, pose);
        else
            compositor.drawSprite(*sprite, toPixel(row[Property::Frame]), pose);
    }
}

/// The picture in one colour, and with `outlined` one of its own pixels larger all round.
void drawSilhouette(const WorldState& world, Slot slot, Pose pose, Color color, bool outlined, Compositor& compositor) {
    compositor.useDye(silhouetteDye(color));
    drawBody(world, slot, pose, compositor);
    if (!outlined)
        return;
    // Thin letters need their corners filled, and pixel art looks better without.
    const Point origin = pose.placement.origin;
    for (const Point neighbour : std::span(neighbours).first(captionOf(world, slot) ? 8 : 4)) {
        pose.placement.origin = origin + neighbour;
        drawBody(world, slot, pose, compositor);
    }
}

Point shadowOffset(const LookRow& look) {
    const auto within = [&](Property property) {
        return std::clamp(toPixel(look[property]), -limits::stageSide, limits::stageSide);
    };
    return {within(Property::ShadowX), within(Property::ShadowY)};
}

/// All that the picture, its outline and its shadow may cover.
Rect reachOf(const WorldState& world, Slot slot, const Pose& pose, const LookRow& look) {
    if (pose.repeatX || pose.repeatY)
        return everywhere;
    const Rect picture = pictureOf(world, slot);
    // Letters may reach out of their lines.
    const int margin = 1 + (captionOf(world, slot) ? std::min(picture.height, limits::fontSize) : 0);
    const Rect placed = pose.placement.bounds(
        {picture.x - margin, picture.y - margin, picture.width + 2 * margin, picture.height + 2 * margin});
    return placed.united(placed.moved(shadowOffset(look)));
}

void drawWithLook(const WorldState& world, Slot slot, Pose pose, const LookRow& look, Compositor& compositor) {
    const std::optional<Color> outline = look.color(Property::Outline);
    const std::optional<Color> shadow = look.color(Property::Shadow);
    // The layers fade as one picture, or each would show through the next.
    const bool fadesAsOne = (outline || shadow) && pose.opacity < 255;
    const std::uint8_t opacity = pose.opacity;
    if (fadesAsOne) {
        compositor.beginGroup(reachOf(world, slot, pose, look));
        pose.opacity = 255;
    }
    if (shadow) {
        Pose moved = pose;
        moved.placement.position = moved.placement.position + shadowOffset(look);
        drawSilhouette(world, slot, moved, *shadow, outline.has_value(), compositor);
    }
    if (outline)
        drawSilhouette(world, slot, pose, *outline, true, compositor);
    compositor.useDye(dyeOf(*look.color(Property::Tint),
                            toAlpha(std::min(look[Property::Flash], 1.0) * world.screen.impactStrength),
                            look.choice<Blend>(Property::Blend)));
    drawBody(world, slot, pose, compositor);
    compositor.useDye({});
    if (fadesAsOne)
        compositor.endGroup(opacity);
}

} // namespace

void drawPicture(const WorldState& world, Slot slot, Point corner, double opacity, Compositor& compositor) {
    const PropertyRow& row = world.cast.properties[slot];
    Pose pose{placementOf(world, slot), clipOf(world, slot).moved(Point() - corner),
              toAlpha(row[Property::Opacity] * opacity), row.is(Property::RepeatX), row.is(Property::RepeatY)};
    pose.placement.position = pose.placement.position - corner;
    if (pose.opacity == 0)
        return;
    if (const LookRow* look = findLook(world, slot))
        drawWithLook(world, slot, pose, *look, compositor);
    else
        drawBody(world, slot, pose, compositor);
}

} // namespace footlight
