#pragma once

#include "editor/cues/layout/caption.h"
#include "editor/cues/layout/router.h"

namespace footlight {

struct StateShape {
    static constexpr int titleHeight = 32;
    static constexpr int padding = 12;
    static constexpr int glyphWidth = 20;

    bool shown = false;   ///< False inside a collapsed state.
    bool isFrame = false; ///< Its children are shown in it.
    bool isInitial = false;
    Rect box{};
    Point origin{}; ///< What the positions of its children count from.
    QString title{};
    int titleWidth = 0; ///< With its glyph, if it has one.
    BoxCaption caption{};

    /// The title and the caption.
    Rect header() const;
    Rect lineRect(std::size_t line) const;
    /// Where a cue's lines stand; empty if it has none here.
    Rect rectOf(ChartCueId cue) const;
    /// The room that the mark of an initial state takes.
    Rect initialMark() const { return {box.x - 16, box.y, 16, 16}; }
};

struct ArrowShape {
    /// A label is drawn this much smaller than the room that it takes.
    static constexpr int inset = 4;

    ChartCueId cue{}; ///< None for a history's default.
    ChartStateId source{};
    std::vector<ChartStateId> targets{};
    ChartStateId frame{}; ///< What its label stands in. If that is its source, no line leads to the label.
    Rect label{};
    BoxCaption caption{};
    Polyline tail{};               ///< From the source to the label.
    std::vector<Polyline> heads{}; ///< From the label to each target.
};

/// Where everything in a diagram stands.
struct ChartLayout {
    std::vector<StateShape> states{};
    std::vector<ArrowShape> arrows{};

    const StateShape& operator[](ChartStateId id) const { return states[id.index()]; }
    StateShape& operator[](ChartStateId id) { return states[id.index()]; }
    const ArrowShape* arrowOf(ChartCueId cue) const;
    /// A state's box, a cue's label or its lines; for what is hidden, the box that hides it.
    Rect rectOf(const StateChart& chart, ChartItem item) const;
};

/// Keeps the positions that users gave, as far as nothing overlaps, and arranges the rest. `title` heads the machine.
ChartLayout layOut(const StateChart& chart, const QString& title, DiagramDetail detail = DiagramDetail::Actions,
                   const CueReader& reader = {});

/// Shows states as if they had been dragged, or else one label. Only the arrows that this disturbs are routed anew.
ChartLayout dragged(ChartLayout layout, const StateChart& chart, std::span<const ChartItem> items, Point by);

} // namespace footlight
