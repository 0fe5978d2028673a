#pragma once

#include "editor/stage/tiles/tile_set_canvas.h"

class QLabel;
class QPushButton;

namespace footlight {

class FieldRows;

/// What the selected frames are as tiles.
class TileForm : public QWidget {
    Q_OBJECT

public:
    TileForm(Studio& studio, TileSetCanvas& canvas, QWidget* parent = nullptr);

private:
    void refresh();
    /// Makes an animation of the selected frames, which the first of them plays.
    void animate();

    Studio& studio_;
    TileSetCanvas& canvas_;
    QLabel* title_;
    FieldRows* rows_;
    QPushButton* animate_;
};

} // namespace footlight
