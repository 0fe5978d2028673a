#pragma once

#include "editor/paint/pixels/runs.h"
#include "engine/base/bytes.h"

namespace footlight::paint {

/// A set of pixels.
class Mask {
public:
    /// The pixels of `runs` that lie `within`.
    Mask(const Runs& runs, Rect within);

    Rect bounds() const { return bounds_; }
    bool contains(Point p) const { return bounds_.contains(p) && inside_[offsetOf(p)]; }
    Runs runs() const;

private:
    std::size_t offsetOf(Point p) const {
        return static_cast<std::size_t>(p.y - bounds_.y) * bounds_.width + (p.x - bounds_.x);
    }

    Rect bounds_;
    Bytes inside_;
};

/// Null when nothing is selected, and never empty.
using SharedMask = std::shared_ptr<const Mask>;

enum class Combine { Replace, Add, Subtract };
SharedMask combined(const SharedMask& mask, Combine how, Runs runs, Rect within);

} // namespace footlight::paint
