#pragma once

#include "engine/image/placement.h"

namespace footlight {

template <typename Number>
Number floorDivide(Number value, Number divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Some of a row's pixels.
struct PixelRun {
    std::int64_t begin;
    std::int64_t end;

    /// Those at which a source coordinate, from `start` and by `step`, lies within the picture.
    PixelRun within(std::int64_t start, std::int64_t step, int length) const {
        const std::int64_t last = (std::int64_t{length} << Projection::fractionBits) - 1;
        if (step < 0) {
            start = last - start;
            step = -step;
        }
        if (step == 0)
            return start < 0 || start > last ? PixelRun{} : *this;
        // Division is slow, and only an end that lies outside needs it.
        return {start + begin * step < 0 ? -floorDivide(start, step) : begin,
                start + (end - 1) * step > last ? floorDivide(last - start, step) + 1 : end};
    }
};

} // namespace footlight
