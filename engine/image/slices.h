#pragma once

#include "engine/base/geometry.h"

namespace footlight {

/// One direction of a frame that is stretched: its ends are kept, and its middle is repeated between them.
class SlicedLength {
public:
    /// A run of the stretched picture that shows a run of the frame.
    struct Piece {
        int end;
        int source; ///< What its first pixel shows.
    };

    /// The frame is `whole` long, and its middle lies from `begin` up to `end`.
    SlicedLength(int whole, int begin, int end, int stretched)
        : whole_(whole), begin_(begin), middle_(end - begin), stretched_(stretched),
          head_(std::min(begin, std::max(stretched / 2, stretched - (whole - end)))),
          tail_(std::min(whole - end, stretched - head_)) {}

    int middle() const { return middle_; }

    /// From a pixel of the stretched picture, as far as the frame runs on unbroken.
    Piece pieceFrom(int pixel) const {
        if (pixel < head_)
            return {head_, pixel};
        if (pixel >= stretched_ - tail_)
            return {stretched_, whole_ - (stretched_ - pixel)};
        const int within = (pixel - head_) % middle_;
        return {std::min(pixel - within + middle_, stretched_ - tail_), begin_ + within};
    }

private:
    int whole_;
    int begin_;
    int middle_;
    int stretched_;
    int head_;
    int tail_;
};

/// A frame at another size, in nine slices. If its middle is all of it, it is tiled.
struct Slices {
    /// `middle` lies within the frame, and is not empty.
    Slices(Size frame, Rect middle, Size stretched)
        : size(stretched), across(frame.width, middle.x, middle.right(), stretched.width),
          down(frame.height, middle.y, middle.bottom(), stretched.height) {}

    static Rect middleThird(Size frame) {
        return {frame.width / 3, frame.height / 3, frame.width - frame.width / 3 * 2,
                frame.height - frame.height / 3 * 2};
    }

    /// The frame's pixel that shows at one of the stretched picture's.
    Point sourceOf(Point pixel) const { return {across.pieceFrom(pixel.x).source, down.pieceFrom(pixel.y).source}; }

    Size size;
    SlicedLength across;
    SlicedLength down;
};

} // namespace footlight
