#pragma once

#include "editor/import/maps/map_notes.h"
#include "engine/project/json.h"

/// A file has three versions: as it was imported, as it is here now, and as its source has it. What the source has
/// changed is taken, and all else stays.
namespace footlight::importing {

/// What is kept of an imported value for this: all of it, but for a checksum in place of a layer's tiles.
Json remembered(Json value);

struct Merging {
    MapNotes notes{};
    /// What has been changed both here and in the source, which wins.
    std::set<std::string> overwritten{};

    /// `imported` is as it was remembered.
    Json merge(const Json& imported, const Json& here, const Json& source, const std::string& title);
    /// Players, zones and portals are matched by their ids.
    Json mergeScene(Json imported, Json here, Json source, const std::string& title);

private:
    Json mergeObject(const Json& imported, const Json& here, const Json& source, const std::string& title);
    std::vector<Json> mergeParts(std::span<const Json> imported, std::span<const Json> here,
                                 std::span<const Json> source);
};

} // namespace footlight::importing
