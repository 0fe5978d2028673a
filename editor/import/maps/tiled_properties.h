#pragma once

#include "editor/import/maps/map_draft.h"

namespace footlight::importing {

/// Takes "#rrggbb" and "#aarrggbb", with or without the sign.
std::optional<Color> tiledColor(const Json& text);
/// Of an object or a tile. Some versions of Tiled call it its type.
std::string classOf(const Json& json);
/// Gives `values` all that `stronger` has. Records are joined field by field.
void overlay(Json& values, const Json& stronger);

/// Tiled's custom properties, as a game's values.
class TiledProperties {
public:
    /// It reads the classes of the map's project, if there is one.
    TiledProperties(MapDraft& map, const std::filesystem::path& path);

    /// Those that it sets itself, as an object.
    Json of(const Json& owner) const { return read(owner["properties"], 0); }
    Json defaultsOf(std::string_view className) const { return defaultsOf(className, 0); }

private:
    Json read(const Json& properties, int depth) const;
    Json valueOf(const Json& property, int depth) const;
    Json defaultsOf(std::string_view className, int depth) const;

    std::map<std::string, const Json*, std::less<>> classes_; ///< Their lists of members.
    mutable std::size_t valuesRead_ = 0;
};

} // namespace footlight::importing
