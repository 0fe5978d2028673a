#pragma once

#include "engine/rehearsal/knowing/digest.h"
#include "engine/rehearsal/searching/moment.h"
#include "engine/rehearsal/searching/try_order.h"

namespace footlight {

/// The reasons for keeping a moment. Each has a shelf, so that one with endless entries cannot crowd out the others.
enum class Shelf : std::uint8_t {
    Firsts,  ///< Something happened, or a variable had a value, for the first time.
    Nearest, ///< It came nearer to a cue or to the goal than ever. There is a row for each of those.
    Places,
    Stories, ///< A place within a story. There is a row for each story.
    Details,
};
inline constexpr std::size_t shelfCount = 5;

/// One reason for keeping a moment.
struct Merit {
    Shelf shelf = Shelf::Firsts;
    Digest row = 0;
    Digest key = 0;
    double gap = 0;          ///< For Nearest, in place of a key.
    bool isInTheAir = false; ///< Such a moment waits until the others have had some tries.
};

/// The moments to go back to.
class Archive {
public:
    enum class Interest : std::uint8_t { None, Better, New };

    /// Better is sooner, or a change from a moment that has led nowhere.
    Interest interestIn(const Merit& merit, int tick) const;
    /// Keeps it if there is interest, and says which there was.
    Interest add(const Merit& merit, const SharedMoment& moment);

    struct Pick {
        SharedMoment moment;
        Merit merit;
    };
    /// It must not be empty.
    Pick pick(Random& random);
    /// Says how an attempt from a picked moment went. Shelves and rows that bear fruit get more tries.
    void report(const Merit& merit, long long ticks, bool wasFruitful);

    /// Forgets the most tried moments of the fullest shelves, if it takes more than this.
    void keepWithin(std::size_t bytes);
    /// In the order in which they were first added.
    std::vector<Pick> entriesOn(Shelf shelf) const;

private:
    struct Entry {
        Merit merit;
        SharedMoment moment;
        int triesBefore = 0; ///< Those of the moments that this one replaced.
    };
    struct Row {
        std::vector<Entry> entries; ///< For Nearest, the nearest is the last.
        std::unordered_map<Digest, std::size_t> byKey;
        TryOrder order;
    };
    struct Rows {
        std::vector<Row> rows;
        std::unordered_map<Digest, std::size_t> byKey;
        TryOrder order;
        std::size_t entries = 0;
        // Of its recent attempts.
        double fruit = 1;
        double ticks = 1000;
    };

    Rows& rowsOf(Shelf shelf) { return shelves_[static_cast<std::size_t>(shelf)]; }
    const Row* findRow(const Merit& merit) const;
    void insert(const Entry& entry, int tries);
    std::size_t measure() const;
    bool halveFullestShelf();

    std::array<Rows, shelfCount> shelves_;
    std::size_t mostBytes_ = 0; ///< What was last measured, and all that has been added since.
};

} // namespace footlight
