#include "editor/stage/tiles/tile_palette.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/ui/conversions.h"
#include "engine/image/sheet_colors.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QKeyEvent>
#include <QPainter>

namespace footlight {
namespace {

QImage keyedPicture(const Image& image, const Sheet& sheet) {
    Image keyed = image;
    if (keyed.indexed())
        keyed.palette = keyedPalette(image, sheet.transparent);
    return viewOf(keyed).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

TilePalette::TilePalette(StageContext& context, QWidget* parent) : PixelCanvas(parent), context_(context) {
    setAccessibleName(tr("Tile palette"));
    setToolTip(tr("Click a tile to paint with, or drag over several"));
    connect(&context, &StageContext::settled, this, &TilePalette::refresh);
}

void TilePalette::setBrush(TileGrid brush) {
    brush_ = std::move(brush);
    update();
}

void TilePalette::paintFrame(QPainter& painter, int frame) const {
    if (frame >= 0 && frame < sheet_.frameCount())
        painter.drawImage(QPoint(), picture_, toQt(sheet_.frameRect(frame)));
}

void TilePalette::paintPixels(QPainter& painter, Rect) {
    if (!isReady())
        return;
    paintChecker(painter, content());
    painter.drawImage(QPoint(), picture_);
}

void TilePalette::paintOverlay(QPainter& painter) {
    std::set<int> frames;
    for (int y = 0; y < brush_.bounds().height; ++y) {
        for (int x = 0; x < brush_.bounds().width; ++x)
            frames.insert(brush_.at({x, y}));
    }
    for (const int frame : frames) {
        if (frame < 0 || frame >= sheet_.frameCount())
            continue;
        // No tint, which would belie the tile's colours.
        const QRectF tile = toWidget(sheet_.frameRect(frame));
        painter.setPen(QPen(Qt::black, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(tile.adjusted(2, 2, -2, -2));
        painter.setPen(QPen(colorOf(ObjectKind::Player), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(tile.adjusted(1, 1, -1, -1));
    }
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
    if (!isReady() || step == Point()) {
        PixelCanvas::keyPressEvent(event);
        return;
    }
    const Point cell =
        cellAt({(anchor_.x + step.x) * sheet_.frameSize.width, (anchor_.y + step.y) * sheet_.frameSize.height});
    pick(cell, cell);
}

void TilePalette::showEvent(QShowEvent* event) {
    PixelCanvas::showEvent(event);
    refresh();
}

void TilePalette::refresh() {
    if (!isVisible())
        return;
    const SharedLayout layout = context_.layout();
    const std::vector<std::size_t> players = playersOf(context_.studio().selection().objects());
    layer_ = layout && players.size() == 1 && layout->isTileLayer(players.front()) ? std::optional(players.front())
                                                                                   : std::nullopt;
    const Sheet* frames = layer_ ? layout->sheet(*layer_) : nullptr;
    SharedImage image;
    if (frames && frames->frameCount() > 0)
        image = context_.document().image(layout->sprite(*layer_)->path).value_or(nullptr);
    const Sheet sheet = image ? *frames : Sheet();
    if (image != image_ || sheet != sheet_) {
        if (sheet.frameCount() != sheet_.frameCount()) {
            anchor_ = {};
            brush_ = TileGrid::single(0);
        }
        image_ = image;
        sheet_ = sheet;
        picture_ = image ? keyedPicture(*image, sheet) : QImage();
        setContent(Rect::at({}, sheet.imageSize));
        zoomToFit();
        update();
    }
    emit refreshed();
}

Point TilePalette::cellAt(Point pixel) const {
    return {std::clamp(pixel.x / sheet_.frameSize.width, 0, sheet_.columns() - 1),
            std::clamp(pixel.y / sheet_.frameSize.height, 0, sheet_.frameCount() / sheet_.columns() - 1)};
}

void TilePalette::pick(Point from, Point to) {
    anchor_ = from;
    setBrush(TileGrid::fromSheet(cellsBetween(from, to), sheet_.columns()));
}

} // namespace footlight
