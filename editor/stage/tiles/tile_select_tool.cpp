#include "editor/stage/tiles/tile_select_tool.h"

#include "editor/stage/canvas/stage_geometry.h"

namespace footlight {

void TileSelectTool::activated() {
    marked_ = {};
    LayerTool::activated();
}

void TileSelectTool::pressed(const Pointer& pointer) {
    if (drag_ || pointer.button != Qt::LeftButton || !target()) {
        cancel();
        return;
    }
    const Point cell = TileSpace(*canvas().layout(), *target()).cellAt(pointer.position);
    drag_.emplace(Drag{cell, marked(), marked().contains(cell) ? std::optional(beginDraft()) : std::nullopt});
    markedIn_ = target();
    moved(pointer);
}

void TileSelectTool::moved(const Pointer& pointer) {
    if (!drag_ || !target())
        return;
    if (std::optional<Draft>& draft = drag_->draft) {
        const Point by = draft->space.cellAt(pointer.position) - drag_->start;
        place(*draft, drag_->from, drag_->from.corner() + by, {}, pointer.modifiers.testFlag(Qt::ControlModifier));
        show(*draft);
    } else {
        marked_ = cellsBetween(drag_->start, TileSpace(*canvas().layout(), *target()).cellAt(pointer.position));
    }
    canvas().update();
}

void TileSelectTool::released(const Pointer&) {
    if (const std::optional<Drag> drag = std::exchange(drag_, {}); drag && drag->draft)
        finish(*drag->draft, tr("Move tiles"));
}

bool TileSelectTool::keyPressed(int key) {
    const Point step = stepOfKey(key);
    if (step != Point() && !marked().empty() && !drag_) {
        Draft draft = beginDraft();
        place(draft, marked_, marked_.corner() + step, {}, false);
        finish(draft, tr("Move tiles"));
    }
    return step != Point();
}

bool TileSelectTool::cancel() {
    const bool hadAny = drag_ || !marked_.empty();
    drag_.reset();
    marked_ = {};
    canvas().endGesture();
    return hadAny;
}

void TileSelectTool::paint(QPainter& painter) {
    if (!marked().empty())
        paintOutline(painter, TileSpace(drag_ && drag_->draft ? *drag_->draft->layout : *canvas().layout(), *target()),
                     Box::of(marked_));
}

QString TileSelectTool::hint() const {
    if (!target())
        return tr("Add a tile layer, or select one in the cast");
    return marked().empty()
               ? tr("Drag over tiles to select them")
               : tr("%1 × %2 tiles. Drag to move them, or with Ctrl to copy").arg(marked_.width).arg(marked_.height);
}

void TileSelectTool::orient(Orientation orientation) {
    if (marked().empty() || drag_)
        return;
    Draft draft = beginDraft();
    place(draft, marked_, marked_.corner(), orientation, false);
    finish(draft, orientation.transposed ? tr("Turn tiles") : tr("Flip tiles"));
}

void TileSelectTool::edit(Common command) {
    if (drag_)
        return;
    Draft draft = beginDraft();
    if (command == Common::SelectAll) {
        marked_ = draft.grid.bounds();
        markedIn_ = target();
        return;
    }
    if (marked().empty()) {
        LayerTool::edit(command);
        return;
    }
    if (command == Common::Cut || command == Common::Copy) {
        const Result<TileGrid> part = draft.grid.part(marked_);
        if (!part) {
            studio().showError(part.error());
            return;
        }
        copyToClipboard(*part);
    }
    if (command == Common::Duplicate) {
        place(draft, marked_, {marked_.right(), marked_.y}, {}, true);
        finish(draft, tr("Duplicate tiles"));
    } else if (command != Common::Copy) {
        report(draft.grid.paint(marked_, TileGrid::single(TileGrid::empty)));
        finish(draft, tr("Erase tiles"));
    }
}

void TileSelectTool::place(Draft& draft, Rect cells, Point corner, Orientation orientation, bool keepsOld) {
    draft.grid = draft.before;
    const Rect goal = Rect::at(corner, orientation.applied(cells.size()));
    // Empty cells that are marked beyond the layer must not make it grow.
    const Rect held = cells.intersected(draft.before.bounds());
    const Rect landing = orientation.applied(held.moved(Point() - cells.corner()), cells.size()).moved(corner);
    const TileGrid tiles = draft.before.part(held)->oriented(orientation);
    if (const Result<> grown = tiles.isBlank() ? Result<>() : draft.grid.growTo(landing); !grown) {
        report(grown);
        marked_ = cells;
        return;
    }
    if (!keepsOld)
        report(draft.grid.paint(held, TileGrid::single(TileGrid::empty)));
    if (!tiles.isBlank())
        report(draft.grid.paint(landing, tiles));
    marked_ = goal;
}

void TileSelectTool::finish(const Draft& draft, const QString& label) {
    // A change of the document cancels the tool, and growing gives the cells new numbers.
    const Rect cells = marked_.moved(Point() - draft.grid.bounds().corner());
    const SharedLayout before = draft.layout;
    commit(draft, label);
    if (draft.grid == draft.before || canvas().layout() != before)
        marked_ = cells;
    else
        marked_ = {};
}

} // namespace footlight
