#include "editor/stage/tiles/sheet_canvas.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/ui/conversions.h"
#include "engine/image/sheet_colors.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>

namespace footlight {

void SheetCanvas::setSprite(SharedImage image, SpriteInfo sprite) {
    if (!image || sprite.sheet.frameCount() == 0) {
        image = nullptr;
        sprite = {};
    }
    const bool isCutAnew = sprite.sheet.frameSize != sheet().frameSize || sprite.sheet.imageSize != sheet().imageSize;
    if (image != image_ || sprite.sheet != sheet())
        picture_ =
            image ? viewOf(keyed(*image, sprite.sheet.transparent)).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                  : QImage();
    image_ = std::move(image);
    sprite_ = std::move(sprite);
    if (isCutAnew) {
        chooseBands();
        zoomToFit();
    }
    update();
}

void SheetCanvas::paintTile(QPainter& painter, TileCell tile) const {
    if (tile.frame < 0 || tile.frame >= sheet().frameCount())
        return;
    const Size size = sheet().frameSize;
    const auto placed = [&](int x, int y) {
        return toQt(tile.orientation.fitting(size).applied(Rect{x, y, 0, 0}, size).corner());
    };
    const QPointF corner = placed(0, 0);
    const QPointF across = placed(1, 0) - corner;
    const QPointF down = placed(0, 1) - corner;
    painter.save();
    painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()}, true);
    painter.drawImage(QPoint(), picture_, toQt(sheet().frameRect(tile.frame)));
    painter.restore();
}

QIcon SheetCanvas::iconOf(int frame) const {
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    if (frame >= 0 && frame < sheet().frameCount())
        QPainter(&picture).drawImage(picture.rect(), picture_, toQt(sheet().frameRect(frame)));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

Rect SheetCanvas::rectOf(int frame) const {
    const Point cell = cellOf(frame);
    const Size size = sheet().frameSize;
    return Rect::at({cell.y / rowsInBand_ * bandWidth() + cell.x * size.width, cell.y % rowsInBand_ * size.height},
                    size);
}

Rect SheetCanvas::allCells() const {
    return isReady() ? Rect{0, 0, sheet().columns(), sheet().frameCount() / sheet().columns()} : Rect();
}

Point SheetCanvas::cellAt(Point pixel) const {
    const Size size = sheet().frameSize;
    const int band = std::clamp(pixel.x, 0, content().width - 1) / bandWidth();
    return nearestCell({(pixel.x - band * bandWidth()) / size.width,
                        band * rowsInBand_ + std::clamp(pixel.y / size.height, 0, rowsInBand_ - 1)});
}

Point SheetCanvas::nearestCell(Point cell) const {
    return {std::clamp(cell.x, 0, allCells().width - 1), std::clamp(cell.y, 0, allCells().height - 1)};
}

std::vector<int> SheetCanvas::visibleFrames() const {
    // Smaller ones could show no mark, and there may be millions of them.
    constexpr double smallest = 5;
    std::vector<int> frames;
    const Rect view = visiblePixels();
    if (!isReady() || std::min(sheet().frameSize.width, sheet().frameSize.height) * pixelSide() < smallest)
        return frames;
    const int first = frameOf(cellAt(view.corner()));
    for (int frame = first; frame <= frameOf(cellAt({view.right(), view.bottom()})); ++frame) {
        if (!rectOf(frame).intersected(view).empty())
            frames.push_back(frame);
    }
    return frames;
}

void SheetCanvas::paintChosen(QPainter& painter, const std::function<bool(int)>& isChosen) const {
    // No tint, which would belie the tiles' colours.
    QRegion region;
    for (const int frame : visibleFrames()) {
        if (isChosen(frame))
            region += toWidget(rectOf(frame)).toRect();
    }
    QPainterPath outline;
    outline.addRegion(region);
    outline = outline.simplified();
    painter.strokePath(outline, QPen(Qt::black, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline, QPen(colorOf(ObjectKind::Player), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

void SheetCanvas::paintPixels(QPainter& painter, Rect) {
    const Size size = sheet().frameSize;
    for (int row = 0; row < allCells().height; row += rowsInBand_) {
        const Size band{allCells().width * size.width, std::min(rowsInBand_, allCells().height - row) * size.height};
        const Point corner = rectOf(frameOf({0, row})).corner();
        paintChecker(painter, Rect::at(corner, band));
        painter.drawImage(toQt(corner), picture_, toQt(Rect::at({0, row * size.height}, band)));
    }
}

void SheetCanvas::paintOverlay(QPainter& painter) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
    for (const int frame : visibleFrames())
        painter.drawRect(toWidget(rectOf(frame)).toRect());
}

void SheetCanvas::resizeEvent(QResizeEvent* event) {
    chooseBands();
    PixelCanvas::resizeEvent(event);
}

int SheetCanvas::bandWidth() const {
    return (2 * sheet().columns() + 1) * sheet().frameSize.width / 2;
}

Size SheetCanvas::sizeWith(int rowsInBand) const {
    const int bands = (allCells().height + rowsInBand - 1) / rowsInBand;
    return {(bands - 1) * bandWidth() + sheet().columns() * sheet().frameSize.width,
            rowsInBand * sheet().frameSize.height};
}

void SheetCanvas::chooseBands() {
    // Bands part tiles that belong together, so it takes the fewest that make the tiles large enough to point at.
    constexpr double largeEnough = 28;
    constexpr int margin = 8;
    rowsInBand_ = std::max(1, allCells().height);
    double best = 0;
    for (int rows = allCells().height; rows > 0 && best * sheet().frameSize.height < largeEnough; --rows) {
        const Size size = sizeWith(rows);
        const double room = std::min(1.0 * (width() - margin) / size.width, 1.0 * (height() - margin) / size.height);
        if (const double zoom = room >= 1 ? std::floor(room) : std::exp2(std::floor(std::log2(room))); zoom > best) {
            best = zoom;
            rowsInBand_ = rows;
        }
    }
    // Bands of equal length.
    if (const int rows = allCells().height; rows > 0) {
        const int bands = (rows + rowsInBand_ - 1) / rowsInBand_;
        rowsInBand_ = (rows + bands - 1) / bands;
    }
    if (const Rect wanted = isReady() ? Rect::at({}, sizeWith(rowsInBand_)) : Rect(); wanted != content())
        setContent(wanted);
}

} // namespace footlight
