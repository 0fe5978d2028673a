#include "editor/document/text_replacements.h"

#include <algorithm>

namespace footlight {
namespace {

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

} // namespace

TextReplacements::TextReplacements(std::string_view before, Span inBefore, std::string_view after, Span inAfter) {
    before = before.substr(inBefore.begin, inBefore.size());
    after = after.substr(inAfter.begin, inAfter.size());
    // Where lines have changed in their places, as a column of tiles or a rename does, what lies between is left out.
    const bool byLines = std::ranges::count(before, '\n') == std::ranges::count(after, '\n');
    std::size_t kept = inBefore.begin;
    while (!before.empty() || !after.empty()) {
        std::string_view was = byLines ? takeLine(before) : std::exchange(before, {});
        std::string_view is = byLines ? takeLine(after) : std::exchange(after, {});
        if (was == is) {
            kept += was.size();
            continue;
        }
        const std::size_t head = std::ranges::mismatch(was, is).in1 - was.begin();
        const std::size_t tail =
            std::mismatch(was.rbegin(), was.rend() - head, is.rbegin(), is.rend() - head).first - was.rbegin();
        was = was.substr(head, was.size() - head - tail);
        is = is.substr(head, is.size() - head - tail);
        pieces_.push_back({static_cast<std::uint32_t>(std::exchange(kept, tail) + head),
                           static_cast<std::uint32_t>(was.size()), static_cast<std::uint32_t>(is.size())});
        removed_ += was;
        added_ += is;
    }
}

std::string TextReplacements::apply(std::string_view current, Toward side) const {
    const bool back = side == Toward::Before;
    std::string_view wanted = back ? removed_ : added_;
    std::string result;
    result.reserve(current.size() + wanted.size());
    for (const Piece& piece : pieces_) {
        const std::size_t size = back ? piece.removed : piece.added;
        result.append(current.substr(0, piece.kept)).append(wanted.substr(0, size));
        current.remove_prefix(piece.kept + (back ? piece.added : piece.removed));
        wanted.remove_prefix(size);
    }
    result += current;
    return result;
}

} // namespace footlight
