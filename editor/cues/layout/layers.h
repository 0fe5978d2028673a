#pragma once

#include "engine/base/geometry.h"

#include <vector>

namespace footlight {

/// Boxes, and labelled links between them.
struct BoxGraph {
    struct End {
        std::size_t box = 0;
        Point anchor{}; ///< What the link aims at, from the box's corner.
    };
    struct Link {
        Size label{};
        std::vector<End> from{}; ///< One, or none if the link starts at its label.
        std::vector<End> to{};
    };

    std::vector<Size> boxes{};
    std::vector<std::size_t> frames{}; ///< The boxes that hold others, and are a long way round.
    std::vector<Link> links{};
    /// Many of its boxes are linked to things outside. In one column, each can be reached from the side.
    bool isFannedInto = false;
    bool isOneOfMany = false; ///< Few arrangements are tried, or so many graphs would take long.
    std::size_t first = 0;    ///< The box that the flow starts from.
};

/// The corner of each box, then of each label.
using Corners = std::vector<Point>;

/// Arranges a graph in layers (after Sugiyama), with the labels in layers of their own so that nothing overlaps.
/// It flows down or to the right, and a long chain is folded, whichever best fills a window.
Corners arrangeInLayers(const BoxGraph& graph);

} // namespace footlight
