#include "engine/sim/cast/looks.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {
namespace {

int lengthOf(double value) {
    return std::clamp(toPixel(value), 0, limits::coordinate);
}

Size sizeOf(const PropertyRow& row, const LookRow& look) {
    return {lengthOf(row[Property::Width]), lengthOf(look[Property::Height])};
}

} // namespace

void storeNumber(WorldState& world, Slot slot, Property property, double value) {
    if (!isLook(property)) {
        world.cast.properties[slot][property] = value;
        return;
    }
    if (lookOf(world, slot)[property] == value)
        return;
    Shared<LookRow>& look = world.cast.needExtras(slot).look;
    if (!look)
        look = Shared(defaultLook());
    look.change<LookRow>()[property] = value;
}

std::optional<Figure> figureOf(const WorldState& world, Slot slot, const LookRow& look) {
    if (captionOf(world, slot) || tilesOf(world, slot))
        return std::nullopt;
    return Figure{look.choice<Figure::Kind>(Property::Shape), sizeOf(world.cast.properties[slot], look),
                  lengthOf(look[Property::Thickness])};
}

std::optional<Slices> slicesOf(const WorldState& world, Slot slot, const LookRow& look) {
    const PropertyRow& row = world.cast.properties[slot];
    if (!row.sprite() || look.is(Property::Shape) || captionOf(world, slot) || tilesOf(world, slot))
        return std::nullopt;
    const SpriteInfo& info = world.game->sprites[row.sprite().index()];
    const Size frame = info.sheet.frameSize;
    if (frame.empty())
        return std::nullopt;
    const Size size = sizeOf(row, look);
    const Rect middle =
        look.choice<Stretch>(Property::Stretch) == Stretch::Tile ? Rect::at({}, frame) : info.middleSlice();
    return Slices(frame, middle,
                  {size.width > 0 ? size.width : frame.width, size.height > 0 ? size.height : frame.height});
}

const Sprite* variantOf(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    const Sprite* sprite = spriteOf(world, row);
    const LookRow* look = findLook(world, slot);
    if (!sprite || !look)
        return sprite;
    const std::vector<Symbol>& names = world.game->sprites[row.sprite().index()].variants;
    const auto found = std::ranges::find(names, Symbol{static_cast<int>((*look)[Property::Variant])});
    return found == names.end() ? sprite : &sprite->variant(found - names.begin());
}

} // namespace footlight
