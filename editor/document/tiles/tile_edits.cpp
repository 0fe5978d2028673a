#include "editor/document/tiles/tile_edits.h"

#include "editor/document/items.h"
#include "engine/project/tile_set_paths.h"

namespace footlight {
namespace {

using tile_set::terrainsKey;
using tile_set::tilesKey;

void setMember(Json& object, std::string_view key, const Json& value) {
    if (object.kind != Json::Kind::Object)
        object = Json::object();
    if (value.kind != Json::Kind::Missing)
        object.set(key, value);
    else
        std::erase_if(object.items.values(), [&](const Json& member) { return member.key == key; });
}

Json unlessEmpty(const Json& container) {
    return container.items.empty() ? Json() : container;
}

} // namespace

TileSetEdit::TileSetEdit(Edit& edit, std::string settings) : edit_(edit), settings_(std::move(settings)) {
    if (!edit.contains(settings_))
        return;
    const Json& sprite = edit.json(settings_);
    terrains_ = sprite[terrainsKey];
    for (const Json& tile : sprite[tilesKey].items) {
        const int frame = QString::fromStdString(tile.key).toInt();
        if (std::to_string(frame) == tile.key)
            tiles_[frame] = tile;
        else
            faulty_.push_back(tile);
    }
}

const Json& TileSetEdit::value(int frame, std::string_view key) const {
    static const Json none;
    return tiles_.contains(frame) ? tiles_.at(frame)[key] : none;
}

void TileSetEdit::set(int frame, std::string_view key, const Json& value) {
    setMember(tiles_[frame], key, value);
    if (tiles_[frame].items.empty())
        tiles_.erase(frame);
}

void TileSetEdit::setPattern(int frame, std::string_view terrain, const std::optional<std::string>& pattern) {
    Json terrains = value(frame, terrainsKey);
    if (terrains[terrain].textOr() == pattern.value_or(""))
        return;
    setMember(terrains, terrain, pattern ? Json::ofText(*pattern) : Json());
    set(frame, terrainsKey, unlessEmpty(terrains));
    set(frame, "made", {});
}

std::string TileSetEdit::addTerrain(std::string_view wanted, Joins joins) {
    std::string name =
        freeName(std::string(wanted), [&](const std::string& other) { return terrains_.member(other) != nullptr; });
    setMember(terrains_, name, Json::object().set("joins", Json::ofText(joinsWords[static_cast<int>(joins)])));
    return name;
}

std::string TileSetEdit::addTerrain(std::string_view wanted, const TerrainLayout& layout) {
    std::string name = addTerrain(wanted, layout.joins);
    for (const auto& [frame, pattern] : layout.tiles) {
        set(frame, terrainsKey, {});
        setPattern(frame, name, pattern.text(1));
    }
    return name;
}

void TileSetEdit::removeTerrain(std::string_view terrain) {
    setMember(terrains_, terrain, {});
    for (const auto& [frame, tile] : std::map(tiles_))
        setPattern(frame, terrain, std::nullopt);
}

void TileSetEdit::renumber(const Renumbering& numbers) {
    std::map<int, Json> moved;
    for (auto& [frame, tile] : tiles_) {
        if (const std::optional<int> number = numbers.find(frame))
            moved[*number] = std::move(tile);
    }
    tiles_ = std::move(moved);
}

void TileSetEdit::write() {
    Json tiles = Json::object();
    for (auto [frame, tile] : tiles_) {
        tile.key = std::to_string(frame);
        tiles.items.push_back(std::move(tile));
    }
    for (const Json& tile : faulty_)
        tiles.items.push_back(tile);
    edit_.set(settings_, {terrainsKey}, unlessEmpty(terrains_));
    edit_.set(settings_, {tilesKey}, unlessEmpty(tiles));
}

} // namespace footlight
