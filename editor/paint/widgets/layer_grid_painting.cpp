#include "editor/paint/widgets/layer_grid.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QScrollBar>

namespace footlight::paint {
namespace {

void paintIcon(QPainter& painter, const QRect& room, const char* name, const QColor& color) {
    QRect place(0, 0, 14, 14);
    place.moveCenter(room.center());
    icon(name, color).paint(&painter, place);
}

} // namespace

void LayerGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().base);
    for (int row = verticalScrollBar()->value() / rowHeight; row < std::ssize(rows_); ++row) {
        const int top = row * rowHeight - verticalScrollBar()->value();
        if (top >= viewport()->height())
            break;
        if (easel_.isSprite())
            paintCels(painter, rows_[row]);
        paintName(painter, rows_[row]);
        painter.fillRect(0, top + rowHeight - 1, viewport()->width(), 1, blend(theme().base, theme().border, 0.5));
    }
    if (draggedTo_)
        paintDrag(painter);
}

void LayerGrid::paintName(QPainter& painter, int index) const {
    const layers::Layer& layer = easel_.layerList()[index];
    const QRect name = rectOf(index, Part::Name);
    const bool isShown = !easel_.layers() || easel_.layers()->isShown(index);
    const QColor faint = blend(theme().base, theme().dimText, 0.45);
    if (std::ranges::binary_search(easel_.selectedLayers(), index))
        painter.fillRect(0, name.top(), namesEnd(), rowHeight, theme().selection);
    paintIcon(painter, rectOf(index, Part::Eye), layer.visible ? "eye" : "eye_off",
              isShown ? theme().text : theme().dimText);
    paintIcon(painter, rectOf(index, Part::Lock), layer.locked ? "lock" : "unlock",
              layer.locked ? theme().text : faint);
    if (layer.isGroup())
        paintIcon(painter, rectOf(index, Part::Fold), isFolded(layer) ? "chevron_right" : "chevron_down", theme().text);
    else if (layer.isReference || layer.kind == layers::Layer::Kind::Tilemap)
        paintIcon(painter, rectOf(index, Part::Fold), layer.isReference ? "onion" : "tile_grid", theme().dimText);
    QFont type = font();
    type.setBold(index == easel_.layer());
    type.setItalic(layer.isBackground || layer.isReference);
    painter.setFont(type);
    painter.setPen(isShown ? theme().text : theme().dimText);
    painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(toQt(layer.name), Qt::ElideRight, name.width() - 2));
}

void LayerGrid::paintCels(QPainter& painter, int index) const {
    const layers::Layer& layer = easel_.layerList()[index];
    const int first = horizontalScrollBar()->value() / columnWidth;
    const int end = std::min(easel_.sheet().frameCount(), first + viewport()->width() / columnWidth + 1);
    painter.save();
    painter.setClipRect(namesEnd(), 0, viewport()->width(), viewport()->height());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int frame = first; frame < end; ++frame) {
        const QRect cell = rectOf(index, Part::Cel, frame);
        if (isSelected({index, frame, Part::Cel}))
            painter.fillRect(cell, theme().selection);
        else if (frame == easel_.frame())
            painter.fillRect(cell, blend(theme().base, theme().selection, 0.35));
        if (frame == easel_.frame() && index == easel_.layer()) {
            painter.setPen(QPen(theme().accent, hasFocus() ? 2 : 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -1.5));
        }
        if (layer.isGroup())
            continue;
        const layers::SharedCel cel = layer.cels.at(frame);
        const bool isLinked = cel && layer.cels.isLinked(frame);
        const bool isDrawn = !easel_.layers() || (cel && !cel->bounds().empty());
        const QColor ink = isLinked ? theme().teal : isDrawn ? theme().text : blend(theme().base, theme().dimText, 0.6);
        const QPointF centre = QRectF(cell).center() - QPointF(0, 0.5);
        painter.setPen(QPen(ink, 3));
        for (const int side : {-1, 1}) {
            if (isLinked && layer.cels.at(frame + side) == cel)
                painter.drawLine(centre, centre + QPointF(side * (columnWidth / 2.0 - 1), 0));
        }
        painter.setPen(QPen(ink, 1));
        painter.setBrush(isDrawn ? ink : theme().base);
        painter.drawEllipse(centre, 3.5, 3.5);
    }
    painter.restore();
}

void LayerGrid::paintDrag(QPainter& painter) const {
    const Spot to = spotAt(*draggedTo_);
    painter.setPen(QPen(theme().accent, 2));
    painter.setBrush(Qt::NoBrush);
    if (drag_ == Drag::Layers) {
        QRect row = rectOf(to.layer, Part::Name);
        row.setRight(viewport()->width() - 2);
        const layers::Drop where = dropAt(*draggedTo_);
        if (where == layers::Drop::Inside)
            painter.drawRect(row);
        else if (where == layers::Drop::InFront)
            painter.drawLine(row.topLeft(), row.topRight());
        else
            painter.drawLine(row.bottomLeft(), row.bottomRight());
    } else if (drag_ == Drag::Cels) {
        const auto corner = [&](int layer, int frame) {
            return rectOf(layer, Part::Cel, frame)
                .translated((to.frame - pressed_.frame) * columnWidth,
                            (rowOf(to.layer) - rowOf(pressed_.layer)) * rowHeight);
        };
        painter.drawRect(corner(easel_.selectedLayers().back(), easel_.selectedFrames().front()) |
                         corner(easel_.selectedLayers().front(), easel_.selectedFrames().back()));
    }
}

} // namespace footlight::paint
