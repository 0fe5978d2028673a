#include "editor/import/frame_matching.h"

#include "editor/import/assembly.h"
#include "engine/image/pixels.h"

#include <QHash>
#include <map>

namespace footlight::importing {
namespace {

/// One number for each frame's colours, whatever their indices; 0 if it is blank.
std::vector<std::size_t> looksOf(const Image& image, const Sheet& sheet) {
    const Image shown = keyed(image, sheet.transparent);
    std::vector<std::size_t> looks;
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        const Rect area = sheet.frameRect(frame);
        std::size_t look = 0;
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                if (const Color color = shown.colorAt(area.corner() + Point{x, y}); color.a > 0)
                    look = qHashMulti(look, x, y, color.rgb(), color.a);
            }
        }
        looks.push_back(look);
    }
    return looks;
}

/// The looks that only one frame has.
std::map<std::size_t, int> uniqueAmong(const std::vector<std::size_t>& looks) {
    std::map<std::size_t, int> frames;
    for (int frame = 0; frame < std::ssize(looks); ++frame) {
        if (const auto [entry, isNew] = frames.try_emplace(looks[frame], frame); !isNew)
            entry->second = blankFrame;
    }
    std::erase_if(frames, [](const auto& entry) { return entry.first == 0 || entry.second == blankFrame; });
    return frames;
}

/// Frames move either by columns and rows, or along the list of them.
struct Movement {
    const Sheet* from;
    const Sheet* to;
    bool alongList;

    Point placeOf(const Sheet& sheet, int frame) const {
        return alongList ? Point{frame, 0} : Point{frame % sheet.columns(), frame / sheet.columns()};
    }
    Point between(int old, int now) const { return placeOf(*to, now) - placeOf(*from, old); }
    int moved(int old, Point by) const {
        const int columns = alongList ? to->frameCount() : to->columns();
        const Point place = placeOf(*from, old) + by;
        const bool isInside = Rect(0, 0, columns, to->frameCount() / columns).contains(place);
        return isInside ? place.y * columns + place.x : blankFrame;
    }
    std::size_t countWays(const std::map<int, int>& found) const {
        std::set<std::pair<int, int>> ways;
        for (const auto& [old, now] : found)
            ways.emplace(between(old, now).x, between(old, now).y);
        return ways.size();
    }
};

/// The entry whose frame is closest to this one. There must be one.
std::pair<int, int> nearestTo(const std::map<int, int>& found, int frame) {
    const auto next = found.lower_bound(frame);
    if (next == found.begin())
        return *next;
    const auto previous = std::prev(next);
    return next != found.end() && next->first - frame < frame - previous->first ? *next : *previous;
}

} // namespace

FrameMatch matchFrames(const Image& before, const Sheet& from, const Image& after, const Sheet& to, bool isJoined) {
    const std::vector<std::size_t> oldLooks = looksOf(before, from);
    const std::vector<std::size_t> newLooks = looksOf(after, to);
    const std::map<std::size_t, int> newFrames = uniqueAmong(newLooks);
    std::map<int, int> found;
    FrameMatch match{FrameOrder(newLooks.size(), blankFrame)};
    for (const auto& [look, old] : uniqueAmong(oldLooks)) {
        if (const auto now = newFrames.find(look); now != newFrames.end())
            match.order[found[old] = now->second] = old;
    }

    Movement movement{&from, &to, isJoined};
    if (const Movement other{&from, &to, !isJoined}; other.countWays(found) < movement.countWays(found))
        movement = other;
    const bool movesAsOne = movement.countWays(found) <= 1 && (isJoined || from.frameSize == to.frameSize);
    for (int old = 0; old < from.frameCount(); ++old) {
        if (found.contains(old))
            continue;
        const auto [guide, guideNow] = found.empty() ? std::pair(0, 0) : nearestTo(found, old);
        const int now = newLooks.empty() ? blankFrame : movement.moved(old, movement.between(guide, guideNow));
        const bool isFree = now != blankFrame && match.order[now] == blankFrame;
        if (isFree)
            match.order[now] = old;
        if (!isFree || (!movesAsOne && oldLooks[old] != newLooks[now]))
            match.unsure.insert(old);
    }
    return match;
}

} // namespace footlight::importing
