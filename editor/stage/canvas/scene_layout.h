#pragma once

#include "editor/ui/studio/studio.h"
#include "engine/project/inheritance.h"
#include "engine/project/player_paths.h"

namespace footlight {

using ObjectKind = SceneObject::Kind;
inline constexpr std::array objectKinds{ObjectKind::Player, ObjectKind::Portal, ObjectKind::Wall, ObjectKind::Zone};

/// The indices of those that are players.
std::vector<std::size_t> playersOf(const Selection& selection);

/// One scene of one version of a game, as the stage shows it. A gesture changes a copy, which is much quicker than
/// compiling the game again, and edits the document when it ends.
class SceneLayout {
public:
    SceneLayout(const SharedGame& game, SceneId scene);
    /// The small stage of a role, whose parts stand in the place of a scene's players.
    SceneLayout(const Project& project, const Item& role, std::shared_ptr<AssetCache> cache);

    const World& world() const { return world_; }
    /// It may hold no other scene, nor their pictures: see `compileForStage` and `readSpriteInfo`.
    const Game& game() const { return *world_.game(); }
    const Project& project() const { return game().project; }
    const SceneInfo& info() const { return game().scenes[scene_.index()]; }
    /// The scene, or the role.
    const Item& item() const { return *item_; }
    bool isRole() const { return item().kind == FileKind::Role; }
    const std::string& file() const { return item().path; }
    /// The scene's own area, which is never less than the screen, or some room around a role.
    Rect area() const;

    /// It has no background and no objects.
    bool isBare() const;

    std::size_t count(ObjectKind kind) const;
    bool contains(SceneObject object) const { return object.index < count(object.kind); }
    const Json& json(SceneObject object) const;
    JsonPath pathOf(SceneObject object) const { return pathIn(item().kind, object); }
    JsonPath listPath(ObjectKind kind) const { return listPathIn(item().kind, kind); }
    /// Empty for a wall.
    std::string_view name(SceneObject object) const { return json(object)["name"].textOr(); }
    /// In the editor alone.
    bool isHidden(SceneObject object) const { return json(object)["editor"]["hidden"].booleanOr(false); }
    bool isLocked(SceneObject object) const { return json(object)["editor"]["locked"].booleanOr(false); }
    /// A player's picture, or a small square if it has none.
    Rect bounds(SceneObject object) const;
    /// What snaps to the grid: a player's origin, or a rectangle's top left.
    Vec2 position(SceneObject object) const;

    // Players, by their index in the file.
    /// None if it is too faulty to be staged.
    PlayerId id(std::size_t player) const { return ids_[player]; }
    /// It and all of its parts, from back to front.
    std::span<const PlayerId> withParts(std::size_t player) const;
    bool hasParts(std::size_t player) const { return withParts(player).size() > 1; }
    Inheritance values(std::size_t player) const { return {project(), json({ObjectKind::Player, player})}; }
    /// Its own value, else its role's, else the default.
    const Json& value(std::size_t player, std::string_view key) const;
    /// The pixels that it and its parts draw on; empty if none.
    Rect pictureBounds(std::size_t player) const;
    bool isText(std::size_t player) const { return !value(player, "text").textOr().empty(); }
    bool isTileLayer(std::size_t player) const { return !value(player, PlayerView::tilesKey).items.empty(); }
    /// Both are null if it has no sprite.
    const Item* sprite(std::size_t player) const;
    const Sheet* sheet(std::size_t player) const;
    std::vector<std::size_t> backToFront() const;
    /// Those that the editor shows although the game does not: unseen ones, and those with no picture.
    const std::vector<std::size_t>& ghosts() const { return ghosts_; }

    /// Whose pictures cover a pixel, from front to back. A small one that is clear there comes after them, but before
    /// the tiles behind it. Hidden and locked objects are never picked.
    Selection playersAt(Point pixel) const;
    /// The portals, walls and zones that hold a point or come within `reach` of it, the smallest first.
    Selection areasAt(Vec2 point, double reach) const;
    /// The players that a rectangle touches, and the tile layers and areas that it holds whole.
    Selection objectsIn(Rect rect) const;

    // For gestures. The JSON stays as it was.
    struct NumberChange {
        std::size_t player;
        Property property;
        double number;
    };
    /// A scene that sorts by y is sorted once for each call.
    void setNumbers(const std::vector<NumberChange>& changes);
    /// Poses it as one of its sequences does at a tick.
    void showMoment(std::string_view sequence, int tick);
    void setTiles(std::size_t player, Size size, std::span<const int> numbers);
    void setRect(SceneObject object, Rect rect);
    /// Puts each object at its position, moved by `offset`.
    void setPositions(std::span<const std::pair<SceneObject, Vec2>> positions, Point offset);

private:
    void readObjects();
    void findPlayers();
    bool isPickable(SceneObject object) const { return !isHidden(object) && !isLocked(object); }

    World world_;
    SceneId scene_;
    const Item* item_;
    Rect area_;
    std::array<std::span<const Json>, objectKinds.size()> lists_{};
    std::array<std::vector<Rect>, objectKinds.size()> rects_;
    std::vector<PlayerId> ids_;
    std::vector<int> indices_; ///< The reverse of `ids_`, by slot, with -1 for a player that the file does not list.
    std::map<std::size_t, std::vector<PlayerId>> withParts_; ///< Of those that have any.
    std::vector<std::size_t> ghosts_;
};

using SharedLayout = std::shared_ptr<const SceneLayout>;

} // namespace footlight
