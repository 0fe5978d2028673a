#include "editor/stage/tools/paint_request.h"

#include "editor/ui/conversions.h"
#include "editor/ui/studio/paint_in_place.h"
#include "engine/image/tile_cell.h"

namespace footlight {
namespace {

/// From the player's picture to the scene.
QTransform placementOf(const SceneLayout& layout, std::size_t player) {
    const auto number = [&](Property property) { return layout.world().number(layout.id(player), property); };
    const auto stretch = [&](Property axis, Property flip) {
        return number(Property::Scale) * number(axis) * (number(flip) != 0 ? -1 : 1);
    };
    const Point position = toPixel(Vec2{number(Property::X), number(Property::Y)});
    const Point origin = layout.sheet(player)->origin;
    return QTransform()
        .translate(position.x, position.y)
        .rotate(number(Property::Angle))
        .scale(stretch(Property::ScaleX, Property::FlipX), stretch(Property::ScaleY, Property::FlipY))
        .translate(-origin.x, -origin.y);
}

/// From a tile to its cell.
QTransform turnOf(Orientation orientation, Size tile) {
    const auto place = [&](Point p) {
        return QPointF(toQt(orientation.fitting(tile).applied(Rect::at(p, {}), tile).corner()));
    };
    const QPointF corner = place({});
    const QPointF across = place({1, 0}) - corner;
    const QPointF down = place({0, 1}) - corner;
    return {across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()};
}

std::optional<ShownFrame> frameAt(const SceneLayout& layout, std::size_t player, Vec2 point) {
    const Sheet* sheet =
        layout.contains({ObjectKind::Player, player}) && layout.id(player) ? layout.sheet(player) : nullptr;
    if (!sheet || sheet->frameCount() == 0 || layout.isText(player))
        return std::nullopt;
    ShownFrame shown{toPixel(layout.world().number(layout.id(player), Property::Frame)), placementOf(layout, player)};
    if (layout.isTileLayer(player)) {
        const Size tile = sheet->frameSize;
        const QPointF own = shown.placement.inverted().map(toQt(point));
        const Point cell = toPixel(Vec2{own.x() / tile.width, own.y() / tile.height});
        const TileCell there =
            TileCell::of(layout.value(player, PlayerView::tilesKey)[cell.y][cell.x].integerOr(TileCell::empty));
        shown = {there.frame, turnOf(there.orientation, tile) *
                                  QTransform::fromTranslate(1.0 * cell.x * tile.width, 1.0 * cell.y * tile.height) *
                                  shown.placement};
    }
    return shown.frame >= 0 && shown.frame < sheet->frameCount() && shown.placement.isInvertible()
               ? std::optional(shown)
               : std::nullopt;
}

} // namespace

bool requestPainting(StageCanvas& canvas, std::size_t player, Vec2 point) {
    const SharedLayout layout = canvas.layout();
    // Parts have a stage of their own, and a stretched picture's pixels lie nowhere in particular.
    if (layout->hasParts(player) || !frameAt(*layout, player, point) ||
        layout->value(player, "stretch").textOr("none") != "none" ||
        layout->value(player, "shape").textOr("none") != "none")
        return false;
    const ItemRef sprite = ItemRef::of(*layout->sprite(player));
    const auto find = [&canvas, player, sprite](Vec2 at) -> std::optional<ShownFrame> {
        const SharedLayout now = canvas.layout();
        const std::optional<ShownFrame> shown = now ? frameAt(*now, player, at) : std::nullopt;
        return shown && ItemRef::of(*now->sprite(player)) == sprite ? shown : std::nullopt;
    };
    // Its handles would be in the way.
    canvas.context().studio().selection().select({});
    canvas.context().studio().paintInPlace({&canvas, sprite, point, find});
    return true;
}

} // namespace footlight
