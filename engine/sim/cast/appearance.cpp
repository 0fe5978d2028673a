#include "engine/sim/cast/appearance.h"

#include "engine/image/tile_cell.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/arithmetic.h"

namespace footlight {
namespace {

Point originOf(const WorldState& world, Slot slot) {
    return captionOf(world, slot) || figureOf(world, slot) ? Point() : spriteInfoOf(world, slot).sheet.origin;
}

Vec2 axisScaleOf(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    return look ? Vec2{std::max(0.0, (*look)[Property::ScaleX]), std::max(0.0, (*look)[Property::ScaleY])} : Vec2{1, 1};
}

/// Pixels of the scene for each of the picture's, negative if it is flipped.
[[gnu::always_inline]] inline Vec2 flipped(const PropertyRow& row, Vec2 axisScale) {
    const Vec2 scale = axisScale * std::max(0.0, row[Property::Scale]);
    return {row.is(Property::FlipX) ? -scale.x : scale.x, row.is(Property::FlipY) ? -scale.y : scale.y};
}

Vec2 signedScaleOf(const WorldState& world, Slot slot) {
    return flipped(world.cast.properties[slot], axisScaleOf(world, slot));
}

[[gnu::always_inline]] inline Rect boxAtStep(const SpriteInfo& sprite, const Animation& animation, int step) {
    if (animation.stepBoxes.empty())
        return animation.box.value_or(sprite.box);
    // With no box it is a point between its feet, so that it goes on standing, and sorts by y as before.
    return animation.stepBoxes[step].value_or(Rect{sprite.box.x + sprite.box.width / 2, sprite.box.bottom(), 0, 0});
}

[[gnu::always_inline]] inline Rect currentBoxOf(const WorldState& world, Slot slot, const SpriteInfo& sprite) {
    const auto animation = static_cast<int>(world.cast.properties[slot][Property::Animation]);
    return animation < 0 ? sprite.box
                         : boxAtStep(sprite, sprite.animations[animation], world.cast.playheads[slot].position);
}

[[gnu::always_inline]] inline Box scaled(Rect part, Point origin, Vec2 scale) {
    const Box local = Box::of(part.moved(Point() - origin));
    const Vec2 a{local.left * scale.x, local.top * scale.y};
    const Vec2 b{local.right * scale.x, local.bottom * scale.y};
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

[[gnu::noinline]] Box shapeOfUnusual(const WorldState& world, Slot slot) {
    const bool isFrame = !captionOf(world, slot) && !tilesOf(world, slot) && !figureOf(world, slot);
    return placeBox(world, slot,
                    isFrame ? stretchedBox(world, slot, currentBoxOf(world, slot, spriteInfoOf(world, slot)))
                            : pictureOf(world, slot));
}

int wrapped(int value, int start, int length) {
    return start + static_cast<int>(floorMod(value - start, length));
}

} // namespace

const SpriteInfo& spriteInfoOf(const WorldState& world, Slot slot) {
    static const SpriteInfo none;
    const SpriteId sprite = world.cast.properties[slot].sprite();
    return sprite ? world.game->sprites[sprite.index()] : none;
}

const TextLayout& captionLayoutOf(const WorldState& world, Slot slot) {
    if (world.grownCaptions.contains(slot))
        layOutCaption(world, slot);
    return world.captionLayouts[world.cast.extrasIndex[slot]];
}

Placement placementOf(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    const double angle = row[Property::Angle];
    return {pixelOf(world, slot),
            originOf(world, slot),
            row.is(Property::FlipX),
            row.is(Property::FlipY),
            std::max(0.0, row[Property::Scale]),
            std::isfinite(angle) ? angle : 0,
            axisScaleOf(world, slot)};
}

Rect pictureOf(const WorldState& world, Slot slot) {
    if (captionOf(world, slot))
        return captionLayoutOf(world, slot).bounds;
    if (const std::optional<Figure> figure = figureOf(world, slot))
        return figure->bounds();
    if (const std::optional<Slices> slices = slicesOf(world, slot))
        return Rect::at({}, slices->size);
    const Size frame = spriteInfoOf(world, slot).sheet.frameSize;
    const TileMap* tiles = tilesOf(world, slot);
    if (!tiles)
        return Rect::at({}, frame);
    return {0, 0, toPixel(1.0 * frame.width * tiles->size.width), toPixel(1.0 * frame.height * tiles->size.height)};
}

Point middleOfPicture(const WorldState& world, Slot slot) {
    const Rect bounds = placementOf(world, slot).bounds(pictureOf(world, slot));
    return bounds.corner() + Point{bounds.width / 2, bounds.height / 2};
}

Rect clipOf(const WorldState& world, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    const Rect clip = extras ? extras->clip.intersected(extras->parentClip) : everywhere;
    if (!extras || extras->portal < 0)
        return clip;
    const Portal& portal = world.game->scenes[world.stageOf(slot).scene.index()].portals[extras->portal];
    const auto edge = [&](Direction side, int here, int otherwise) {
        return portal.through == side ? here : otherwise;
    };
    return clip.intersected(Rect::between(edge(Direction::Left, portal.rect.x, everywhere.x),
                                          edge(Direction::Up, portal.rect.y, everywhere.y),
                                          edge(Direction::Right, portal.rect.right(), everywhere.right()),
                                          edge(Direction::Down, portal.rect.bottom(), everywhere.bottom())));
}

bool covers(const WorldState& world, Slot slot, Point pixel) {
    const PropertyRow& row = world.cast.properties[slot];
    const Placement placement = placementOf(world, slot);
    const Rect picture = pictureOf(world, slot);
    if (picture.empty() || placement.scale <= 0 || !clipOf(world, slot).contains(pixel))
        return false;
    Point source = placement.sourceOf(pixel);
    const bool mayRepeat = !figureOf(world, slot) && !slicesOf(world, slot);
    if (mayRepeat && row.is(Property::RepeatX))
        source.x = wrapped(source.x, picture.x, picture.width);
    if (mayRepeat && row.is(Property::RepeatY))
        source.y = wrapped(source.y, picture.y, picture.height);
    if (!picture.contains(source))
        return false;
    // The gaps between letters count, or text would be hard to click.
    if (captionOf(world, slot))
        return true;
    if (const std::optional<Figure> figure = figureOf(world, slot))
        return figure->covers(source);
    const Sprite* sprite = spriteOf(world, row);
    if (!sprite)
        return false;
    if (const std::optional<Slices> slices = slicesOf(world, slot))
        source = slices->sourceOf(source);
    const Size size = sprite->sheet().frameSize;
    const TileMap* tiles = tilesOf(world, slot);
    const TileCell tile = tiles ? TileCell::of(tiles->at({source.x / size.width, source.y / size.height}))
                                : TileCell{toPixel(row[Property::Frame])};
    const Point within{source.x % size.width, source.y % size.height};
    return sprite->covers(tile.frame, tile.orientation.fitting(size).inverse().applied(within, size));
}

Box placeBox(const WorldState& world, Slot slot, Rect part) {
    return scaled(part, originOf(world, slot), signedScaleOf(world, slot));
}

[[gnu::flatten]] Box boxOf(const WorldState& world, Slot slot) {
    return shapeOf(world, slot).moved(world.cast.properties[slot].position());
}

Rect stretchedBox(const WorldState& world, Slot slot, Rect box) {
    const std::optional<Slices> slices = slicesOf(world, slot);
    if (!slices || box.empty())
        return box;
    const Size frame = spriteInfoOf(world, slot).sheet.frameSize;
    return Rect::between(box.x, box.y, box.right() + slices->size.width - frame.width,
                         box.bottom() + slices->size.height - frame.height);
}

Box shapeOf(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    if (!isPlainFrame(world, slot)) [[unlikely]]
        return shapeOfUnusual(world, slot);
    const SpriteInfo& sprite = world.game->sprites[row.sprite().index()];
    const Rect box = currentBoxOf(world, slot, sprite);
    using arithmetic::isSame;
    if (isSame(row[Property::Scale], 1) && isSame(row[Property::FlipX], 0) && isSame(row[Property::FlipY], 0))
        return Box::of(box.moved(Point() - sprite.sheet.origin));
    return scaled(box, sprite.sheet.origin, flipped(row, {1, 1}));
}

void readShapes(const WorldState& world, std::span<const Slot> players, Box* shapes) {
    const PropertyRow* model = nullptr;
    for (const Slot slot : players) {
        const PropertyRow& row = world.cast.properties[slot];
        const auto isAsModel = [&](auto... properties) {
            return (arithmetic::isSame(row[properties], (*model)[properties]) && ...);
        };
        using enum Property;
        if (model && world.cast.extrasIndex[slot] < 0 && isAsModel(Sprite, Animation, FlipX, FlipY, Scale)) {
            *shapes = shapes[-1];
        } else {
            *shapes = shapeOf(world, slot);
            const auto* animation = animationOf(world, row);
            model = isPlainFrame(world, slot) && (!animation || animation->stepBoxes.empty()) ? &row : nullptr;
        }
        ++shapes;
    }
}

Vec2 inCells(const WorldState& world, Slot slot, Vec2 point) {
    const Sheet& sheet = spriteInfoOf(world, slot).sheet;
    const Vec2 scale = signedScaleOf(world, slot);
    if (sheet.frameSize.empty() || scale.x == 0 || scale.y == 0)
        return {-farthestPixel, -farthestPixel};
    const Vec2 local = point - world.cast.properties[slot].position();
    return {(local.x / scale.x + sheet.origin.x) / sheet.frameSize.width,
            (local.y / scale.y + sheet.origin.y) / sheet.frameSize.height};
}

Rect cellsUnder(const WorldState& world, Slot slot, const Box& area) {
    const Rect first = Rect::at(toPixel(inCells(world, slot, {area.left, area.top})), {1, 1});
    const Rect last = Rect::at(toPixel(inCells(world, slot, {area.right, area.bottom})), {1, 1});
    return first.united(last).intersected(Rect::at({}, tilesOf(world, slot)->size));
}

} // namespace footlight
