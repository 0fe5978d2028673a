#pragma once

#include "editor/stage/canvas/stage_context.h"

#include <QListView>

namespace footlight {

class CastModel;
class EmptyState;
class SceneCommands;

/// Lists the studio's scene. Dragging a player's row changes its place in the z-order.
class CastList : public QListView {
    Q_OBJECT

public:
    explicit CastList(StageContext& context, QWidget* parent = nullptr);

    /// Where a row shows its eye (`CastModel::HiddenRole`) or its lock.
    static QRect flagRect(QRect row, int role);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    struct Drag {
        QPoint start;
        int row;
        std::optional<int> gap{}; ///< The row that the players would go above, once they are being dragged.
    };

    void refresh();
    /// The role of the flag that is shown at a point.
    std::optional<int> flagAt(QPoint point) const;
    bool toggleFlagAt(QPoint point);
    bool toggleFoldAt(QPoint point);
    void setUnfolded(int row, bool unfolded);
    void dropAt(int gap);

    StageContext& context_;
    CastModel* model_;
    SceneCommands* commands_;
    EmptyState* empty_;
    EmptyState* noParts_;
    std::optional<Drag> drag_;
    bool following_ = false;
};

} // namespace footlight
