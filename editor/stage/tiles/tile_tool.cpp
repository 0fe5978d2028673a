#include "editor/stage/tiles/tile_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/tiles/terrain_list.h"

#include <QPainter>

namespace footlight {

void TileTool::activated() {
    pointer_ = toVec2(canvas().insertionPoint());
    LayerTool::activated();
}

void TileTool::pressed(const Pointer& pointer) {
    if (cancel() || !target())
        return;
    const bool picksUp = pointer.button != Qt::LeftButton;
    Draft draft = beginDraft();
    ++strokes_;
    TilePainter painter = painterFor(*draft.layout, draft.player, picksUp ? TileBrush() : brush());
    const Point spot = painter.spotAt(draft.space.inCells(pointer.position));
    stroke_.emplace(Stroke{std::move(draft), std::move(painter), picksUp, spot, spot});
    extendStroke(pointer.position);
}

void TileTool::moved(const Pointer& pointer) {
    pointer_ = pointer.position;
    canvas().update();
    if (stroke_ && mode_ != Mode::Fill &&
        stroke_->painter.spotAt(stroke_->draft.space.inCells(pointer_)) != stroke_->last)
        extendStroke(pointer_);
}

void TileTool::released(const Pointer&) {
    if (!stroke_)
        return;
    const Stroke stroke = std::move(*stroke_);
    stroke_.reset();
    if (stroke.picksUp)
        pickUp(stroke);
    else
        commit(stroke.draft, mode_ == Mode::Erase ? tr("Erase tiles") : tr("Paint tiles"));
    canvas().update();
}

bool TileTool::keyPressed(int key) {
    if (key == Qt::Key_D)
        palette().setRandom(!palette().brush().random);
    return key == Qt::Key_D;
}

bool TileTool::cancel() {
    if (!stroke_)
        return false;
    stroke_.reset();
    canvas().endGesture();
    return true;
}

void TileTool::paint(QPainter& painter) {
    if (stroke_) {
        const bool spans = stroke_->picksUp || mode_ == Mode::Rectangle;
        const Rect spots =
            spans ? cellsBetween(stroke_->start, stroke_->last) : Rect::at(stroke_->last, stroke_->painter.footprint());
        paintOutline(painter, stroke_->draft.space, stroke_->painter.extentOf(spots));
    } else if (const std::optional<std::size_t> player = target(); player && canvas().underMouse()) {
        const SharedLayout layout = canvas().layout();
        const TileSpace space(*layout, *player);
        const TilePainter tiles = painterFor(*layout, *player, brush());
        const Rect spots = Rect::at(tiles.spotAt(space.inCells(pointer_)), tiles.footprint());
        if (mode_ != Mode::Erase && palette().brush().terrain == noTerrain)
            paintPattern(painter, space, spots);
        paintOutline(painter, space, tiles.extentOf(spots));
    }
}

QString TileTool::hint() const {
    return target() ? tr("The right button picks up tiles. X, Y and Z flip and turn them")
                    : tr("Add a tile layer, or select one in the cast");
}

TilePainter TileTool::painterFor(const SceneLayout& layout, std::size_t player, TileBrush brush) const {
    return {layout.game().sprites[layout.sprite(player)->index], std::move(brush),
            TileSpace(layout, player).cellsIn(layout.area()), strokes_};
}

TileBrush TileTool::brush() const {
    TileBrush brush = palette().brush();
    brush.erases = mode_ == Mode::Erase;
    return brush;
}

void TileTool::extendStroke(Vec2 position) {
    Stroke& stroke = *stroke_;
    TilePainter& painter = stroke.painter;
    TileGrid& grid = stroke.draft.grid;
    const Point from = std::exchange(stroke.last, painter.spotAt(stroke.draft.space.inCells(position)));
    if (stroke.picksUp)
        return;
    if (mode_ == Mode::Line || mode_ == Mode::Rectangle)
        grid = stroke.draft.before;
    if (mode_ != Mode::Fill)
        painter.makeRoomFor(stroke.draft.space.cellAt(position));
    const Result<> done = mode_ == Mode::Fill        ? painter.fill(grid, stroke.start)
                          : mode_ == Mode::Rectangle ? painter.rectangle(grid, cellsBetween(stroke.start, stroke.last))
                                                     : painter.line(grid, mode_ == Mode::Line ? stroke.start : from,
                                                                    stroke.last, stroke.start);
    if (!painter.missing().empty())
        studio().showStatus(tr("No tile has %1, so the nearest stands in")
                                .arg(describe(painter.missing().front(), palette().tileSet())));
    report(done);
    show(stroke.draft);
}

void TileTool::pickUp(const Stroke& stroke) {
    report(stroke.draft.before.part(cellsBetween(stroke.start, stroke.last)).map([this](const TileGrid& part) {
        palette().setPattern(part);
    }));
}

void TileTool::paintPattern(QPainter& painter, const TileSpace& space, Rect cells) const {
    const Size size = palette().sheet().frameSize;
    const auto cornerOf = [&](Point cell) { return canvas().toWidget(space.cornerOf(cell)); };
    forEachCell(cells.intersected(space.cellsIn(canvas().visiblePixels())), [&](Point cell) {
        const QPointF corner = cornerOf(cell);
        const QPointF across = (cornerOf(cell + Point{1, 0}) - corner) / std::max(1, size.width);
        const QPointF down = (cornerOf(cell + Point{0, 1}) - corner) / std::max(1, size.height);
        painter.save();
        painter.setOpacity(0.75);
        painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()}, true);
        palette().paintTile(painter, TileCell::of(palette().brush().pattern.at(cell - cells.corner())));
        painter.restore();
    });
}

} // namespace footlight
