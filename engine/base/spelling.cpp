#include "engine/base/spelling.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace footlight {
namespace {

constexpr std::size_t longestCompared = 63;

/// Counts insertions, deletions, replacements and swaps of neighbours, but gives up on reaching `tooMany`.
std::size_t slipsBetween(std::string_view a, std::string_view b, std::size_t tooMany) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= tooMany)
        return tooMany;
    std::array<std::array<std::uint8_t, longestCompared + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& previous = rows[(i + 2) % 3];
        const auto& older = rows[(i + 1) % 3];
        std::uint8_t fewest = row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int slips = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips = std::min(slips, older[j - 2] + 1);
            row[j] = static_cast<std::uint8_t>(slips);
            fewest = std::min(fewest, row[j]);
        }
        if (fewest >= tooMany)
            return tooMany;
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::string_view closestName(std::string_view name, std::span<const std::string_view> known) {
    const std::string typed = foldCase(name.substr(0, longestCompared + 1));
    std::string_view best;
    std::size_t fewest = (typed.size() + 1) / 3 + 1;
    for (const std::string_view candidate : known) {
        const std::string folded = foldCase(candidate);
        if (std::max(typed.size(), folded.size()) > longestCompared)
            continue;
        if (const std::size_t slips = slipsBetween(typed, folded, fewest); slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

Message withSuggestion(Message complaint, std::string_view name, std::span<const std::string_view> known) {
    const std::string_view closest = closestName(name, known);
    if (closest.empty())
        return complaint;
    return "%1; did you mean '%2'?"_msg(complaint, closest);
}

} // namespace footlight
