#include "editor/stage/tiles/tile_tool.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QPainter>

namespace footlight {
namespace {

void report(Studio& studio, const Result<>& done) {
    if (!done)
        studio.showError(done.error());
}

} // namespace

void TileTool::activated() {
    pointer_ = toVec2(canvas().insertionPoint());
    const SharedLayout layout = canvas().layout();
    if (onlyPlayer() && layout->isTileLayer(*onlyPlayer()))
        return;
    const std::vector<std::size_t> order = layout->backToFront();
    for (const std::size_t player : order | std::views::reverse) {
        if (layout->isTileLayer(player) && !layout->isLocked({ObjectKind::Player, player})) {
            studio().selection().select({{ObjectKind::Player, player}});
            return;
        }
    }
    studio().selection().select({});
}

void TileTool::pressed(const Pointer& pointer) {
    const std::optional<std::size_t> player = target();
    if (cancel() || !player)
        return;
    const SharedLayout layout = canvas().layout();
    const TileSpace space(*layout, *player);
    const Point cell = space.cellAt(pointer.position);
    const TileGrid grid = TileGrid::fromJson(layout->value(*player, PlayerView::tilesKey));
    auto edit =
        pointer.button == Qt::LeftButton
            ? std::make_unique<Edit>(context().document(), mode_ == Mode::Erase ? tr("Erase tiles") : tr("Paint tiles"))
            : nullptr;
    stroke_ = Stroke{layout, *player, cell, cell, grid, grid, std::move(edit)};
    if (mode_ == Mode::Fill)
        report(studio(), stroke_->grid.fill(cell, brush(), space.cellsIn(layout->area())));
    extendStroke(cell);
}

void TileTool::moved(const Pointer& pointer) {
    pointer_ = pointer.position;
    canvas().update();
    if (!stroke_)
        return;
    if (const Point cell = TileSpace(*stroke_->layout, stroke_->player).cellAt(pointer_); cell != stroke_->last)
        extendStroke(cell);
}

void TileTool::released(const Pointer&) {
    const std::optional<Stroke> stroke = std::exchange(stroke_, {});
    if (stroke && stroke->edit)
        commit(*stroke);
    else if (stroke)
        report(studio(),
               stroke->before.part(cellsBetween(stroke->start, stroke->last)).map([this](const TileGrid& part) {
                   palette_.setBrush(part);
               }));
    canvas().update();
}

void TileTool::commit(const Stroke& stroke) {
    if (stroke.grid.bounds().corner() == Point() || !stroke.edit->isOpen()) {
        stroke.edit->commit();
        return;
    }
    stroke.edit->cancel();
    growth_.grow(context(), &canvas(), stroke.player, stroke.grid, tr("Paint tiles"));
}

bool TileTool::cancel() {
    return std::exchange(stroke_, {}).has_value();
}

void TileTool::paint(QPainter& painter) {
    const std::optional<std::size_t> player = target();
    if (!player || (!canvas().underMouse() && !stroke_))
        return;
    const TileSpace space =
        stroke_ ? TileSpace(*stroke_->layout, stroke_->player) : TileSpace(*canvas().layout(), *player);
    const auto cornerOf = [&](int x, int y) { return canvas().toWidget(space.cornerOf({x, y})); };
    const TileGrid pattern = brush();
    const bool spans = stroke_ && (!stroke_->edit || mode_ == Mode::Rectangle);
    const Rect cells =
        spans ? cellsBetween(stroke_->start, stroke_->last) : Rect::at(space.cellAt(pointer_), pattern.bounds().size());
    for (int y = 0; y < cells.height && !stroke_ && palette_.isReady(); ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const QPointF corner = cornerOf(cells.x + x, cells.y + y);
            const QPointF across = (cornerOf(cells.x + x + 1, cells.y + y) - corner) / palette_.tileSize().width;
            const QPointF down = (cornerOf(cells.x + x, cells.y + y + 1) - corner) / palette_.tileSize().height;
            painter.save();
            painter.setOpacity(0.75);
            painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()}, true);
            palette_.paintFrame(painter, pattern.at({x, y}));
            painter.restore();
        }
    }
    const QPointF first = cornerOf(cells.x, cells.y);
    paintLine(painter,
              QList{first, cornerOf(cells.right(), cells.y), cornerOf(cells.right(), cells.bottom()),
                    cornerOf(cells.x, cells.bottom()), first},
              Qt::white);
}

QString TileTool::hint() const {
    return target() ? tr("The right button picks up tiles") : tr("Add a tile layer, or select one in the cast");
}

std::optional<std::size_t> TileTool::target() const {
    const std::optional<std::size_t> player = onlyPlayer();
    const SharedLayout layout = canvas().layout();
    const Sheet* sheet = player && layout && layout->isTileLayer(*player) ? layout->sheet(*player) : nullptr;
    return sheet && sheet->frameCount() > 0 && !layout->isLocked({ObjectKind::Player, *player}) ? player : std::nullopt;
}

TileGrid TileTool::brush() const {
    return mode_ == Mode::Erase ? TileGrid::single(TileGrid::empty) : palette_.brush();
}

void TileTool::extendStroke(Point cell) {
    Stroke& stroke = *stroke_;
    const Point from = std::exchange(stroke.last, cell);
    if (!stroke.edit)
        return;
    const TileGrid pattern = brush();
    if (mode_ == Mode::Rectangle) {
        stroke.grid = stroke.before;
        report(studio(), stroke.grid.paint(cellsBetween(stroke.start, cell), pattern));
    } else if (mode_ != Mode::Fill) {
        // A quick stroke skips cells, and a large brush goes in whole steps so that it does not smear.
        const Size size = pattern.bounds().size();
        const int steps = std::max({std::abs(cell.x - from.x), std::abs(cell.y - from.y), 1});
        for (int step = 1; step <= steps; ++step) {
            const Point offset = snapped(toVec2(from - stroke.start) + toVec2(cell - from) * (1.0 * step / steps), 1);
            const Point whole{offset.x / size.width * size.width, offset.y / size.height * size.height};
            report(studio(), stroke.grid.paint(Rect::at(stroke.start + whole, size), pattern));
        }
    }
    stroke.edit->restart();
    if (stroke.grid != stroke.before)
        setTiles(*stroke.edit, *stroke.layout, stroke.player, stroke.grid);
    stroke.edit->preview();
}

} // namespace footlight
