#include "engine/base/spelling.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace footlight {
namespace {

constexpr std::size_t longestCompared = 63;

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::array<std::size_t, longestCompared + 1> older{};
    auto previous = older;
    auto row = older;
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row[b.size()];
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
        if (const std::size_t slips = slipsBetween(typed, folded); slips < fewest) {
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
