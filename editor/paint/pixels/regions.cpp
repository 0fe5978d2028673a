#include "editor/paint/pixels/regions.h"

namespace footlight::paint {
namespace {

/// Where the pixels that are like the one at `p` end, but no further right than `limit`.
int endOfRun(const Image& image, Point p, int limit) {
    // A stretch is all alike if it equals itself moved by one pixel.
    constexpr int stretch = 32;
    const int step = image.bytesPerPixel();
    const Pixel pixel = pixelAt(image, p);
    for (const std::uint8_t* bytes = &image.pixels[image.offsetOf(p)];
         p.x + stretch < limit && std::memcmp(bytes, bytes + step, stretch * step) == 0; bytes += stretch * step)
        p.x += stretch;
    while (p.x < limit && pixelAt(image, p) == pixel)
        ++p.x;
    return p.x;
}

Runs rowOfPixel(const Image& image, Rect area, int y, Pixel pixel) {
    Runs runs;
    for (Point p{area.x, area.y + y}; p.x < area.right(); ++p.x)
        if (pixelAt(image, p) == pixel) {
            const int end = endOfRun(image, p, area.right());
            runs.push_back({y, p.x - area.x, end - area.x});
            p.x = end;
        }
    return runs;
}

} // namespace

Runs connectedRuns(const Image& image, Rect area, Point seed, bool wraps) {
    if (!Rect::at({}, area.size()).contains(seed))
        return {};
    const Pixel pixel = pixelAt(image, seed + area.corner());
    struct Row {
        Runs runs;
        std::vector<bool> reached;
    };
    std::vector<std::optional<Row>> rows(area.height);
    Runs found;
    const auto reach = [&](Run touching) {
        if (wraps)
            touching.y = wrapped({0, touching.y}, area.size()).y;
        if (touching.y < 0 || touching.y >= area.height)
            return;
        std::optional<Row>& row = rows[touching.y];
        if (!row) {
            row = Row{rowOfPixel(image, area, touching.y, pixel), {}};
            row->reached.resize(row->runs.size());
        }
        std::size_t i = std::ranges::upper_bound(row->runs, touching.left, {}, &Run::right) - row->runs.begin();
        for (; i < row->runs.size() && row->runs[i].left < touching.right; ++i)
            if (!row->reached[i]) {
                row->reached[i] = true;
                found.push_back(row->runs[i]);
            }
    };
    reach({seed.y, seed.x, seed.x + 1});
    for (std::size_t next = 0; next < found.size();) {
        const Run run = found[next++];
        reach({run.y - 1, run.left, run.right});
        reach({run.y + 1, run.left, run.right});
        if (wraps && run.left == 0)
            reach({run.y, area.width - 1, area.width});
        if (wraps && run.right == area.width)
            reach({run.y, 0, 1});
    }
    return found;
}

Runs runsOfPixel(const Image& image, Rect area, Pixel pixel) {
    Runs runs;
    for (int y = 0; y < area.height; ++y)
        std::ranges::copy(rowOfPixel(image, area, y, pixel), std::back_inserter(runs));
    return runs;
}

Runs outlineRuns(const Image& image, Rect area, Pixel empty) {
    const Rect all = Rect::at({}, area.size());
    const auto drawn = [&](Point p) { return all.contains(p) && pixelAt(image, p + area.corner()) != empty; };
    Runs runs;
    for (const Run& run : runsOfPixel(image, area, empty))
        appendRunsWhere(runs, run.rect(), [&](Point p) {
            return drawn({p.x - 1, p.y}) || drawn({p.x + 1, p.y}) || drawn({p.x, p.y - 1}) || drawn({p.x, p.y + 1});
        });
    return runs;
}

Rect drawnBounds(const Image& image, Rect area, Pixel empty) {
    Rect bounds;
    for (int y = 0; y < area.height; ++y) {
        const Runs gaps = rowOfPixel(image, area, y, empty);
        const int left = !gaps.empty() && gaps.front().left == 0 ? gaps.front().right : 0;
        const int right = !gaps.empty() && gaps.back().right == area.width ? gaps.back().left : area.width;
        bounds = bounds.united(Run{y, left, right}.rect());
    }
    return bounds.empty() ? Rect() : bounds;
}

} // namespace footlight::paint
