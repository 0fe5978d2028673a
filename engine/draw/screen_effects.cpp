#include "engine/draw/screen_effects.h"

#include "engine/draw/dither.h"
#include "engine/draw/dye.h"

#include <cstring>

namespace footlight {
namespace {

/// Shows part of a picture of the screen's size, moved by an offset.
void paste(const Frame& picture, Rect part, Point offset, Compositor& compositor) {
    const Rect screen = compositor.screen();
    const Rect target = part.intersected(screen).moved(offset).intersected(screen);
    const std::span pixels = compositor.pixels();
    for (int y = target.y; y < target.bottom() && !target.empty(); ++y)
        std::copy_n(&picture.pixels()[(y - offset.y) * screen.width + target.x - offset.x], target.width,
                    &pixels[y * screen.width + target.x]);
}

/// A share of the screen's width or height, in a direction.
Point along(Direction direction, double share, Size size) {
    const int sign = direction == Direction::Left || direction == Direction::Up ? -1 : 1;
    if (direction == Direction::Left || direction == Direction::Right)
        return {sign * toPixel(size.width * share), 0};
    return {0, sign * toPixel(size.height * share)};
}

/// Blacks out all but a disc, which at a share of 1 reaches the farthest corner.
void closeIris(Point focus, double share, Compositor& compositor) {
    const Rect screen = compositor.screen();
    focus = {std::clamp(focus.x, 0, screen.width), std::clamp(focus.y, 0, screen.height)};
    const Vec2 farthest{1.0 * std::max(focus.x, screen.width - focus.x),
                        1.0 * std::max(focus.y, screen.height - focus.y)};
    const int radius = toPixel(share * (farthest.length() + 1));
    const Figure disc{Figure::Kind::Disc, {2 * radius, 2 * radius}};
    const Point corner = focus - Point{radius, radius};
    for (int y = 0; y < screen.height; ++y) {
        const Figure::Span open = disc.spansOf(y - corner.y)[0];
        compositor.fill(Rect::between(0, y, corner.x + open.begin, y + 1), Color{});
        compositor.fill(Rect::between(corner.x + open.end, y, screen.width, y + 1), Color{});
    }
}

void dissolve(const Frame& former, double share, Compositor& compositor) {
    const Size size = former.size();
    const std::span pixels = compositor.pixels();
    const int gone = toPixel(share * 64);
    for (int y = 0; y < size.height; ++y)
        for (int column = 0; column < 8; ++column)
            if (ditherRank({column, y}) >= gone)
                for (int x = column; x < size.width; x += 8)
                    pixels[y * size.width + x] = former.at({x, y});
}

} // namespace

void shiftScreen(Point offset, Compositor& compositor) {
    const auto [width, height] = compositor.screen().size();
    const std::span pixels = compositor.pixels();
    const int across = std::clamp(offset.x, 1 - width, width - 1);
    const int kept = width - std::abs(across);
    for (int step = 0; step < height; ++step) {
        // Each row is read before it is written over.
        const int y = offset.y > 0 ? height - 1 - step : step;
        Color* row = &pixels[y * width];
        const Color* source = &pixels[std::clamp(y - offset.y, 0, height - 1) * width];
        const Color edge = source[across > 0 ? 0 : width - 1];
        std::memmove(row + std::max(across, 0), source + std::max(-across, 0), kept * sizeof(Color));
        std::fill_n(row + (across > 0 ? 0 : kept), width - kept, edge);
    }
}

void drawTransition(const TransitionMoment& moment, const Frame& former, Compositor& compositor) {
    using Kind = TransitionStyle::Kind;
    const Rect screen = compositor.screen();
    const Direction direction = moment.style.direction;
    const double eased = moment.share * moment.share * (3 - 2 * moment.share);
    // A fade and an iris go by way of black.
    const bool showsFormer = moment.share < 0.5;
    const double open = std::fabs(2 * moment.share - 1);
    switch (moment.style.kind) {
    case Kind::None: break;
    case Kind::Fade:
    case Kind::Iris:
        if (showsFormer)
            paste(former, screen, {}, compositor);
        if (moment.style.kind == Kind::Fade)
            compositor.fill(screen, {0, 0, 0, toAlpha(1 - open)});
        else
            closeIris(showsFormer ? moment.formerFocus : moment.focus, open * (1 + open) / 2, compositor);
        break;
    case Kind::Wipe: paste(former, screen.moved(along(direction, eased, screen.size())), {}, compositor); break;
    case Kind::Dissolve: dissolve(former, moment.share, compositor); break;
    case Kind::Slide: {
        const Point moved = along(direction, eased, screen.size());
        shiftScreen(along(direction, 1, screen.size()) - moved, compositor);
        paste(former, screen, Point() - moved, compositor);
        break;
    }
    }
}

} // namespace footlight
