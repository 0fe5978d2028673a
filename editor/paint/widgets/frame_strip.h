#pragma once

#include "editor/paint/frame_commands.h"

#include <QWidget>

namespace footlight::paint {

class CellList;

inline constexpr QSize frameCellSize(54, 69);
/// A frame with a short text below it, which stands out for the current frame.
void paintFrameCell(QPainter& painter, const QRect& rect, const Easel& easel, int frame, const QString& text);

/// All of a sprite's frames.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    explicit FrameStrip(Session& session);

    std::vector<int> selectedFrames() const;

signals:
    void frameDropped(int frame, QPoint onScreen);

private:
    FrameCommands commands_;
    CellList* cells_;
};

} // namespace footlight::paint
