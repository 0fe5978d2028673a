#include "engine/image/figure.h"

namespace footlight {
namespace {

using Span = Figure::Span;

/// The pixels whose centres lie in the ellipse that fills a rectangle.
Span ellipseRow(Rect rect, int row) {
    if (rect.empty() || row < rect.y || row >= rect.bottom())
        return {};
    // Slightly less than the true ellipse, which leaves lone pixels at the poles and makes three by three a square.
    const double down = (row - rect.y + 0.5 - rect.height / 2.0) / (rect.height / 2.0 - 0.1);
    const double half = (rect.width / 2.0 - 0.1) * std::sqrt(1 - down * down);
    const int inset = std::clamp(toPixel(rect.width / 2.0 - half + 0.5), 0, (rect.width - 1) / 2);
    return {rect.x + inset, rect.right() - inset};
}

/// What an outline leaves of a row of an ellipse. It lies within the rows that are `thickness` above and below, or
/// the outline would break where it is nearly level.
Span hollowOfEllipse(Rect rect, int row, int thickness) {
    // The thinnest outline is only the pixels that touch the outside, as an artist would draw it.
    const int inset = thickness == 1 ? 0 : thickness;
    const Span inner = ellipseRow(Rect::between(inset, inset, rect.width - inset, rect.height - inset), row);
    const Span above = ellipseRow(rect, row - thickness);
    const Span below = ellipseRow(rect, row + thickness);
    return {std::max({inner.begin, above.begin, below.begin}), std::min({inner.end, above.end, below.end})};
}

/// A square pen goes from the top left of the bounds to their bottom right.
Span lineRow(Size bounds, int row, int pen) {
    const std::int64_t across = bounds.width - pen + 1;
    const std::int64_t down = bounds.height - pen + 1;
    const std::int64_t first = std::max(0, row - pen + 1);
    const std::int64_t last = std::min<std::int64_t>(row, down - 1);
    const auto startOf = [&](std::int64_t step) {
        return static_cast<int>(across >= down ? (2 * step * across + down) / (2 * down)
                                               : (2 * step + 1) * across / (2 * down));
    };
    return {startOf(first), (across >= down ? startOf(last + 1) - 1 : startOf(last)) + pen};
}

} // namespace

Rect Figure::bounds() const {
    if (kind != Kind::Line || size == Size())
        return Rect::at({}, size);
    const int pen = std::max(1, thickness);
    return {0, 0, std::max(size.width, pen), std::max(size.height, pen)};
}

std::array<Span, 2> Figure::spansOf(int row) const {
    const Rect whole = bounds();
    if (whole.empty() || row < 0 || row >= whole.height)
        return {};
    if (kind == Kind::Line)
        return {lineRow(whole.size(), row, std::max(1, thickness)), Span()};
    const Span outer = kind == Kind::Disc ? ellipseRow(whole, row) : Span{0, whole.width};
    if (thickness == 0 || row < thickness || row >= whole.height - thickness)
        return {outer, Span()};
    const Span hollow =
        kind == Kind::Disc ? hollowOfEllipse(whole, row, thickness) : Span{thickness, whole.width - thickness};
    const Span inner{std::max(hollow.begin, outer.begin + 1), std::min(hollow.end, outer.end - 1)};
    if (inner.begin >= inner.end)
        return {outer, Span()};
    return {Span{outer.begin, inner.begin}, Span{inner.end, outer.end}};
}

bool Figure::covers(Point pixel) const {
    return std::ranges::any_of(spansOf(pixel.y),
                               [&](Span span) { return pixel.x >= span.begin && pixel.x < span.end; });
}

} // namespace footlight
