#pragma once

#include "editor/cues/layout/layers.h"

namespace footlight {

/// One connected part of a graph, sorted into layers, and each layer ordered so that few links cross.
struct Strata {
    struct Tie {
        std::size_t node = 0;
        Point ownAnchor{};
        Point itsAnchor{};
    };
    struct Node {
        int item = -1; ///< Its index in `Corners`; -1 where a long link only passes through a layer.
        Size size{};
        std::vector<Tie> before{}; ///< To the layer before.
        std::vector<Tie> after{};
    };

    std::vector<Node> nodes{};
    std::vector<std::pair<int, int>> links{};       ///< Between items, however many layers apart.
    std::vector<std::vector<std::size_t>> layers{}; ///< Labels are in the even ones and boxes in the odd.
};

/// The part with the first box comes first.
std::vector<Strata> stratify(const BoxGraph& graph);

} // namespace footlight
