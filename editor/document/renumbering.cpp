#include "editor/document/renumbering.h"

namespace footlight {

Renumbering::Renumbering(const FrameOrder& order, int oldCount) : numbers_(oldCount) {
    for (int frame = 0; frame < std::ssize(order); ++frame)
        if (order[frame] != blankFrame && !numbers_[order[frame]])
            numbers_[order[frame]] = frame;
}

std::optional<int> Renumbering::find(int frame) const {
    return frame >= 0 && frame < std::ssize(numbers_) ? numbers_[frame] : frame;
}

int Renumbering::nearest(int frame) const {
    while (frame > 0 && !find(frame))
        --frame;
    return find(frame).value_or(0);
}

bool Renumbering::changesAny() const {
    for (int frame = 0; frame < std::ssize(numbers_); ++frame)
        if (numbers_[frame] != frame)
            return true;
    return false;
}

} // namespace footlight
