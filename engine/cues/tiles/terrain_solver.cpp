#include "engine/cues/tiles/terrain_solver.h"

#include "engine/base/maths.h"

#include <climits>
#include <map>

namespace footlight {
namespace {

constexpr Point middle = TerrainPattern::middle;
constexpr std::array<Point, 4> corners{{{0, 0}, {2, 0}, {0, 2}, {2, 2}}};
constexpr std::array<Point, 4> edges{{{1, 0}, {0, 1}, {2, 1}, {1, 2}}};

bool allows(const Terrain& terrain, Orientation orientation) {
    const bool mirrors = (orientation.flipX != orientation.flipY) != orientation.transposed;
    if (orientation.transposed)
        return terrain.turns && (terrain.flips || !mirrors);
    return orientation == Orientation() || terrain.flips || (terrain.turns && !mirrors);
}

} // namespace

/// One call of `paint`. All that is wanted is read from the cells as they were, and only then are they changed.
class TerrainSolver::Painting {
public:
    Painting(const TerrainSolver& solver, CellSpan cells, std::span<const Point> spots, TerrainNumber terrain)
        : solver_(solver), cells_(cells), terrain_(terrain), byCorners_(solver.joins_ == Joins::Corners) {
        const auto shows = [&](Point spot) { return !solver.cellsOf(spot).intersected(cells.bounds).empty(); };
        for (const Point spot : spots) {
            if (shows(spot))
                area_ = area_.united({spot.x - 1, spot.y - 1, 3, 3});
        }
        marks_.resize(static_cast<std::size_t>(area_.size().area()));
        for (const Point spot : spots) {
            if (shows(spot))
                mark(spot);
        }
    }

    std::vector<TerrainPattern> finish() {
        std::vector<int> numbers;
        numbers.reserve(touched_.size());
        for (const Point cell : touched_)
            numbers.push_back(choose(cell));
        for (std::size_t i = 0; i < touched_.size(); ++i)
            cells_[touched_[i]] = numbers[i];
        std::vector<TerrainPattern> missing;
        for (const auto& [pattern, nearest] : nearest_) {
            if (!nearest.exact && !pattern.isBlank())
                missing.push_back(pattern);
        }
        return missing;
    }

private:
    static constexpr std::uint8_t painted = 1;
    static constexpr std::uint8_t touched = 2;

    bool isPainted(Point spot) const { return area_.contains(spot) && (marks_[offsetIn(area_, spot)] & painted) != 0; }

    void mark(Point spot) {
        marks_[offsetIn(area_, spot)] |= painted;
        const int side = byCorners_ ? 2 : 3;
        const Rect around = Rect{spot.x - 1, spot.y - 1, side, side}.intersected(cells_.bounds);
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                std::uint8_t& marks = marks_[offsetIn(area_, {x, y})];
                if ((marks & touched) == 0)
                    touched_.push_back({x, y});
                marks |= touched;
            }
        }
    }

    /// Erasing a terrain lays bare the one beneath it, if its tiles know of no other border.
    TerrainNumber replacing(TerrainNumber old) const {
        if (terrain_ != noTerrain)
            return terrain_;
        return solver_.beyond(old) == old ? noTerrain : solver_.beyond(old);
    }

    TerrainPattern wantedByCorners(Point cell, const TerrainPattern& old) const {
        TerrainPattern wanted = old;
        bool erased = false;
        for (const Point corner : corners) {
            if (isPainted(cell + Point{corner.x / 2, corner.y / 2})) {
                wanted[corner] = replacing(old[corner]);
                erased |= wanted[corner] == noTerrain;
            }
        }
        const TerrainNumber top = std::ranges::max(wanted.ninths);
        TerrainNumber filler = solver_.beyond(top);
        for (const Point corner : corners) {
            if (wanted[corner] != noTerrain && solver_.beyond(wanted[corner]) == noTerrain)
                filler = noTerrain;
        }
        if (erased && filler != noTerrain)
            return {};
        for (const Point corner : corners) {
            if (wanted[corner] == noTerrain)
                wanted[corner] = filler;
        }
        return wanted;
    }

    TerrainNumber terrainOf(Point cell) const {
        const TerrainNumber old = solver_.patternOf(cells_[cell])[middle];
        return isPainted(cell) ? replacing(old) : old;
    }

    TerrainPattern wantedByCells(Point cell, const TerrainPattern& old) const {
        const TerrainNumber own = terrainOf(cell);
        TerrainPattern wanted;
        if (own == noTerrain)
            return wanted;
        const auto borderAt = [&](Point ninth) {
            const Point other = cell + ninth - middle;
            if (cells_.bounds.contains(other))
                return solver_.border(own, terrainOf(other));
            // What ran off the layer goes on doing so.
            const Point way{cells_.bounds.contains({other.x, cell.y}) ? 1 : ninth.x,
                            cells_.bounds.contains({cell.x, other.y}) ? 1 : ninth.y};
            return old[way] == own ? own : solver_.border(own, noTerrain);
        };
        wanted[middle] = own;
        for (const Point edge : edges)
            wanted[edge] = borderAt(edge);
        if (solver_.joins_ == Joins::Edges)
            return wanted;
        for (const Point corner : corners) {
            const TerrainNumber beside = wanted[{corner.x, 1}];
            const TerrainNumber above = wanted[{1, corner.y}];
            wanted[corner] = beside != own ? beside : above != own ? above : borderAt(corner);
        }
        return wanted;
    }

    int choose(Point cell) {
        const int number = cells_[cell];
        const TerrainPattern old = solver_.patternOf(number);
        const TerrainPattern wanted = byCorners_ ? wantedByCorners(cell, old) : wantedByCells(cell, old);
        if (wanted == old)
            return number;
        const auto [known, isNew] = nearest_.try_emplace(wanted);
        if (isNew)
            known->second = solver_.nearestTo(wanted, terrain_);
        const std::vector<const Choice*>& choices = known->second.choices;
        const auto suits = [&](const Choice* choice) {
            // Each terrain may have a blank tile of its own.
            return !wanted.isBlank() || std::ranges::any_of(solver_.set_[choice->cell.frame].terrains,
                                                            [&](TerrainNumber terrain) { return old.has(terrain); });
        };
        double total = 0;
        for (const Choice* choice : choices) {
            if (choice->pattern == old)
                return number;
            total += suits(choice) ? choice->weight : 0;
        }
        double left = chanceAt(cell) * total;
        int chosen = TileCell::empty;
        for (const Choice* choice : choices) {
            if (!suits(choice))
                continue;
            if (chosen == TileCell::empty || (choice->weight > 0 && left >= 0))
                chosen = choice->cell.number();
            left -= choice->weight;
        }
        return chosen;
    }

    const TerrainSolver& solver_;
    CellSpan cells_;
    TerrainNumber terrain_;
    bool byCorners_;
    Rect area_;
    std::vector<std::uint8_t> marks_;
    std::vector<Point> touched_;
    std::map<TerrainPattern, Nearest> nearest_;
};

double chanceAt(Point cell, std::uint64_t seed) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
    return Random(place ^ Random(seed).next()).fraction();
}

TerrainSolver::TerrainSolver(const SpriteInfo& sprite, Joins joins)
    : set_(TileSet::of(sprite)), frameSize_(sprite.sheet.frameSize), joins_(joins) {
    const std::size_t count = set_.terrains.size() + 1;
    fades_.resize(count * count);
    for (const Tile& tile : set_.tiles) {
        const std::optional<TerrainPattern>& pattern = tile.pattern(joins);
        if (!pattern)
            continue;
        const TerrainNumber top = joins == Joins::Corners ? std::ranges::max(pattern->ninths) : (*pattern)[middle];
        for (int i = 0; i < 9; ++i) {
            if (TerrainPattern::counts(TerrainPattern::ninthAt(i), joins))
                fades_[top * count + pattern->ninths[i]] = true;
        }
        for (int number = 0; number < Orientation::count; ++number) {
            const Orientation way = Orientation::numbered(number);
            if (number == 0 || (top != noTerrain && way == way.fitting(frameSize_) && allows(set_.terrain(top), way)))
                choices_.push_back({pattern->applied(way), {tile.frame, way}, tile.weight});
        }
    }
    beyond_.push_back(noTerrain);
    for (std::size_t number = 1; number < count; ++number) {
        const auto terrain = static_cast<TerrainNumber>(number);
        std::size_t other = 0;
        while (other < count && (other == number || !fadesInto(terrain, static_cast<TerrainNumber>(other)) ||
                                 (other > number && fadesInto(static_cast<TerrainNumber>(other), terrain))))
            ++other;
        beyond_.push_back(other < count ? static_cast<TerrainNumber>(other) : terrain);
    }
}

Point TerrainSolver::spotAt(Vec2 point) const {
    return toPixel(joins_ == Joins::Corners ? point + Vec2{0.5, 0.5} : point);
}

Rect TerrainSolver::cellsOf(Point spot) const {
    return joins_ == Joins::Corners ? Rect{spot.x - 1, spot.y - 1, 2, 2} : Rect::at(spot, {1, 1});
}

TerrainNumber TerrainSolver::terrainAt(Rect bounds, std::span<const int> numbers, Point spot) const {
    const Rect around = cellsOf(spot).intersected(bounds);
    if (around.empty())
        return noTerrain;
    const Point cell{around.right() - 1, around.bottom() - 1};
    const Point offset = spot - cell;
    return patternOf(numbers[offsetIn(bounds, cell)])[joins_ == Joins::Corners ? offset + offset : middle];
}

std::vector<TerrainPattern> TerrainSolver::paint(CellSpan cells, std::span<const Point> spots,
                                                 TerrainNumber terrain) const {
    return Painting(*this, cells, spots, terrain).finish();
}

TerrainPattern TerrainSolver::patternOf(int number) const {
    const TileCell cell = TileCell::of(number);
    const TerrainPattern pattern = set_[cell.frame].pattern(joins_).value_or(TerrainPattern());
    return cell.orientation == Orientation() ? pattern : pattern.applied(cell.orientation.fitting(frameSize_));
}

bool TerrainSolver::fadesInto(TerrainNumber from, TerrainNumber to) const {
    return fades_[from * (set_.terrains.size() + 1) + to];
}

TerrainNumber TerrainSolver::border(TerrainNumber own, TerrainNumber other) const {
    if (other == own || other == noTerrain)
        return other == own ? own : beyond(own);
    // The cell whose tiles can show the change does so. If both can, the later terrain does.
    if (fadesInto(other, own) && (other > own || !fadesInto(own, other)))
        return own;
    return fadesInto(own, other) ? other : beyond(own);
}

TerrainSolver::Nearest TerrainSolver::nearestTo(const TerrainPattern& wanted, TerrainNumber favoured) const {
    const TerrainNumber own = joins_ == Joins::Corners ? favoured : wanted[middle];
    Nearest nearest;
    int least = INT_MAX;
    for (const Choice& choice : choices_) {
        if (choice.pattern[middle] != wanted[middle] || choice.pattern.isBlank() != wanted.isBlank())
            continue;
        // A tile is flipped only where none fits as it is.
        int cost = choice.cell.orientation == Orientation() ? 0 : 1;
        bool shares = wanted.isBlank();
        for (int i = 0; i < 9; ++i) {
            const TerrainNumber has = choice.pattern.ninths[i];
            const TerrainNumber wants = wanted.ninths[i];
            shares |= has != noTerrain && wanted.has(has);
            if (has != wants) {
                const int harm = own != noTerrain && wants == own ? 10 : own != noTerrain && has == own ? 8 : 2;
                cost += TerrainPattern::isCorner(TerrainPattern::ninthAt(i)) ? harm : 5 * harm;
            }
        }
        if (!shares || cost > least)
            continue;
        if (std::exchange(least, cost) > cost)
            nearest.choices.clear();
        nearest.choices.push_back(&choice);
    }
    nearest.exact = least <= 1;
    return nearest;
}

std::vector<TerrainPattern> TerrainSolver::lacking(TerrainNumber terrain) const {
    std::vector<TerrainPattern> patterns;
    for (TerrainPattern pattern : patternsOf(joins_, terrain)) {
        for (int i = 0; i < 9; ++i) {
            if (pattern.ninths[i] == noTerrain && TerrainPattern::counts(TerrainPattern::ninthAt(i), joins_))
                pattern.ninths[i] = beyond(terrain);
        }
        if (!nearestTo(pattern, terrain).exact && std::ranges::count(patterns, pattern) == 0)
            patterns.push_back(pattern);
    }
    return patterns;
}

int TerrainSolver::sampleOf(TerrainNumber terrain) const {
    const std::vector<const Choice*> choices = nearestTo(patternsOf(joins_, terrain).back(), terrain).choices;
    return choices.empty() ? TileCell::empty : choices.front()->cell.frame;
}

} // namespace footlight
