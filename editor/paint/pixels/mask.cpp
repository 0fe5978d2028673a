#include "editor/paint/pixels/mask.h"

namespace footlight::paint {

Mask::Mask(const Runs& runs, Rect within) {
    for (const Run& run : runs)
        bounds_ = bounds_.united(run.rect().intersected(within));
    inside_.resize(bounds_.size().area());
    for (const Run& run : runs)
        if (const Rect row = run.rect().intersected(within); !row.empty())
            std::fill_n(&inside_[offsetOf(row.corner())], row.width, 1);
}

Runs Mask::runs() const {
    Runs runs;
    appendRunsWhere(runs, bounds_, [&](Point p) { return inside_[offsetOf(p)]; });
    return runs;
}

SharedMask combined(const SharedMask& mask, Combine how, Runs runs, Rect within) {
    if (how == Combine::Add && mask)
        std::ranges::copy(mask->runs(), std::back_inserter(runs));
    if (how == Combine::Subtract) {
        const Mask removed(std::exchange(runs, {}), within);
        if (mask)
            appendRunsWhere(runs, mask->bounds(), [&](Point p) { return mask->contains(p) && !removed.contains(p); });
    }
    auto result = std::make_shared<const Mask>(runs, within);
    return result->bounds().empty() ? nullptr : result;
}

} // namespace footlight::paint
