#pragma once

#include "editor/document/edit.h"
#include "editor/document/renumbering.h"
#include "editor/document/tiles/terrain_layouts.h"

#include <map>

namespace footlight {

/// Changes a sprite's `tiles` and `terrains`. All is written at once by `write`, and what says nothing is left out.
class TileSetEdit {
public:
    /// `settings` is the path of the sprite's JSON, which need not exist yet.
    TileSetEdit(Edit& edit, std::string settings);

    const Json& value(int frame, std::string_view key) const;
    /// Missing removes the key.
    void set(int frame, std::string_view key, const Json& value);
    /// Nothing takes the tile out of the terrain.
    void setPattern(int frame, std::string_view terrain, const std::optional<std::string>& pattern);

    /// Gives the name that it got, which is free in this sprite.
    std::string addTerrain(std::string_view wanted, Joins joins);
    std::string addTerrain(std::string_view wanted, const TerrainLayout& layout);
    /// Its tiles stay as they look.
    void removeTerrain(std::string_view terrain);
    /// Makes each description follow its frame. That of a deleted frame goes.
    void renumber(const Renumbering& numbers);

    void write();

private:
    Edit& edit_;
    std::string settings_;
    std::map<int, Json> tiles_;
    std::vector<Json> faulty_; ///< Members of `tiles` whose keys are no numbers. They are kept for the user to mend.
    Json terrains_;
};

} // namespace footlight
