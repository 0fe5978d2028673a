#pragma once

#include "engine/base/maths.h"

#include <set>
#include <vector>

namespace footlight {

/// Says which of some numbered things to try next: mostly the one that was tried least, and of those the newest.
class TryOrder {
public:
    /// Gives its number.
    std::size_t add(int tries = 0) {
        entries_.push_back({tries, --newest_, entries_.size()});
        order_.insert(entries_.back());
        return entries_.size() - 1;
    }

    /// Counts it as tried.
    std::size_t next(Random& random) {
        std::size_t index = order_.begin()->index;
        if (random.fraction() < 0.4) {
            index = random.below(entries_.size());
            for (int rivals = 0; rivals < 2; ++rivals) {
                if (const std::size_t rival = random.below(entries_.size()); triesOf(rival) < triesOf(index))
                    index = rival;
            }
        }
        replace({triesOf(index) + 1, entries_[index].age, index});
        return index;
    }

    /// As if it had just been added.
    void renew(std::size_t index, int tries) { replace({tries, --newest_, index}); }

    int triesOf(std::size_t index) const { return entries_[index].tries; }

private:
    struct Entry {
        int tries = 0;
        long long age = 0;
        std::size_t index = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void replace(const Entry& entry) {
        order_.erase(entries_[entry.index]);
        order_.insert(entries_[entry.index] = entry);
    }

    std::vector<Entry> entries_;
    std::set<Entry> order_;
    long long newest_ = 0;
};

} // namespace footlight
