#pragma once

#include <optional>
#include <vector>

namespace footlight {

/// For each frame to be, the frame that it was.
using FrameOrder = std::vector<int>;
inline constexpr int blankFrame = -1;

/// Follows frames to their new numbers. Of two copies, the first is the original.
class Renumbering {
public:
    Renumbering(const FrameOrder& order, int oldCount);

    /// Nothing if it has been deleted. A number that named no frame stays as it is.
    std::optional<int> find(int frame) const;
    /// A deleted frame gives way to the one before it.
    int nearest(int frame) const;
    bool changesAny() const;

private:
    std::vector<std::optional<int>> numbers_;
};

} // namespace footlight
