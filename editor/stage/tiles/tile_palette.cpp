#include "editor/stage/tiles/tile_palette.h"

#include "editor/stage/canvas/stage_geometry.h"

#include <QKeyEvent>

namespace footlight {

TilePalette::TilePalette(StageContext& context, QWidget* parent) : SheetCanvas(parent), context_(context) {
    setAccessibleName(tr("Tile palette"));
    setToolTip(tr("Click a tile to paint with, or drag over several"));
    connect(&context, &StageContext::settled, this, &TilePalette::refresh);
    connect(this, &TilePalette::brushChanged, this, qOverload<>(&QWidget::update));
}

void TilePalette::setPattern(TileGrid pattern) {
    brush_.pattern = std::move(pattern);
    setTerrain(noTerrain);
}

void TilePalette::setTerrain(TerrainNumber terrain) {
    brush_.terrain = terrain;
    emit brushChanged();
}

void TilePalette::setRandom(bool random) {
    brush_.random = random;
    emit brushChanged();
}

void TilePalette::paintOverlay(QPainter& painter) {
    SheetCanvas::paintOverlay(painter);
    std::set<int> frames;
    for (const int number : brush_.pattern.numbers())
        frames.insert(TileCell::of(number).frame);
    paintChosen(painter, [&](int frame) {
        return brush_.terrain == noTerrain ? frames.contains(frame) : tileSet()[frame].belongsTo(brush_.terrain);
    });
}

void TilePalette::pointerPressed(const Pointer& pointer) {
    if (isReady() && content().contains(pointer.pixel))
        pick(cellAt(pointer.pixel), cellAt(pointer.pixel));
}

void TilePalette::pointerMoved(const Pointer& pointer) {
    if (isReady() && pointer.buttons.testFlag(Qt::LeftButton))
        pick(anchor_, cellAt(pointer.pixel));
}

void TilePalette::keyPressEvent(QKeyEvent* event) {
    const Point step = stepOfKey(event->key());
    if (isReady() && step != Point())
        pick(nearestCell(anchor_ + step), nearestCell(anchor_ + step));
    else
        SheetCanvas::keyPressEvent(event);
}

void TilePalette::showEvent(QShowEvent* event) {
    SheetCanvas::showEvent(event);
    refresh();
}

void TilePalette::refresh() {
    if (!isVisible())
        return;
    const SharedLayout layout = context_.layout();
    const std::vector<std::size_t> players = playersOf(context_.studio().selection().objects());
    layer_ = layout && players.size() == 1 && layout->isTileLayer(players.front()) ? std::optional(players.front())
                                                                                   : std::nullopt;
    const Item* item = layer_ ? layout->sprite(*layer_) : nullptr;
    const int frames = sheet().frameCount();
    const std::size_t terrains = tileSet().terrains.size();
    if (item)
        setSprite(context_.document().image(item->path).value_or(nullptr), layout->game().sprites[item->index]);
    else
        setSprite(nullptr, {});
    const bool isAnother = item && std::exchange(spritePath_, item->path) != item->path;
    if (isAnother || sheet().frameCount() != frames || tileSet().terrains.size() != terrains) {
        anchor_ = {};
        brush_.pattern = TileGrid::single(0);
        setTerrain(tileSet().terrains.empty() ? noTerrain : 1);
    }
    emit refreshed();
}

void TilePalette::pick(Point from, Point to) {
    anchor_ = from;
    setPattern(TileGrid::fromSheet(cellsBetween(from, to), sheet().columns()));
}

} // namespace footlight
