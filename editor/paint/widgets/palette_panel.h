#pragma once

#include "editor/paint/palette_commands.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolBar;

namespace footlight::paint {

class CellList;

/// The picture's palette, or for a full-colour picture the colours that it uses.
struct OfferedColors {
    Palette colors{};
    Palette shown{}; ///< With the transparent entries clear.
    bool indexed = false;

    static OfferedColors of(const Easel& easel);
    Pixel pixelOf(int cell) const { return indexed ? indexPixel(cell) : paint::pixelOf(colors[cell]); }
    /// -1 if it is not among them.
    int cellOf(const Swatch& swatch) const;
};

/// Those colours, the picture's cycles, and the means to mix a colour.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Session& session);

private:
    QToolBar* makeCycleBar();
    void readColors();
    void refresh();
    void paintCell(QPainter& painter, const QRect& rect, int cell) const;
    void pick(ColorWell well, int cell);
    int cellOf(ColorWell well) const;

    Session& session_;
    OfferedColors offered_;
    CellList* cells_;
    PaletteCommands commands_;
    QLabel* cycleRange_;
    QSpinBox* cycleTicks_;
    QToolBar* cycleBar_;
    QLabel* sharing_;
};

} // namespace footlight::paint
