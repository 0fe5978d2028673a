#pragma once

#include "editor/import/maps/solidness.h"
#include "editor/import/maps/tile_piles.h"

namespace footlight::importing {

/// What a layer gives all that is in it.
struct LayerLook {
    Vec2 offset{};
    double opacity = 1;
    Color tint{255, 255, 255};
    double parallax = 1;
    bool visible = true;
};

/// A layer, an object or an entity, as its map calls and describes it.
struct MapThing {
    std::string id{};
    std::string name{};
    std::string kind{};               ///< Its class, if it has one.
    Json properties = Json::object(); ///< As a game's values, under the map's names.
    LayerLook look{};
    std::string layer{}; ///< The name of the one that it is in.

    const std::string& title() const { return !name.empty() ? name : !kind.empty() ? kind : layer; }
};

/// A scene while its map is being read. Things are added from back to front.
class SceneDraft {
public:
    explicit SceneDraft(MapDraft& map) : map_(map) {}

    /// `values` are its own keys, and its place is without the layer's offset. Its class becomes its role.
    void addPlayer(const MapThing& thing, Vec2 place, const Json& values = Json::object());
    /// Where the layer's solidness is unsaid, tiles that have colliders make it solid.
    void addTiles(const MapThing& layer, std::span<const TilePatch> patches, Solidness solidness);
    /// A wall or a zone, or else a clear player if those cannot hold all that it has.
    void addArea(const MapThing& thing, Box box, bool isRound = false);
    void addPortal(std::string_view id, Json portal);
    /// Whatever is added later lies in front, also of players that are made in Footlight.
    void endObjectLayer();
    std::size_t playerCount() const { return listOf(PartKind::Player).size(); }

    /// `area` is the map's own.
    void finish(const MapThing& whole, Rect area, std::optional<Color> color);

private:
    const std::vector<Json>& listOf(PartKind kind) const { return lists_[static_cast<std::size_t>(kind)]; }
    void add(PartKind kind, Json part);
    enum class Holder : std::uint8_t { Player, Scene, Record };
    Json variablesOf(const Json& properties, Holder holder);

    MapDraft& map_;
    std::array<std::vector<Json>, 4> lists_;
    NamePool names_;
    NamePool ids_;
    int layer_ = 0;
    std::size_t playersInLowerLayers_ = 0;
};

} // namespace footlight::importing
