#pragma once

#include "editor/sound/tune/note_sheet.h"

class QPainter;

namespace footlight::sound {

/// Where a piano roll's cells lie in its viewport.
struct RollLayout {
    static constexpr int namesWidth = 72;
    static constexpr int rulerHeight = 22;

    QRect grid{}; ///< The part of the viewport that shows cells.
    double stepWidth = 1;
    int rowHeight = 1;
    QPoint scroll{};

    double xOf(double step) const { return grid.left() - scroll.x() + step * stepWidth; }
    QRect rectOf(const QRect& cells) const;
    /// It may lie outside the sheet.
    QPoint cellAt(QPoint place) const;
};

/// What is drawn over the notes.
struct RollMarks {
    QPoint cursor{};
    bool hasFocus = false;
    std::optional<QRect> marquee{};
    std::optional<double> playhead{};
    std::set<int> heldKeys{};
};

QColor colorOfVoice(int voice);
void paintRoll(QPainter& painter, const TuneSession& session, const NoteSheet& sheet, const RollLayout& layout,
               const RollMarks& marks);

} // namespace footlight::sound
