#pragma once

#include "editor/stage/tiles/tile_set_canvas.h"

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace footlight {

class FieldRows;
class TerrainList;

/// Lists a sprite's terrains, adds them in each of the ways, and says what the chosen one lacks.
class TerrainForm : public QWidget {
    Q_OBJECT

public:
    TerrainForm(Studio& studio, TileSetCanvas& canvas, QWidget* parent = nullptr);

    void addLayout(const TerrainLayout& layout);
    void addFromFive();

signals:
    /// The user is likely to want to see or paint where it lies.
    void terrainChosen();

private:
    void refresh();
    void showLacking();
    void fillMenu(QMenu& menu);
    void choose(const std::string& terrain);
    std::string chosenName() const;
    void remove();

    Studio& studio_;
    TileSetCanvas& canvas_;
    TerrainList* list_;
    QPushButton* remove_;
    QWidget* details_;
    QLineEdit* name_;
    FieldRows* rows_;
    QLabel* state_;
    QLabel* lacking_;
};

} // namespace footlight
