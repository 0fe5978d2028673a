#pragma once

#include "engine/sim/crowds/lane_program.h"
#include "engine/sim/runtime.h"

namespace footlight {

/// Some players that follow each other in turn order. A position is counted from the first.
struct TurnBlock {
    Runtime& runtime;
    Stage& stage;
    std::size_t first = 0;
    std::size_t size = 0;
    /// A bit for each position whose turn the interpreter takes.
    std::array<std::uint64_t, blockSize / 64> leftovers{};

    void leave(std::size_t position) { leftovers[position / 64] |= 1ULL << position % 64; }
    bool isLeft(std::size_t position) const { return (leftovers[position / 64] >> position % 64 & 1) != 0; }
    /// The first from this position on, or else `size`.
    std::size_t nextLeftover(std::size_t position) const;
    /// Whether a lane is going to take this player's turn.
    bool hasLaneFor(Slot slot) const;
};

/// The players of a block that share a program. It works out their turns ahead of time, without changing the world.
class Batch {
public:
    void clear() { count_ = stored_ = 0; }
    void add(Slot slot, std::size_t position) {
        const std::size_t lane = count_++;
        slots_[lane] = slot;
        positions_[lane] = static_cast<std::uint16_t>(position);
    }
    std::size_t size() const { return count_; }
    void leaveAll(TurnBlock& block);

    /// Gives how many lanes were given up. They join `retried` if there is one, and else the block's leftovers.
    std::size_t workOut(TurnBlock& block, const LaneProgram& program, Batch* retried);
    /// Whether all that the turns before a position have read is still so. Those that have been stored do not count.
    bool isStillRight(const TurnBlock& block, std::size_t position);
    /// That of the first lane from this position on. Past the block's end if there is none.
    std::size_t nextPosition(std::size_t position) const;
    /// Lets the turns before a position take effect.
    void store(const TurnBlock& block, std::size_t position);

private:
    std::size_t laneAt(std::size_t position) const;
    void readShapes(const WorldState& world, std::size_t first, std::size_t end);
    void read(const TurnBlock& block, const LaneRead& read);
    /// Calls `use` with a function that gives a lane's reading.
    auto withReader(const TurnBlock& block, const LaneRead& read, auto&& use) const;
    void forEachGood(std::size_t first, std::size_t end, auto&& visit) const;
    void storeHops(const TurnBlock& block, std::size_t first, std::size_t end) const;
    const double* column(Column index) const { return columns_[index].lanes; }

    std::size_t count_ = 0;
    std::size_t stored_ = 0;
    std::size_t filled_ = 0; ///< So many lanes still hold the shared readings of the last block.
    bool hasDoubts_ = false;
    const LaneProgram* program_ = nullptr;
    std::array<Slot, blockSize> slots_{};
    std::array<std::uint16_t, blockSize> positions_{};
    std::vector<LaneValues> columns_;
    std::vector<Box> shapes_;
};

} // namespace footlight
