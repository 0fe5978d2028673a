#pragma once

#include "editor/paint/layer_commands.h"

#include <QAbstractScrollArea>

namespace footlight::paint {

/// A row for each layer, the front one at the top, and for a sprite a column for each frame.
class LayerGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr int namesWidth = 168;
    static constexpr int columnWidth = 34;
    static constexpr int rowHeight = 20;

    enum class Part { Eye, Lock, Fold, Name, Cel };

    LayerGrid(Session& session, LayerCommands& commands);

    /// In the viewport. Empty for a layer in a folded group.
    QRect rectOf(int layer, Part part, int frame = 0) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void celMenuRequested(QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Spot {
        int layer = 0;
        int frame = 0;
        Part part = Part::Name;
    };
    enum class Drag { None, Range, Layers, Cels };

    void refresh();
    void layOut();
    bool isFolded(const layers::Layer& layer) const;
    void toggleFold(int layer);
    int rowOf(int layer) const;
    int namesEnd() const;
    /// The nearest, if the point is beyond the last row or column.
    Spot spotAt(QPoint position) const;
    bool isSelected(const Spot& spot) const;
    /// From the anchor to `to`.
    void selectRange(const Spot& to);
    void pick(const Spot& spot, Qt::KeyboardModifiers keys);
    layers::Drop dropAt(QPoint position) const;

    void paintName(QPainter& painter, int index) const;
    void paintCels(QPainter& painter, int index) const;
    void paintDrag(QPainter& painter) const;

    Session& session_;
    Easel& easel_;
    LayerCommands& commands_;
    std::vector<int> rows_;
    std::map<layers::LayerId, bool> folded_; ///< Where the user has said otherwise than the file.
    std::pair<int, int> shown_{-1, -1};      ///< The layer and frame that were last brought into view.
    Spot anchor_;
    Spot pressed_;
    QPoint pressedAt_;
    Drag drag_ = Drag::None;
    std::optional<QPoint> draggedTo_;
};

} // namespace footlight::paint
