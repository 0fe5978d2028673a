#pragma once

#include "editor/paint/frame_commands.h"
#include "editor/paint/layer_commands.h"

#include <QWidget>

namespace footlight::paint {

class CellList;

inline constexpr QSize frameCellSize(54, 69);
/// A frame with a short text below it, which stands out for the current frame.
void paintFrameCell(QPainter& painter, const QRect& rect, const Easel& easel, int frame, const QString& text);

/// All of a sprite's frames, above the grid of its layers.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    FrameStrip(Session& session, LayerCommands& layerCommands);

signals:
    void frameDropped(int frame, QPoint onScreen);

private:
    QWidget* makeBar(Session& session);

    FrameCommands commands_;
    CellList* cells_;
};

} // namespace footlight::paint
