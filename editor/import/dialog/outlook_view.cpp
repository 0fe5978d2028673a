#include "editor/import/dialog/outlook_view.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

namespace footlight::importing {
namespace {

// In widget pixels.
constexpr double smallestOutlinedCell = 4;
constexpr double smallestNumberedCell = 30;

} // namespace

OutlookView::OutlookView(QWidget* parent) : PixelCanvas(parent) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(420, 280);
}

void OutlookView::setOutlook(Outlook outlook) {
    outlook_ = std::move(outlook);
    setToolCursor(outlook_.source.size.empty() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (const Rect area = fromQt(outlook_.picture.rect()); area != content()) {
        setContent(area);
        zoomToFit();
    }
    update();
}

void OutlookView::paintPixels(QPainter& painter, Rect exposed) {
    const Rect area = exposed.intersected(content());
    if (area.empty())
        return;
    if (!outlook_.source.size.empty())
        paintChecker(painter, area);
    painter.drawImage(toQt(area), outlook_.picture, toQt(area));
}

void OutlookView::paintOverlay(QPainter& painter) {
    const Grid& grid = outlook_.grid;
    const Size count = grid.countIn(content().size());
    const double side = pixelSide() * std::min(grid.cell.width, grid.cell.height);
    if (count.empty() || grid.cell == content().size() || side < smallestOutlinedCell)
        return;
    const QColor shade(0, 0, 0, 150);
    const Rect whole = content();
    const Rect used = grid.cellAt(0, 0).united(grid.cellAt(count.width - 1, count.height - 1));
    for (const Rect rim :
         {Rect::between(0, 0, whole.width, used.y), Rect::between(0, used.bottom(), whole.width, whole.height),
          Rect::between(0, used.y, used.x, used.bottom()),
          Rect::between(used.right(), used.y, whole.width, used.bottom())})
        painter.fillRect(toWidget(rim), shade);

    const Size pitch{grid.cell.width + grid.spacing.x, grid.cell.height + grid.spacing.y};
    const Rect seen = visiblePixels().intersected(used).moved(Point{} - grid.margin);
    for (int row = seen.y / pitch.height; !seen.empty() && row * pitch.height < seen.bottom(); ++row) {
        for (int column = seen.x / pitch.width; column * pitch.width < seen.right(); ++column) {
            const Rect cell = grid.cellAt(column, row);
            painter.fillRect(toWidget(Rect{cell.right(), cell.y, grid.spacing.x, cell.height}.intersected(used)),
                             shade);
            painter.fillRect(toWidget(Rect{cell.x, cell.bottom(), pitch.width, grid.spacing.y}.intersected(used)),
                             shade);
            const QRectF shown = toWidget(cell);
            painter.setPen(theme().accent);
            painter.drawRect(shown);
            const int frame = row * count.width + column;
            if (side < smallestNumberedCell || frame >= outlook_.frames)
                continue;
            const QString number = QString::number(frame);
            const QRectF tag(shown.topLeft(),
                             QSizeF(fontMetrics().horizontalAdvance(number) + 4, fontMetrics().ascent() + 1));
            painter.fillRect(tag, theme().accent);
            painter.setPen(theme().onAccent);
            painter.drawText(tag, Qt::AlignCenter, number);
        }
    }
}

void OutlookView::pointerPressed(const Pointer& pointer) {
    const Image& source = outlook_.source;
    if (pointer.button != Qt::LeftButton || !Rect::at({}, source.size).contains(pointer.pixel))
        return;
    const Color color = source.colorAt(pointer.pixel);
    if (color.a == 0)
        return;
    const bool byIndex = source.indexed() && outlook_.byIndex;
    emit keyPicked(byIndex ? ColorKey(int{source.pixels[source.offsetOf(pointer.pixel)]})
                           : Color::fromRgb(color.rgb()));
}

} // namespace footlight::importing
