#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// Lines that are shown together, from `first` up to `end`.
struct LineRange {
    int first = 0;
    int end = 0;
};

/// What stays in the box while its lines are paged or scrolled.
struct DialogueHeading {
    TextLayout name;
    TextLayout question;
    SharedSprite portrait; ///< Beside the text if that leaves room, and else standing on the box.
    int frame = 0;
    Point inset; ///< How far all this moves the lines.
};

/// A dialogue's texts, set in lines. What does not fit on the screen is paged, or scrolls if it is a choice.
struct DialogueLayout {
    static constexpr int markerWidth = 10; ///< Of the room beside the text for an arrow, or for the scroll bar.
    static constexpr int rowGap = 2;       ///< Between options.
    static constexpr int tailHeight = 4;
    static constexpr int bubbleMargin = 2;

    struct Line {
        TextLayout text; ///< From its own top. Its duration is the age at which it has been typed.
        int option = 0;  ///< Into the dialogue's texts.
        int top = 0;     ///< Below that of the first line.
        int bottom = 0;
    };

    int dialogue = 0; ///< Its id.
    Rect box;         ///< On the screen. A bubble is moved from there.
    int padding = 0;
    bool overflows = false;
    bool rightToLeft = false; ///< Its first text is, so its marks change sides.
    std::vector<Line> lines;
    std::vector<LineRange> pages; ///< A `say` has at least one.
    DialogueHeading heading{};
    std::shared_ptr<const DialogueLayout> backlog{}; ///< While that is shown in its place.

    int lineCount() const { return static_cast<int>(lines.size()); }
    int heightForLines() const { return box.height - 2 * padding - heading.inset.y; }
    /// As many lines as the box holds, and at least one, from this line on.
    LineRange linesFrom(int first) const;
    /// The same, up to this line.
    LineRange linesUpTo(int end) const;
    LineRange linesOf(int option) const;
    /// The age at which the lines before this one have been typed.
    int typedBefore(int line) const { return line > 0 ? lines[line - 1].text.duration : 0; }
};

DialogueLayout layOutDialogue(const Game& game, const Dialogue& dialogue);
/// In a box that fills the screen.
DialogueLayout layOutBacklog(const Game& game, const std::vector<std::string>& backlog);

/// Where things are on the screen now. Drawing and the pointer both ask here.
struct DialogueView {
    DialogueView(const Dialogue& dialogue, const DialogueLayout& laidOut);
    static DialogueView ofBacklog(const DialogueLayout& backlog, int lookBack);

    Point originOf(int line) const;
    /// Around those of an option's lines that are shown; empty if none is.
    Rect rowOf(int option) const;
    /// Empty unless the text overflows.
    Rect scrollBar() const;
    /// Whether the typewriter has reached the end of what is shown.
    bool isTyped() const { return typed >= layout.typedBefore(shown.end); }

    const DialogueLayout& layout;
    Rect box;
    int indent = 0;
    LineRange shown;
    int typed = 0; ///< The typewriter's age.

private:
    DialogueView(const DialogueLayout& laidOut, LineRange lines)
        : layout(laidOut), box(laidOut.box), shown(lines), typed(INT_MAX) {}
};

} // namespace footlight
