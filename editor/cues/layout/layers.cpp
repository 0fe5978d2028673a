#include "editor/cues/layout/layers.h"

#include "editor/cues/layout/grid.h"
#include "editor/cues/layout/strata.h"

namespace footlight {
namespace {

constexpr Size window{680, 560};
constexpr int layerGap = 24;
constexpr int boxGap = 24;
constexpr int laneGap = 16;
constexpr int partGap = 32;

enum class Flow { Down, Right };

/// Boxes by their index in `Corners`, with the top left of them all at zero.
struct Block {
    std::vector<std::pair<int, Rect>> items;
    Size size;
};

/// How far one must zoom out to see it all.
double bulk(Size size) {
    return std::max(1.0 * size.width / window.width, 1.0 * size.height / window.height);
}

/// Lays strata out as if they flowed down. For the other flow, x and y are swapped on the way in and out.
class Arranger {
public:
    Arranger(const Strata& strata, Flow flow) : strata_(strata), flow_(flow), left_(strata.nodes.size()) {
        for (const auto& layer : strata.layers)
            settle(layer, false, false);
        for (int sweep = 0; sweep < 6; ++sweep)
            for (std::size_t i = 0; i < strata.layers.size(); ++i) {
                const bool down = sweep % 2 == 0;
                settle(strata.layers[down ? i : strata.layers.size() - 1 - i], down || sweep > 3, !down || sweep > 3);
            }
    }

    /// The layers in this many bands side by side, each running back the way that the one before came.
    Block fold(std::size_t bands) const {
        const std::size_t count = strata_.layers.size();
        const std::size_t perBand = (count / 2 + bands - 1) / bands * 2;
        std::vector<std::pair<int, Rect>> items;
        Rect bounds;
        int y = 0;
        for (std::size_t first = 0, band = 0; first < count; ++band) {
            const std::size_t end = std::min(count, (band + 1) * perBand + 1);
            const bool back = band % 2 == 1;
            const int shift = bounds.right() + (band > 0 ? partGap : 0) - leftmost(first, end);
            int lastBoxes = y;
            for (; first < end; ++first) {
                const int height = heightOf(first);
                for (const std::size_t node : strata_.layers[first]) {
                    const Size size = sizeOf(node);
                    const int top = (back ? y - height : y) + snappedToPitch((height - size.height) / 2.0);
                    const Rect rect = Rect::at({snappedToPitch(left_[node]) + shift, top}, size);
                    if (strata_.nodes[node].item >= 0)
                        items.emplace_back(strata_.nodes[node].item, rect);
                    bounds = bounds.united({rect.x, rect.y, std::max(rect.width, bands == 1 ? diagramPitch : 0),
                                            std::max(rect.height, diagramPitch)});
                }
                if (first % 2 == 1)
                    lastBoxes = back ? y - height : y + height;
                y += (back ? -1 : 1) * (height + gapAfter(first));
            }
            y = lastBoxes;
        }
        for (auto& [item, rect] : items)
            rect = Rect::at(turned(rect.corner() - bounds.corner()), turned(rect.size()));
        return {std::move(items), turned(bounds.size())};
    }

private:
    template <typename Pair>
    Pair turned(Pair pair) const {
        const auto [a, b] = pair;
        return flow_ == Flow::Down ? pair : Pair{b, a};
    }
    Size sizeOf(std::size_t node) const { return turned(strata_.nodes[node].size); }

    int heightOf(std::size_t layer) const {
        int height = 0;
        for (const std::size_t node : strata_.layers[layer])
            height = std::max(height, sizeOf(node).height);
        return height;
    }

    int leftmost(std::size_t first, std::size_t end) const {
        double least = farthestPixel;
        for (; first < end; ++first)
            for (const std::size_t node : strata_.layers[first])
                if (strata_.nodes[node].item >= 0)
                    least = std::min(least, left_[node]);
        return snappedToPitch(least);
    }

    /// Each link that must step sideways needs a track between the layers.
    int gapAfter(std::size_t layer) const {
        int steps = 0;
        for (const std::size_t node : strata_.layers[layer])
            for (const auto& tie : strata_.nodes[node].after)
                steps += std::abs(wish(tie) - left_[node]) > (sizeOf(node).width + sizeOf(tie.node).width) / 2.0;
        return layerGap + diagramPitch * std::min((steps + 1) / 2, 6);
    }

    /// A lane hardly drags the boxes. A state within a frame cannot move, so its labels must come to it.
    double pullOf(const Strata::Tie& tie) const {
        const Strata::Node& node = strata_.nodes[tie.node];
        return node.item < 0 ? 0.02 : tie.itsAnchor == centreOf(Rect::at({}, node.size)) ? 1 : 30;
    }

    /// Where a node would stand for this tie to run straight.
    double wish(const Strata::Tie& tie) const {
        return left_[tie.node] + turned(tie.itsAnchor).x - turned(tie.ownAnchor).x;
    }

    /// Moves a layer's nodes as near to their neighbours as their order allows, by pooling those that press together.
    void settle(const std::vector<std::size_t>& layer, bool heedBefore, bool heedAfter) {
        struct Pool {
            double sum;
            double weight;
            std::size_t end;
        };
        std::vector<Pool> pools;
        std::vector<int> packed;
        int x = 0;
        for (std::size_t i = 0; i < layer.size(); ++i) {
            const auto& node = strata_.nodes[layer[i]];
            if (i > 0)
                x += sizeOf(layer[i - 1]).width +
                     (node.item < 0 || strata_.nodes[layer[i - 1]].item < 0 ? laneGap : boxGap);
            packed.push_back(x);
            constexpr double inertia = 0.001;
            Pool pool{(left_[layer[i]] - x) * inertia, inertia, i + 1};
            for (const auto* ties : {heedBefore ? &node.before : nullptr, heedAfter ? &node.after : nullptr})
                if (ties) {
                    for (const auto& tie : *ties) {
                        const double weight = pullOf(tie);
                        pool.sum += (wish(tie) - x) * weight;
                        pool.weight += weight;
                    }
                }
            for (; !pools.empty() && pools.back().sum / pools.back().weight > pool.sum / pool.weight; pools.pop_back())
                pool = {pool.sum + pools.back().sum, pool.weight + pools.back().weight, pool.end};
            pools.push_back(pool);
        }
        std::size_t i = 0;
        for (const Pool& pool : pools)
            for (; i < pool.end; ++i)
                left_[layer[i]] = snappedToPitch(pool.sum / pool.weight) + packed[i];
    }

    const Strata& strata_;
    Flow flow_;
    std::vector<double> left_;
};

int longestLink(const Strata& strata, const Block& block) {
    const std::map<int, Rect> rects(block.items.begin(), block.items.end());
    int longest = 0;
    for (const auto& [from, to] : strata.links) {
        const Point way = centreOf(rects.at(from)) - centreOf(rects.at(to));
        longest = std::max(longest, std::abs(way.x) + std::abs(way.y));
    }
    return longest;
}

Block arrange(const Strata& strata) {
    Block best;
    double leastCost = std::numeric_limits<double>::max();
    for (const Flow flow : {Flow::Right, Flow::Down}) {
        const Arranger arranger(strata, flow);
        for (std::size_t bands = 1; bands == 1 || bands * 2 <= strata.layers.size() / 2; bands += 1 + bands / 4) {
            Block block = arranger.fold(bands);
            const double size = bulk(block.size);
            // A fold is harder to follow than a straight run, so it must gain a good deal.
            if (const double cost = size * (bands > 1 ? 1.4 : 1) + 1.0 * longestLink(strata, block) / window.width;
                cost < leastCost) {
                leastCost = cost;
                best = std::move(block);
            }
            if (size <= 1.2)
                break;
        }
    }
    return best;
}

/// Puts blocks in rows of at most this width. Gives the size of the whole.
Size shelve(std::span<const Block> blocks, int width, Corners& corners) {
    Rect bounds;
    Point next;
    for (const Block& block : blocks) {
        if (next.x > 0 && next.x + block.size.width > width)
            next = {0, bounds.bottom() + partGap};
        for (const auto& [item, rect] : block.items)
            corners[item] = next + rect.corner();
        bounds = bounds.united(Rect::at(next, block.size));
        next.x += block.size.width + partGap;
    }
    return bounds.size();
}

} // namespace

Corners arrangeInLayers(const BoxGraph& graph) {
    Corners corners(graph.boxes.size() + graph.links.size());
    if (graph.boxes.empty())
        return corners;
    std::vector<Block> blocks;
    int rowWidth = 0;
    for (const Strata& part : stratify(graph)) {
        blocks.push_back(arrange(part));
        rowWidth += blocks.back().size.width + partGap;
    }
    if (graph.isFannedInto && blocks.size() == graph.boxes.size())
        rowWidth = 1;
    int bestWidth = rowWidth;
    double least = std::numeric_limits<double>::max();
    for (int width = rowWidth; width > 0; width = width * 7 / 8)
        if (const double size = bulk(shelve(blocks, width, corners)); size < least) {
            least = size;
            bestWidth = width;
        }
    shelve(blocks, bestWidth, corners);
    return corners;
}

} // namespace footlight
