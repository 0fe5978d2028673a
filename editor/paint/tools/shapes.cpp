#include "editor/paint/tools/painting.h"

namespace footlight::paint {
namespace {

using Phase = Touch::Phase;

/// `shape(start, touch, brush)` is drawn afresh at each move.
template <typename Shape>
Drag beginShape(Easel& easel, const Toolbox& toolbox, const Touch& press, const Shape& shape) {
    auto begun = Painting::begin(easel, toolbox, press.well, toolbox.options.symmetry);
    if (!begun)
        return {};
    return [painting = *begun, start = press.pixel(), shape](const Touch& touch) mutable {
        painting.redraw(shape(start, touch, painting.brush));
    };
}

Drag beginBoxShape(Easel& easel, const Toolbox& toolbox, const Touch& press, Runs (*runsIn)(Rect, bool)) {
    return beginShape(easel, toolbox, press,
                      [runsIn, filled = toolbox.options.filled](Point start, const Touch& touch, const Runs& brush) {
                          const Point end =
                              touch.holds(Qt::ShiftModifier) ? squareCorner(start, touch.pixel()) : touch.pixel();
                          const Rect box =
                              spanning(touch.holds(Qt::ControlModifier) ? start - (end - start) : start, end);
                          return filled ? runsIn(box, true) : brushed(runsIn(box, false), brush);
                      });
}

Point endOfLine(Point start, const Touch& touch) {
    return touch.holds(Qt::ShiftModifier) ? snappedLineEnd(start, touch.pixel()) : touch.pixel();
}

Drag beginLine(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginShape(easel, toolbox, press, [](Point start, const Touch& touch, const Runs& brush) {
        return brushed(runsOf(linePoints(start, endOfLine(start, touch))), brush);
    });
}

Drag beginRectangle(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginBoxShape(easel, toolbox, press, rectangleRuns);
}

Drag beginEllipse(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginBoxShape(easel, toolbox, press, ellipseRuns);
}

/// The pointer places the end, then both control points, and then the second of them alone.
Drag beginCurve(Easel& easel, Toolbox& toolbox, const Touch& press) {
    auto begun = Painting::begin(easel, toolbox, press.well, toolbox.options.symmetry);
    if (!begun)
        return {};
    const Point start = press.pixel();
    return
        [painting = *begun, points = std::array{start, start, start, start}, placed = 0](const Touch& touch) mutable {
            if (placed == 0)
                points[2] = points[3] = endOfLine(points[0], touch);
            else
                std::fill(points.begin() + placed, points.end() - 1, touch.pixel());
            painting.redraw(
                brushed(runsOf(placed == 0 ? linePoints(points[0], points[3]) : curvePoints(points)), painting.brush));
            if (touch.phase == Phase::Release && points[3] != points[0] && ++placed == 3)
                painting.easel.finishGesture();
        };
}

/// A click on the first corner or on the last one closes it.
Drag beginPolygon(Easel& easel, Toolbox& toolbox, const Touch& press) {
    auto begun = Painting::begin(easel, toolbox, press.well, toolbox.options.symmetry);
    if (!begun)
        return {};
    return [painting = *begun, corners = std::vector{press.pixel()},
            filled = toolbox.options.filled](const Touch& touch) mutable {
        const Point next = endOfLine(corners.back(), touch);
        const bool isOld = next == corners.back() || next == corners.front();
        std::vector<Point> shown = corners;
        if (!isOld && touch.phase != Phase::Enter)
            shown.push_back(next);
        Runs edges;
        for (std::size_t i = 0; i < shown.size(); ++i)
            std::ranges::copy(runsOf(linePoints(shown[i], shown[(i + 1) % shown.size()])), std::back_inserter(edges));
        painting.redraw(filled ? polygonRuns(shown) : brushed(edges, painting.brush));
        if (touch.phase == Phase::Release && isOld && corners.size() > 1)
            painting.easel.finishGesture();
        else if (touch.phase == Phase::Release)
            corners = std::move(shown);
    };
}

Drag beginText(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const Runs letters = textShape(easel, toolbox.options.lettering);
    if (letters.empty()) {
        easel.showError(Toolbox::tr("First type the text, in the bar above the canvas."));
        return {};
    }
    return beginShape(easel, toolbox, press,
                      [letters](Point, const Touch& touch, const Runs&) { return moved(letters, touch.pixel()); });
}

} // namespace

std::vector<Tool> shapeTools() {
    using enum Tool::Trait;
    constexpr int stroked = Brush | Dithers | Shades;
    return {
        {"line", "Line"_msg, "line", "L", "Shift keeps to even slopes."_msg, stroked, beginLine},
        {"curve", "Curve"_msg, "curve", "Shift+L", "Drag from end to end, then click twice to bend it."_msg,
         stroked | ManyClicks, beginCurve},
        {"rectangle", "Rectangle"_msg, "rectangle", "U", "Shift makes a square. Ctrl draws from the centre."_msg,
         stroked | Filled, beginRectangle},
        {"ellipse", "Ellipse"_msg, "ellipse", "Shift+U", "Shift makes a circle. Ctrl draws from the centre."_msg,
         stroked | Filled, beginEllipse},
        {"polygon", "Polygon"_msg, "polygon", "Shift+D",
         "Click each corner. Click the first or the last again, or press Enter, to end."_msg,
         stroked | Filled | ManyClicks, beginPolygon},
        {"text", "Text"_msg, "text", "T", "Type in the bar above, then click where the text is to stand."_msg, Writes,
         beginText},
    };
}

} // namespace footlight::paint
