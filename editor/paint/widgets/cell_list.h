#pragma once

#include <QListView>
#include <functional>
#include <span>

namespace footlight::paint {

/// Numbered cells that its owner paints, and that can be dragged into another order: colours, frames, steps.
class CellList : public QListView {
    Q_OBJECT

public:
    using Painter = std::function<void(QPainter&, const QRect&, int cell)>;

    /// `label` names a cell for tooltips and screen readers. Without `wraps` the cells make one row.
    CellList(QSize cellSize, bool wraps, Painter painter, std::function<QString(int)> label);

    /// Repaints too. Emits nothing, and keeps a selection that holds `current`. -1 is no cell.
    void showCells(int count, int current);
    /// The same, with the selection given.
    void showCells(int count, int current, std::span<const int> selected);
    void setCellSize(QSize size);
    int current() const { return currentIndex().row(); }
    /// In rising order.
    std::vector<int> selectedCells() const;
    /// Before which cell something that is dropped here would stand.
    int gapAt(QPoint position) const;

signals:
    /// The user has changed the selection, in which this cell now leads.
    void picked(int cell);
    void rightClicked(int cell);
    void moved(int from, int to);
    void droppedOutside(int cell, QPoint onScreen);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Cells;

    QRect rectOf(int cell) const { return visualRect(model()->index(cell, 0)); }
    void endDrag();

    Cells* cells_;
    int grabbed_ = -1;
    QPoint grabbedAt_;
    std::optional<QPoint> draggedTo_;
};

} // namespace footlight::paint
