#include "editor/stage/tiles/tile_set_canvas.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/tiles/tile_grid.h"
#include "editor/stage/tiles/tile_marks.h"
#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/project/tile_set_paths.h"

#include <QKeyEvent>

namespace footlight {

TileSetCanvas::TileSetCanvas(Studio& studio, ItemRef sprite, QWidget* parent)
    : SheetCanvas(parent), studio_(studio), item_(std::move(sprite)) {
    setAccessibleName(tr("Tiles"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&studio.document(), &Document::changed, this, &TileSetCanvas::refresh);
    connect(this, &TileSetCanvas::refreshed, this, qOverload<>(&QWidget::update));
}

const Item* TileSetCanvas::item() const {
    return item_.in(studio_.document().project());
}

void TileSetCanvas::setTool(Tool tool) {
    drag_.reset();
    tool_ = tool;
    setToolCursor(tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

void TileSetCanvas::setTerrain(TerrainNumber terrain) {
    terrain_ = terrain;
    emit refreshed();
}

void TileSetCanvas::select(std::set<int> frames) {
    if (frames == selection_)
        return;
    selection_ = std::move(frames);
    studio_.document().endMerging();
    emit refreshed();
}

Rect TileSetCanvas::selectedBlock() const {
    Rect block;
    for (const int frame : selection_)
        block = block.united(Rect::at(cellOf(frame), {1, 1}));
    return block;
}

void TileSetCanvas::change(const QString& label, const std::function<void(TileSetEdit&)>& make) {
    Edit edit(studio_.document(), label);
    if (!item())
        return;
    TileSetEdit tiles(edit, jsonPathOf(*item()));
    make(tiles);
    tiles.write();
    edit.commit();
}

void TileSetCanvas::paintOverlay(QPainter& painter) {
    SheetCanvas::paintOverlay(painter);
    for (const int frame : visibleFrames()) {
        const QRectF rect = toWidget(rectOf(frame));
        if (tool_ == Tool::Terrain && terrain_ != noTerrain)
            paintTerrainMarks(painter, rect, tileSet(), frame, terrain_);
        else if (tool_ == Tool::Select)
            paintTileLabels(painter, rect, sprite(), frame);
        else
            paintTileShape(painter, rect, sprite(), frame);
    }
    if (tool_ != Tool::Terrain)
        paintChosen(painter, [this](int frame) { return selection_.contains(frame); });
}

void TileSetCanvas::pointerPressed(const Pointer& pointer) {
    if (std::exchange(drag_, {}) || !isReady() || !item())
        return;
    if (!content().contains(pointer.pixel)) {
        select({});
        return;
    }
    if (tool_ == Tool::Terrain && terrain_ == noTerrain) {
        studio_.showStatus(tr("Add a terrain first"));
        return;
    }
    anchor_ = cursor_ = cellAt(pointer.pixel);
    const bool adds = pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    drag_.emplace(Drag{pointer, pointer.position, adds ? selection_ : std::set<int>()});
    if (tool_ != Tool::Select) {
        drag_->edit = std::make_unique<Edit>(studio_.document(), tr("Describe tiles"));
        select({frameOf(anchor_)});
    }
    pointerMoved(pointer);
}

void TileSetCanvas::pointerMoved(const Pointer& pointer) {
    if (!drag_ || !isReady() || !item())
        return;
    if (!drag_->edit) {
        std::set<int> frames = framesBetween(anchor_, cellAt(pointer.pixel));
        frames.insert(drag_->kept.begin(), drag_->kept.end());
        select(std::move(frames));
        return;
    }
    Edit& edit = *drag_->edit;
    const bool removes = drag_->start.button != Qt::LeftButton;
    const bool draws = !removes && (tool_ == Tool::Box || tool_ == Tool::Slope);
    if (draws)
        edit.restart();
    TileSetEdit tiles(edit, jsonPathOf(*item()));
    if (draws && tool_ == Tool::Box) {
        drawBox(tiles, drag_->start, pointer);
    } else if (draws) {
        drawSlope(tiles, drag_->start, pointer);
    } else {
        // A quick drag skips pixels.
        const Vec2 from = std::exchange(drag_->last, pointer.position);
        const int steps = std::clamp(toPixel((pointer.position - from).length()), 1, 1000);
        for (int step = 1; step <= steps; ++step)
            mark(tiles, from + (pointer.position - from) * (1.0 * step / steps), removes);
    }
    tiles.write();
    edit.preview();
}

void TileSetCanvas::pointerReleased(const Pointer&) {
    if (const std::optional<Drag> drag = std::exchange(drag_, {}); drag && drag->edit)
        drag->edit->commit();
}

void TileSetCanvas::keyPressEvent(QKeyEvent* event) {
    const Point step = stepOfKey(event->key());
    if (event->key() == Qt::Key_Escape) {
        if (!std::exchange(drag_, {}))
            select({});
    } else if (isReady() && step != Point()) {
        cursor_ = nearestCell(selection_.empty() ? cursor_ : cursor_ + step);
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? nearestCell(anchor_) : cursor_;
        select(framesBetween(anchor_, cursor_));
    } else {
        SheetCanvas::keyPressEvent(event);
    }
}

void TileSetCanvas::showEvent(QShowEvent* event) {
    SheetCanvas::showEvent(event);
    refresh();
}

void TileSetCanvas::refresh() {
    if (!isVisible() || !item())
        return;
    setSprite(studio_.document().image(item()->path).value_or(nullptr), readSpriteInfo(*item()));
    selection_.erase(selection_.lower_bound(sheet().frameCount()), selection_.end());
    setTerrain(
        static_cast<TerrainNumber>(std::min<std::size_t>(std::max<int>(terrain_, 1), tileSet().terrains.size())));
}

std::set<int> TileSetCanvas::framesBetween(Point a, Point b) const {
    std::set<int> frames;
    forEachCell(cellsBetween(a, b), [&](Point cell) {
        if (frameOf(cell) < limits::describedTiles)
            frames.insert(frameOf(cell));
    });
    return frames;
}

void TileSetCanvas::mark(TileSetEdit& tiles, Vec2 position, bool removes) const {
    const int frame = frameOf(cellAt(toPixel(position)));
    if (!rectOf(frame).contains(toPixel(position)))
        return;
    switch (tool_) {
    case Tool::Solid: tiles.set(frame, "solid", removes ? Json() : Json::ofBoolean(true)); break;
    case Tool::OneWay: tiles.set(frame, "solid", removes ? Json() : Json::ofText("top")); break;
    case Tool::Passable: tiles.set(frame, "solid", removes ? Json() : Json::ofBoolean(false)); break;
    case Tool::Box: tiles.set(frame, "box", {}); break;
    case Tool::Slope: tiles.set(frame, "slope", {}); break;
    case Tool::Terrain: markTerrain(tiles, frame, position - toVec2(rectOf(frame).corner()), removes); break;
    case Tool::Select: break;
    }
}

void TileSetCanvas::markTerrain(TileSetEdit& tiles, int frame, Vec2 within, bool removes) const {
    const Terrain& chosen = tileSet().terrain(terrain_);
    const Point ninth =
        ninthAt({within.x / sheet().frameSize.width, within.y / sheet().frameSize.height}, chosen.joins);
    for (const Terrain& terrain : tileSet().terrains) {
        const std::string_view text = tiles.value(frame, tile_set::terrainsKey)[terrain.name].textOr();
        const bool paints = &terrain == &chosen && !removes;
        if (terrain.joins != chosen.joins || (text.empty() && !paints))
            continue;
        TerrainPattern pattern = TerrainPattern::parse(text, 1).value_or(TerrainPattern());
        pattern[ninth] = paints ? 1 : noTerrain;
        tiles.setPattern(frame, terrain.name, pattern.isBlank() ? std::nullopt : std::optional(pattern.text(1)));
    }
}

void TileSetCanvas::drawBox(TileSetEdit& tiles, const Pointer& from, const Pointer& to) const {
    const int frame = frameOf(cellAt(from.pixel));
    const Rect box = cellsBetween(from.pixel, to.pixel).intersected(rectOf(frame));
    if (from.pixel == to.pixel)
        return;
    tiles.set(frame, "box", toJson(box.moved(Point() - rectOf(frame).corner())));
    tiles.set(frame, "slope", {});
}

void TileSetCanvas::drawSlope(TileSetEdit& tiles, const Pointer& from, const Pointer& to) const {
    const Point cell = cellAt(from.pixel);
    const Rect first = rectOf(frameOf(cell));
    // Slopes must meet exactly, so heights keep to the tile's quarters unless Ctrl is down.
    const double step = to.modifiers.testFlag(Qt::ControlModifier) ? 1 : first.height / 4.0;
    const auto heightOf = [&](const Pointer& pointer) {
        return std::round(std::clamp<double>(first.bottom() - pointer.position.y, 0, first.height) / step) * step;
    };
    const double run = to.position.x - from.position.x;
    if (std::fabs(run) < first.width / 4.0)
        return;
    // A line that ends just past a tile does not mean the next one.
    const double end = to.position.x - std::copysign(first.width / 4.0, run);
    const Point last = nearestCell({cell.x + toPixel((end - first.x) / first.width), cell.y});
    const Rect cells = cellsBetween(cell, last);
    const double left = heightOf(run > 0 ? from : to);
    const double right = heightOf(run > 0 ? to : from);
    const auto heightAt = [&](int edge) {
        return toPixel(0.5 + left + (right - left) * (edge - cells.x) / cells.width);
    };
    forEachCell(cells, [&](Point each) {
        tiles.set(frameOf(each), "slope", toJson(Point{heightAt(each.x), heightAt(each.x + 1)}));
        tiles.set(frameOf(each), "box", {});
    });
}

} // namespace footlight
