#include "engine/rehearsal/searching/archive.h"

#include <unordered_set>

namespace footlight {
namespace {

/// The share of the tries that each shelf gets while all are equally fruitful.
constexpr std::array<double, shelfCount> weights{2, 4, 2, 2, 1};
constexpr double leastShare = 0.1;
/// How many of the nearest moments are kept, since the very nearest may be doomed.
constexpr std::size_t rungs = 24;
constexpr int triesBeforeChange = 4;
/// With its moment, and its places in the indices.
constexpr std::size_t bytesOfEntry = 256;

int firstTriesOf(const Merit& merit) {
    return merit.isInTheAir ? 3 : 0;
}

} // namespace

const Archive::Row* Archive::findRow(const Merit& merit) const {
    const Rows& shelf = shelves_[static_cast<std::size_t>(merit.shelf)];
    const auto found = shelf.byKey.find(merit.row);
    return found == shelf.byKey.end() ? nullptr : &shelf.rows[found->second];
}

Archive::Interest Archive::interestIn(const Merit& merit, int tick) const {
    const Row* row = findRow(merit);
    if (!row)
        return Interest::New;
    if (merit.shelf == Shelf::Nearest) {
        const double nearest = row->entries.back().merit.gap;
        return merit.gap < nearest * 0.996 && merit.gap < nearest - 0.01 ? Interest::New : Interest::None;
    }
    const auto found = row->byKey.find(merit.key);
    if (found == row->byKey.end())
        return Interest::New;
    const Entry& entry = row->entries[found->second];
    const int ticks = entry.moment->tick;
    const bool isSooner = tick < ticks - 30 - ticks / 20;
    const bool isStale = row->order.triesOf(found->second) >= entry.triesBefore + triesBeforeChange;
    return isSooner || (isStale && tick < ticks + 300) ? Interest::Better : Interest::None;
}

void Archive::insert(const Entry& entry, int tries) {
    Rows& shelf = rowsOf(entry.merit.shelf);
    const auto [found, isNew] = shelf.byKey.try_emplace(entry.merit.row, shelf.rows.size());
    if (isNew) {
        shelf.rows.emplace_back();
        shelf.order.add(tries);
    }
    Row& row = shelf.rows[found->second];
    row.entries.push_back(entry);
    ++shelf.entries;
    if (entry.merit.shelf != Shelf::Nearest) {
        row.byKey[entry.merit.key] = row.order.add(tries);
        return;
    }
    shelf.order.renew(found->second, tries);
    if (row.entries.size() > rungs) {
        row.entries.erase(row.entries.begin());
        --shelf.entries;
    }
}

Archive::Interest Archive::add(const Merit& merit, const SharedMoment& moment) {
    const Interest interest = interestIn(merit, moment->tick);
    if (interest == Interest::New) {
        insert({merit, moment, firstTriesOf(merit)}, firstTriesOf(merit));
    } else if (interest == Interest::Better) {
        Rows& shelf = rowsOf(merit.shelf);
        Row& row = shelf.rows[shelf.byKey[merit.row]];
        const std::size_t index = row.byKey[merit.key];
        row.entries[index] = {merit, moment, row.order.triesOf(index)};
    }
    if (interest != Interest::None)
        mostBytes_ += bytesOfEntry + moment->segment->input.size() * sizeof(TimedInput);
    return interest;
}

Archive::Pick Archive::pick(Random& random) {
    std::array<double, shelfCount> ends{};
    const auto yieldOf = [](const Rows& shelf) { return shelf.rows.empty() ? 0 : shelf.fruit / shelf.ticks; };
    const double bestYield = yieldOf(*std::ranges::max_element(shelves_, {}, yieldOf));
    double total = 0;
    for (std::size_t index = 0; index < shelfCount; ++index) {
        if (const Rows& shelf = shelves_[index]; !shelf.rows.empty()) {
            const double share = yieldOf(shelf) / bestYield;
            total += weights[index] * (leastShare + share * share);
        }
        ends[index] = total;
    }
    const auto index = std::ranges::upper_bound(ends, random.fraction() * total) - ends.begin();
    Rows& shelf = shelves_[index];
    Row& row = shelf.rows[shelf.order.next(random)];
    std::size_t position = row.entries.size() - 1;
    if (static_cast<Shelf>(index) != Shelf::Nearest)
        position = row.order.next(random);
    else if (random.fraction() < 0.2)
        position = random.below(row.entries.size());
    else
        while (position > 0 && random.fraction() < 0.7)
            --position;
    return {row.entries[position].moment, row.entries[position].merit};
}

void Archive::report(const Merit& merit, long long ticks, bool wasFruitful) {
    // A little fruit for nothing makes the shelves equal again when none bears any.
    constexpr double memory = 0.98;
    Rows& shelf = rowsOf(merit.shelf);
    shelf.fruit = shelf.fruit * memory + (wasFruitful ? 1 : 0.01);
    shelf.ticks = shelf.ticks * memory + static_cast<double>(ticks);
    if (const auto found = shelf.byKey.find(merit.row); wasFruitful && found != shelf.byKey.end())
        shelf.order.renew(found->second, firstTriesOf(merit));
}

std::size_t Archive::measure() const {
    std::size_t bytes = 0;
    std::unordered_set<const void*> counted;
    for (const Rows& shelf : shelves_) {
        bytes += shelf.entries * bytesOfEntry + shelf.rows.size() * 2 * bytesOfEntry;
        for (const Row& row : shelf.rows) {
            for (const Entry& entry : row.entries) {
                for (const Segment* segment = entry.moment->segment.get(); segment && counted.insert(segment).second;
                     segment = segment->from ? segment->from->segment.get() : nullptr)
                    bytes += bytesOfEntry + segment->input.capacity() * sizeof(TimedInput);
            }
        }
    }
    return bytes;
}

bool Archive::halveFullestShelf() {
    Rows& shelf = *std::ranges::max_element(shelves_, {}, &Rows::entries);
    if (shelf.entries < 2)
        return false;
    struct Ranked {
        int rank; ///< The lower half stays.
        std::size_t position;
        int tries;
        const Entry* entry;
    };
    const Rows old = std::exchange(shelf, {});
    std::vector<Ranked> all;
    for (std::size_t rowIndex = 0; rowIndex < old.rows.size(); ++rowIndex) {
        const Row& row = old.rows[rowIndex];
        for (std::size_t index = 0; index < row.entries.size(); ++index) {
            const bool isRung = row.entries[index].merit.shelf == Shelf::Nearest;
            const int tries = isRung ? old.order.triesOf(rowIndex) : row.order.triesOf(index);
            all.push_back({isRung ? static_cast<int>(row.entries.size() - index) : tries, all.size(), tries,
                           &row.entries[index]});
        }
    }
    std::ranges::sort(all, [](const Ranked& a, const Ranked& b) {
        return a.rank != b.rank ? a.rank < b.rank : a.position > b.position;
    });
    all.resize(all.size() / 2);
    std::ranges::sort(all, {}, &Ranked::position);
    for (const Ranked& kept : all)
        insert(*kept.entry, kept.tries);
    return true;
}

void Archive::keepWithin(std::size_t bytes) {
    if (mostBytes_ <= bytes)
        return;
    // Well below the limit, so that it is not measured again at once.
    do
        mostBytes_ = measure();
    while (mostBytes_ > bytes / 4 * 3 && halveFullestShelf());
}

std::vector<Archive::Pick> Archive::entriesOn(Shelf shelf) const {
    std::vector<Pick> entries;
    for (const Row& row : shelves_[static_cast<std::size_t>(shelf)].rows) {
        for (const Entry& entry : row.entries)
            entries.push_back({entry.moment, entry.merit});
    }
    return entries;
}

} // namespace footlight
