#include "editor/cues/layout/strata.h"

#include "engine/base/maths.h"

#include <numeric>
#include <span>

namespace footlight {
namespace {

/// A link that passes more layers than this has no lane kept for it. The router finds it a way all the same.
constexpr int longestLane = 16;
/// A link that leads back this many layers goes on past its source and round the outside, as a ring would.
constexpr int shortestRing = 10;

using Neighbours = std::vector<std::vector<std::size_t>>;

struct Ranking {
    std::vector<int> layer;
    std::vector<int> part;
    std::vector<std::size_t> order; ///< As a walk from the first box meets them.
    int parts = 0;
};

/// Depth first. Gives the boxes in an order in which only the links that close a cycle point back.
std::vector<std::size_t> flowOrder(const Neighbours& next, std::size_t first, std::vector<std::size_t>& met) {
    std::vector<bool> seen(next.size());
    std::vector<std::size_t> finished;
    const auto walk = [&](std::size_t start) {
        if (seen[start])
            return;
        seen[start] = true;
        met.push_back(start);
        std::vector<std::pair<std::size_t, std::size_t>> path{{start, 0}};
        while (!path.empty()) {
            auto& [box, tried] = path.back();
            if (tried == next[box].size()) {
                finished.push_back(box);
                path.pop_back();
            } else if (const std::size_t target = next[box][tried++]; !seen[target]) {
                seen[target] = true;
                met.push_back(target);
                path.emplace_back(target, 0);
            }
        }
    };
    walk(first);
    for (std::size_t box = 0; box < next.size(); ++box)
        walk(box);
    std::ranges::reverse(finished);
    return finished;
}

void findParts(const Neighbours& linked, Ranking& ranking) {
    for (const std::size_t start : ranking.order) {
        if (ranking.part[start] >= 0)
            continue;
        for (std::vector<std::size_t> waiting{start}; !waiting.empty();) {
            const std::size_t box = waiting.back();
            waiting.pop_back();
            if (std::exchange(ranking.part[box], ranking.parts) < 0)
                waiting.insert(waiting.end(), linked[box].begin(), linked[box].end());
        }
        ++ranking.parts;
    }
}

/// Each box below all that lead to it, other than by closing a cycle.
void rankByLongestPath(const Neighbours& next, std::span<const std::size_t> flow, std::size_t first,
                       std::vector<int>& layer) {
    std::vector<bool> ranked(next.size());
    for (const std::size_t box : flow) {
        ranked[box] = true;
        // A box that nothing leads to, and that only leads back to the start, reads best after the start.
        if (box != first && layer[box] == 1 && !next[box].empty() &&
            std::ranges::count(next[box], first) == std::ssize(next[box]))
            layer[box] = 3;
        for (const std::size_t target : next[box])
            if (!ranked[target] && target != first)
                layer[target] = std::max(layer[target], layer[box] + 2);
    }
}

/// Each box just below the nearest to the start that leads to it. Links may then join boxes of one layer.
void rankByShortestPath(const Neighbours& next, std::size_t first, std::vector<int>& layer) {
    std::vector<bool> seen(next.size());
    seen[first] = true;
    std::vector<std::size_t> waiting{first};
    for (std::size_t i = 0; i < waiting.size(); ++i)
        for (const std::size_t target : next[waiting[i]])
            if (!seen[target]) {
                seen[target] = true;
                layer[target] = layer[waiting[i]] + 2;
                waiting.push_back(target);
            }
}

/// The standard library's shuffle differs between systems, and diagrams must not.
void shuffle(std::vector<std::size_t>& items, Random& random) {
    for (std::size_t count = items.size(); count > 1; --count)
        std::swap(items[count - 1], items[random.next() % count]);
}

Ranking rank(const BoxGraph& graph, bool isShallow, Random* random) {
    const std::size_t count = graph.boxes.size();
    Neighbours next(count);
    Neighbours linked(count);
    for (const auto& link : graph.links) {
        const std::size_t source = link.from.empty() ? link.to[0].box : link.from[0].box;
        for (const auto& end : link.to) {
            linked[source].push_back(end.box);
            linked[end.box].push_back(source);
            if (!link.from.empty())
                next[source].push_back(end.box);
        }
    }
    if (random) {
        for (auto& targets : next)
            shuffle(targets, *random);
    }
    Ranking ranking{std::vector<int>(count, 1), std::vector<int>(count, -1), {}};
    rankByLongestPath(next, flowOrder(next, graph.first, ranking.order), graph.first, ranking.layer);
    if (isShallow)
        rankByShortestPath(next, graph.first, ranking.layer);
    findParts(linked, ranking);
    return ranking;
}

struct Placed {
    std::size_t node;
    int layer;
    Point anchor;
};

std::size_t addNode(Strata& strata, int layer, int item, Size size) {
    strata.layers.resize(std::max<std::size_t>(strata.layers.size(), layer + 1));
    strata.layers[layer].push_back(strata.nodes.size());
    strata.nodes.push_back({item, size});
    return strata.nodes.size() - 1;
}

void tie(Strata& strata, Placed upper, Placed lower, int mostLayers) {
    strata.links.emplace_back(strata.nodes[upper.node].item, strata.nodes[lower.node].item);
    if (upper.layer > lower.layer)
        std::swap(upper, lower);
    if (lower.layer - upper.layer > mostLayers)
        return;
    while (upper.layer < lower.layer) {
        const int layer = upper.layer + 1;
        const Placed next = layer == lower.layer ? lower : Placed{addNode(strata, layer, -1, {}), layer, {}};
        strata.nodes[upper.node].after.push_back({next.node, upper.anchor, next.anchor});
        strata.nodes[next.node].before.push_back({upper.node, next.anchor, upper.anchor});
        upper = next;
    }
}

long long countCrossings(const Strata& strata, const std::vector<double>& place) {
    long long crossings = 0;
    for (const auto& layer : strata.layers) {
        std::vector<double> reached;
        for (const std::size_t node : layer) {
            for (const auto& tie : strata.nodes[node].after)
                crossings += reached.end() - std::ranges::upper_bound(reached, place[tie.node]);
            for (const auto& tie : strata.nodes[node].after)
                reached.insert(std::ranges::upper_bound(reached, place[tie.node]), place[tie.node]);
        }
    }
    return crossings;
}

/// Sweeps down and up, moving each node to the mean place of its neighbours, and keeps the best order met.
/// Gives the number of its crossings.
long long untangle(Strata& strata) {
    std::vector<double> place(strata.nodes.size());
    const auto number = [&](const std::vector<std::size_t>& layer) {
        for (std::size_t i = 0; i < layer.size(); ++i)
            place[layer[i]] = (i + 0.5) / layer.size();
    };
    std::ranges::for_each(strata.layers, number);
    auto best = strata.layers;
    long long fewest = countCrossings(strata, place);
    for (int sweep = 0; sweep < 8 && fewest > 0; ++sweep) {
        const bool down = sweep % 2 == 0;
        for (std::size_t i = 0; i < strata.layers.size(); ++i) {
            auto& layer = strata.layers[down ? i : strata.layers.size() - 1 - i];
            for (const std::size_t node : layer) {
                const auto& ties = down ? strata.nodes[node].before : strata.nodes[node].after;
                const auto add = [&](double sum, const Strata::Tie& tie) { return sum + place[tie.node]; };
                if (!ties.empty())
                    place[node] = std::accumulate(ties.begin(), ties.end(), 0.0, add) / ties.size();
            }
            std::ranges::stable_sort(layer, {}, [&](std::size_t node) { return place[node]; });
            number(layer);
        }
        if (const long long crossings = countCrossings(strata, place); crossings < fewest) {
            fewest = crossings;
            best = strata.layers;
        }
    }
    strata.layers = std::move(best);
    return fewest;
}

struct Attempt {
    std::vector<Strata> parts;
    double clutter = 0;
};

Attempt attempt(const BoxGraph& graph, const Ranking& ranking, Random* random) {
    double clutter = 0;
    std::vector<Strata> parts(ranking.parts);
    std::vector<std::size_t> nodeOf(graph.boxes.size());
    for (const std::size_t box : ranking.order)
        nodeOf[box] = addNode(parts[ranking.part[box]], ranking.layer[box], static_cast<int>(box), graph.boxes[box]);

    for (std::size_t i = 0; i < graph.links.size(); ++i) {
        const auto& link = graph.links[i];
        Strata& strata = parts[ranking.part[link.to[0].box]];
        // A label stands next to its source, on the side that its target is.
        const int target = ranking.layer[link.to[0].box];
        const int source = link.from.empty() ? target - 2 : ranking.layer[link.from[0].box];
        const bool closesRing = source - target >= shortestRing;
        const int layer = source + (target < source && !closesRing ? -1 : 1);
        for (const std::size_t frame : graph.frames)
            clutter += (ranking.layer[frame] - source) * (ranking.layer[frame] - target) < 0;
        clutter += target == source ? 1.75 : std::abs(target - source) / 2.0 - 1;
        const Placed label{addNode(strata, layer, static_cast<int>(graph.boxes.size() + i), link.label), layer,
                           Point{link.label.width / 2, link.label.height / 2}};
        for (const auto* ends : {&link.from, &link.to})
            for (const auto& end : *ends)
                tie(strata, label, {nodeOf[end.box], ranking.layer[end.box], end.anchor}, closesRing ? 1 : longestLane);
    }
    for (Strata& part : parts) {
        if (random) {
            for (auto& layer : part.layers)
                shuffle(layer, *random);
        }
        clutter += 2.0 * untangle(part);
    }
    return {std::move(parts), clutter};
}

} // namespace

std::vector<Strata> stratify(const BoxGraph& graph) {
    // The sizes of the boxes play no part in the choice, so that editing an action does not reshuffle a diagram.
    const int attempts = graph.links.size() <= 24 && !graph.isOneOfMany ? 24 : 2;
    Attempt best = attempt(graph, rank(graph, false, nullptr), nullptr);
    Random random(1);
    for (int i = 1; i < attempts && best.clutter > 0; ++i) {
        Random* varied = i > 1 ? &random : nullptr;
        if (Attempt other = attempt(graph, rank(graph, i % 2 == 1, varied), varied); other.clutter < best.clutter)
            best = std::move(other);
    }
    return std::move(best.parts);
}

} // namespace footlight
