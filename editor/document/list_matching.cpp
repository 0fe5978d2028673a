#include "editor/document/list_matching.h"

#include <deque>
#include <unordered_map>

namespace footlight {
namespace {

/// How many members of one object the other has too, with the same value.
std::size_t sharedMembers(const Json& a, const Json& b) {
    if (a.kind != Json::Kind::Object)
        return 0;
    return std::ranges::count_if(a.items, [&](const Json& member) { return sameValue(member, b[member.key]); });
}

class Matcher {
public:
    Matcher(std::span<const Json> before, std::span<const Json> after)
        : before_(before), after_(after), matches_(before.size()), taken_(after.size()) {}

    std::vector<std::optional<std::size_t>> match() {
        matchNames();
        matchUnmoved();
        matchMoved();
        matchEdited();
        return std::move(matches_);
    }

private:
    bool areFree(std::size_t old, std::size_t now) const { return !matches_[old] && !taken_[now]; }

    void pair(std::size_t old, std::size_t now) {
        matches_[old] = now;
        taken_[now] = true;
    }

    /// A name that several items share, as zones may, tells nothing.
    void matchNames() {
        struct Bearers {
            int inBefore = 0;
            int inAfter = 0;
            std::size_t old = 0;
            std::size_t now = 0;
        };
        std::unordered_map<std::string_view, Bearers> byName;
        for (std::size_t i = 0; i < before_.size(); ++i) {
            Bearers& bearers = byName[before_[i]["name"].textOr()];
            ++bearers.inBefore;
            bearers.old = i;
        }
        for (std::size_t i = 0; i < after_.size(); ++i) {
            Bearers& bearers = byName[after_[i]["name"].textOr()];
            ++bearers.inAfter;
            bearers.now = i;
        }
        for (const auto& [name, bearers] : byName) {
            if (!name.empty() && bearers.inBefore == 1 && bearers.inAfter == 1)
                pair(bearers.old, bearers.now);
        }
    }

    /// This comes before `matchMoved`, so that one of two equal items is not taken for the other.
    void matchUnmoved() {
        const auto tryPair = [this](std::size_t old, std::size_t now) {
            if (areFree(old, now) && sameValue(before_[old], after_[now]))
                pair(old, now);
            return matches_[old] == now;
        };
        const std::size_t shorter = std::min(before_.size(), after_.size());
        std::size_t front = 0;
        while (front < shorter && tryPair(front, front))
            ++front;
        std::size_t back = 1;
        while (front + back <= shorter && tryPair(before_.size() - back, after_.size() - back))
            ++back;
    }

    void matchMoved() {
        // A lone item can only have been edited, and it may be a huge one.
        if (std::count(matches_.begin(), matches_.end(), std::nullopt) == 1 &&
            std::count(taken_.begin(), taken_.end(), false) == 1)
            return;
        std::unordered_map<std::string, std::deque<std::size_t>> byText;
        for (std::size_t now = 0; now < after_.size(); ++now) {
            if (!taken_[now])
                byText[toJsonText(after_[now])].push_back(now);
        }
        for (std::size_t old = 0; old < before_.size() && !byText.empty(); ++old) {
            const auto equal = matches_[old] ? byText.end() : byText.find(toJsonText(before_[old]));
            if (equal != byText.end() && !equal->second.empty()) {
                pair(old, equal->second.front());
                equal->second.pop_front();
            }
        }
    }

    /// If as many have gone as have come, they were edited. Otherwise only a close likeness shows which is which.
    void matchEdited() {
        std::vector<std::size_t> gone;
        std::vector<std::size_t> come;
        for (std::size_t old = 0; old < before_.size(); ++old) {
            if (!matches_[old])
                gone.push_back(old);
        }
        for (std::size_t now = 0; now < after_.size(); ++now) {
            if (!taken_[now])
                come.push_back(now);
        }
        constexpr std::size_t mostComparisons = 100'000;
        if (gone.size() == come.size()) {
            for (std::size_t i = 0; i < gone.size(); ++i)
                pair(gone[i], come[i]);
        } else if (gone.size() * come.size() <= mostComparisons) {
            matchLikenesses(gone, come);
        }
    }

    void matchLikenesses(std::span<const std::size_t> gone, std::span<const std::size_t> come) {
        struct Likeness {
            std::size_t shared;
            std::size_t old;
            std::size_t now;
        };
        std::vector<Likeness> likenesses;
        for (const std::size_t old : gone) {
            for (const std::size_t now : come) {
                const std::size_t shared = sharedMembers(before_[old], after_[now]);
                if (shared > 0 && 2 * shared >= before_[old].items.size())
                    likenesses.push_back({shared, old, now});
            }
        }
        std::ranges::stable_sort(likenesses, std::greater(), &Likeness::shared);
        for (const Likeness& likeness : likenesses) {
            if (areFree(likeness.old, likeness.now))
                pair(likeness.old, likeness.now);
        }
    }

    std::span<const Json> before_;
    std::span<const Json> after_;
    std::vector<std::optional<std::size_t>> matches_;
    std::vector<bool> taken_;
};

} // namespace

std::vector<std::optional<std::size_t>> matchItems(std::span<const Json> before, std::span<const Json> after) {
    return Matcher(before, after).match();
}

} // namespace footlight
