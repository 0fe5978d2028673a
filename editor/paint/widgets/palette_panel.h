#pragma once

#include "editor/paint/palette_commands.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolBar;

namespace footlight::paint {

class CellList;

/// The picture's palette and cycles, or for a full-colour picture the colours that it uses.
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
    Palette colors_;
    Palette shown_; ///< With the key's entries clear.
    CellList* cells_;
    PaletteCommands commands_;
    QLabel* cycleRange_;
    QSpinBox* cycleTicks_;
    QToolBar* cycleBar_;
};

} // namespace footlight::paint
