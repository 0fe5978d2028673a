#include "editor/paint/widgets/overlays.h"

#include "editor/paint/tools/handles.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/pixel_canvas.h"

namespace footlight::paint {
namespace {

/// Lines any closer would hide the picture.
constexpr double smallestCell = 4;

Vec2 at(int x, int y) {
    return {1.0 * x, 1.0 * y};
}

/// Stripes that stand still on the screen, so that a partial repaint joins up.
QBrush ants() {
    constexpr int side = 8;
    QImage stripes(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            stripes.setPixelColor(x, y, (x + y) % side < side / 2 ? Qt::black : Qt::white);
    return stripes;
}

} // namespace

Overlays::Overlays(QPainter& painter, const PixelCanvas& canvas, Rect exposed)
    : painter_(painter), canvas_(canvas),
      exposed_{exposed.x - 1, exposed.y - 1, exposed.width + 2, exposed.height + 2} {
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

QLineF Overlays::line(Vec2 from, Vec2 to) const {
    return {canvas_.toWidget(from), canvas_.toWidget(to)};
}

void Overlays::grid(Rect bounds, Size cell, const QColor& color) {
    const Rect part = bounds.intersected(exposed_);
    if (part.empty() || std::min(cell.width, cell.height) * canvas_.pixelSide() < smallestCell)
        return;
    QList<QLineF> lines;
    for (int x = part.x / cell.width * cell.width; x < part.right(); x += cell.width)
        lines << line(at(x, part.y), at(x, part.bottom()));
    for (int y = part.y / cell.height * cell.height; y < part.bottom(); y += cell.height)
        lines << line(at(part.x, y), at(part.right(), y));
    painter_.setPen(QPen(color, 0));
    painter_.drawLines(lines);
}

void Overlays::pixelGrid(Rect bounds) {
    grid(bounds, {1, 1}, QColor(128, 128, 128, 90));
}

void Overlays::frames(const Sheet& sheet, int current) {
    grid(Rect::at({}, sheet.imageSize), sheet.frameSize, theme().dimText);
    painter_.setPen(QPen(theme().accent, 0));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(canvas_.toWidget(sheet.frameRect(current)));
}

void Overlays::edge(Rect bounds, Symmetry symmetry) {
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(symmetry.wraps ? theme().dimText : theme().border, 0));
    painter_.drawRect(canvas_.toWidget(bounds).adjusted(-1, -1, 0, 0));
    const Box box = Box::of(bounds).grown(handleSide / canvas_.pixelSide());
    painter_.setPen(QPen(theme().teal, 0));
    if (symmetry.mirrorX)
        painter_.drawLine(line({box.centre().x, box.top}, {box.centre().x, box.bottom}));
    if (symmetry.mirrorY)
        painter_.drawLine(line({box.left, box.centre().y}, {box.right, box.centre().y}));
}

void Overlays::geometry(Point origin, Rect box, bool round, bool withHandles) {
    QColor tint = theme().green;
    painter_.setPen(QPen(tint, 0));
    tint.setAlpha(withHandles ? 50 : 20);
    painter_.setBrush(tint);
    const QRectF rect = canvas_.toWidget(box);
    const double radius = round ? std::min(rect.width(), rect.height()) / 2 : 0;
    if (!box.empty())
        painter_.drawRoundedRect(rect, radius, radius);
    if (withHandles && !box.empty())
        handles(box, false);

    const QPointF centre = canvas_.toWidget(at(origin.x, origin.y));
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(theme().orange, 1.5)}) {
        painter_.setPen(pen);
        painter_.drawEllipse(centre, 5, 5);
        for (const QPointF arm : {QPointF(10, 0), QPointF(0, 10)})
            painter_.drawLine(centre - arm, centre + arm);
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void Overlays::outline(const Mask& mask, bool dashed, Point shift) {
    // When zoomed out, one pixel stands for each `step` of them.
    const int step = std::max(1, static_cast<int>(std::lround(1 / canvas_.zoom())));
    const Rect bounds = mask.bounds().moved(shift);
    const Rect part = Rect::at(bounds.corner(), {bounds.width + step, bounds.height + step}).intersected(exposed_);
    const Point first{part.x - (part.x - bounds.x) % step, part.y - (part.y - bounds.y) % step};
    QList<QLineF> lines;
    for (int y = first.y; y < part.bottom(); y += step)
        for (int x = first.x; x < part.right(); x += step) {
            const bool inside = mask.contains(Point{x, y} - shift);
            if (inside != mask.contains(Point{x - step, y} - shift))
                lines << line(at(x, y), at(x, y + step));
            if (inside != mask.contains(Point{x, y - step} - shift))
                lines << line(at(x, y), at(x + step, y));
        }
    painter_.setPen(QPen(dashed ? ants() : QBrush(QColor(160, 160, 160)), 0));
    painter_.drawLines(lines);
}

void Overlays::handles(Rect box, bool withTurn) {
    const auto rectOf = [&](Point handle) {
        QRectF rect(0, 0, handleSide - 2, handleSide - 2);
        rect.moveCenter(canvas_.toWidget(handleCentre(box, handle, handleSide / canvas_.pixelSide())));
        return rect;
    };
    painter_.setPen(QPen(Qt::black, 0));
    painter_.setBrush(theme().accent);
    for (const Point handle : sizeHandles)
        painter_.drawRect(rectOf(handle));
    if (withTurn) {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.drawEllipse(rectOf(turnHandle).adjusted(-1, -1, 2, 2));
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }
}

} // namespace footlight::paint
