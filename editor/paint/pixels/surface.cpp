#include "editor/paint/pixels/surface.h"

#include "engine/image/pixels.h"

namespace footlight::paint {

std::span<const NamedPattern> patterns() {
    static constexpr auto all = std::to_array<NamedPattern>({
        {"Solid"_msg, {0xFFFF}},
        {"Dense"_msg, {0xF7FD}},
        {"Three quarters"_msg, {0xF5F5}},
        {"Half"_msg, {0xA5A5}},
        {"Quarter"_msg, {0xA0A0}},
        {"Sparse"_msg, {0x8020}},
        {"Rows"_msg, {0xF0F0}},
        {"Columns"_msg, {0xAAAA}},
        {"Diagonals"_msg, {0x1248}},
    });
    return all;
}

std::vector<Point> mirrorsOf(Point p, Size frame, Symmetry symmetry) {
    const Point opposite = Point{frame.width - 1, frame.height - 1} - p;
    std::vector<Point> points;
    if (symmetry.mirrorX)
        points.push_back({opposite.x, p.y});
    if (symmetry.mirrorY)
        points.push_back({p.x, opposite.y});
    if (symmetry.mirrorX && symmetry.mirrorY)
        points.push_back(opposite);
    return points;
}

Surface::Surface(Image& image, Rect area, SharedMask mask, Symmetry symmetry)
    : image_(image), area_(area), mask_(std::move(mask)), symmetry_(symmetry) {}

template <typename Visit>
void Surface::forEachCopy(Run run, Visit visit) const {
    const int width = area_.width;
    const int height = area_.height;
    const auto mirror = [&](Run part) {
        const Rect row = part.rect().intersected({0, 0, width, height});
        if (row.empty())
            return;
        for (int copyY = 0; copyY <= int{symmetry_.mirrorY}; ++copyY)
            for (int copyX = 0; copyX <= int{symmetry_.mirrorX}; ++copyX)
                visit(Rect{copyX ? width - row.right() : row.x, copyY ? height - row.bottom() : row.y, row.width, 1});
    };
    if (!symmetry_.wraps) {
        mirror(run);
        return;
    }
    const Point start = wrapped({run.left, run.y}, area_.size());
    const int end = start.x + run.right - run.left;
    mirror({start.y, start.x, end});
    mirror({start.y, 0, end - width});
}

void Surface::paint(const Runs& runs, const Ink& ink) {
    Runs parts;
    for (const Run& run : runs)
        forEachCopy(run, [&](Rect row) {
            touch(row.moved(area_.corner()));
            parts.clear();
            if (mask_ || !ink.pattern.solid())
                appendRunsWhere(parts, row,
                                [&](Point p) { return ink.pattern.covers(p) && (!mask_ || mask_->contains(p)); });
            else
                parts.push_back({row.y, row.x, row.right()});
            for (const Run& part : parts) {
                if (ink.shading)
                    shade(part.rect().moved(area_.corner()), *ink.shading);
                else
                    fillRect(image_, part.rect().moved(area_.corner()), ink.pixel);
            }
        });
}

void Surface::shade(Rect pixels, const Shading& shading) {
    for (Point p = pixels.corner(); p.x < pixels.right(); ++p.x) {
        if (const auto found = shading.next.find(pixelAt(*shading.original, p)); found != shading.next.end())
            setPixel(image_, p, found->second);
    }
}

void Surface::paint(const Runs& runs, const Gradient& gradient) {
    const Vec2 way{1.0 * (gradient.to.x - gradient.from.x), 1.0 * (gradient.to.y - gradient.from.y)};
    const int last = std::ssize(gradient.stops) - 1;
    const Vec2 slope = way * (last * ditherLevels / (way.x * way.x + way.y * way.y));
    for (const Run& run : runs)
        forEachCopy(run, [&](Rect row) {
            touch(row.moved(area_.corner()));
            const double levelOfRow = (row.y - gradient.from.y) * slope.y - gradient.from.x * slope.x;
            for (Point p = row.corner(); p.x < row.right(); ++p.x)
                if (!mask_ || mask_->contains(p))
                    setPixel(
                        image_, p + area_.corner(),
                        gradient.stops[static_cast<int>(std::clamp<double>(
                            (levelOfRow + p.x * slope.x - ditherLevelAt(p) - 0.5001) / ditherLevels + 1, 0, last))]);
        });
    image_.hasAlpha |= std::ranges::any_of(gradient.stops, [&](Pixel stop) { return colorOf(image_, stop).a < 255; });
}

Surface::Backup Surface::under(Point p) const {
    Backup backup;
    forEachCopy({p.y, p.x, p.x + 1}, [&](Rect copy) {
        const Point at = copy.corner() + area_.corner();
        backup.emplace_back(at, image_.indexed() ? pixelAt(image_, at) : pixelOf(image_.colorAt(at)));
    });
    return backup;
}

void Surface::restore(const Backup& backup) {
    for (const auto& [at, pixel] : backup) {
        setPixel(image_, at, pixel);
        touch(Rect::at(at, {1, 1}));
    }
}

void Surface::revert(const Image& original) {
    copyPixels(original, painted_, image_, painted_.corner());
    dirty_ = dirty_.united(std::exchange(painted_, {}));
}

Rect Surface::takeDirty() {
    return std::exchange(dirty_, {});
}

void Surface::touch(Rect pixels) {
    dirty_ = dirty_.united(pixels);
    painted_ = painted_.united(pixels);
}

Freehand::Freehand(Runs brush, Ink ink, bool pixelPerfect)
    : brush_(std::move(brush)), ink_(std::move(ink)), pixelPerfect_(pixelPerfect && brush_.size() == 1) {}

void Freehand::moveTo(Surface& surface, Point to) {
    const std::vector<Point> points = linePoints(tip_.value_or(to), to);
    if (!pixelPerfect_) {
        surface.paint(brushed(runsOf(points), brush_), ink_);
        tip_ = to;
        return;
    }
    for (const Point p : points) {
        if (p == tip_)
            continue;
        if (beforeTip_ && makesCorner(*beforeTip_, *tip_, p))
            surface.restore(underTip_);
        else
            beforeTip_ = tip_;
        tip_ = p;
        underTip_ = surface.under(p);
        surface.paint({{p.y, p.x, p.x + 1}}, ink_);
    }
}

} // namespace footlight::paint
