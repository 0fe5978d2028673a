#include "editor/stage/map/game_map.h"

#include <deque>
#include <set>

namespace footlight {
namespace {

using Link = GameMap::Link;

Point stepOf(Direction direction) {
    return {(direction == Direction::Right) - (direction == Direction::Left),
            (direction == Direction::Down) - (direction == Direction::Up)};
}

std::vector<Link> linksOf(const Game& game) {
    std::map<std::tuple<SceneId, SceneId, Link::Kind>, Link> links;
    const auto add = [&](SceneId from, SceneId to, Link::Kind kind) {
        if (!to || from == to)
            return;
        Link& link =
            links.try_emplace({std::min(from, to), std::max(from, to), kind}, Link{from, to, kind}).first->second;
        link.bothWays = link.bothWays || link.from != from;
    };
    for (std::size_t index = 0; index < game.scenes.size(); ++index) {
        for (const Portal& portal : game.scenes[index].portals)
            add(SceneId::at(index), portal.to, Link::Kind::Portal);
        for (const SceneId to : game.scenes[index].leadsTo)
            add(SceneId::at(index), to, Link::Kind::Cue);
    }
    const auto all = std::views::values(links);
    return {all.begin(), all.end()};
}

class Placer {
public:
    explicit Placer(const Game& game) : game_(game), cells_(game.scenes.size()) {}

    std::vector<Point> run() {
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const Json& pinned = game_.project.items(FileKind::Scene)[index].json()["editor"]["map"];
            if (pinned.is(Json::Kind::List))
                put(SceneId::at(index), toPixel(Vec2{pinned[0].numberOr(0), pinned[1].numberOr(0)}));
        }
        spreadFrom(game_.start, {});
        // Scenes that nothing leads to fill rows at the bottom.
        const int columns = static_cast<int>(std::ceil(std::sqrt(cells_.size())));
        const int firstRow = bottom_;
        int count = 0;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            if (!cells_[index]) {
                spreadFrom(SceneId::at(index), {count % columns, firstRow + count / columns});
                ++count;
            }
        }
        std::vector<Point> cells;
        cells.reserve(cells_.size());
        for (const std::optional<Point>& cell : cells_)
            cells.push_back(*cell);
        return cells;
    }

private:
    /// In the free cell of that row that is nearest.
    void put(SceneId scene, Point wanted) {
        if (!scene || cells_[scene.index()])
            return;
        Point cell = wanted;
        for (int tries = 1; !taken_.emplace(cell.x, cell.y).second; ++tries)
            cell.x = wanted.x + (tries % 2 == 1 ? (tries + 1) / 2 : -tries / 2);
        cells_[scene.index()] = cell;
        bottom_ = std::max(bottom_, cell.y + 1);
        byPortal_.push_back(scene);
        byCue_.push_back(scene);
    }

    /// Portals go first, so that rooms lie side by side whichever cues also join them.
    void spreadFrom(SceneId first, Point cell) {
        put(first, cell);
        while (!byCue_.empty()) {
            const SceneId from = byCue_.front();
            byCue_.pop_front();
            followPortals();
            for (const SceneId to : game_.scenes[from.index()].leadsTo) {
                put(to, *cells_[from.index()] + Point{0, 1});
                followPortals();
            }
        }
    }

    void followPortals() {
        for (; !byPortal_.empty(); byPortal_.pop_front()) {
            const SceneId from = byPortal_.front();
            for (const Portal& portal : game_.scenes[from.index()].portals)
                put(portal.to, *cells_[from.index()] + stepOf(portal.through));
        }
    }

    const Game& game_;
    std::vector<std::optional<Point>> cells_;
    std::set<std::pair<int, int>> taken_;
    int bottom_ = 0;
    std::deque<SceneId> byPortal_;
    std::deque<SceneId> byCue_;
};

} // namespace

GameMap GameMap::of(const Game& game) {
    return {linksOf(game), Placer(game).run()};
}

} // namespace footlight
