#pragma once

#include "editor/import/maps/map_merge.h"
#include "editor/import/maps/outside_map.h"
#include "engine/project/project.h"

namespace footlight {
class Edit;
}

namespace footlight::importing {

/// The game that a map goes into.
struct MapDestination {
    Project project{};
    std::filesystem::path folder{};
    double tickRate = 60;
    /// Names, with their case folded, that other files are about to take.
    std::set<std::pair<FileKind, std::string>> reserved{};
};

/// All that importing a map changes.
struct MapPlan {
    struct Change {
        std::string file;
        Json before;
        Json after;
    };

    GameFiles files{}; ///< Those that are written whole.
    std::vector<Change> changes{};
    std::vector<std::string> scenes{}; ///< Their names, in the map's order.
    Merging merging{};
    bool hasNewNotes = true; ///< The map's own differ from those of its last import.

    void apply(Edit& edit) const;
};

/// `name` is for the scene of a map without levels. If the game has a scene of that name which came from a map, it is
/// refreshed, together with the other levels of its project. Any thread may call this.
Result<MapPlan> planMap(const OutsideMap& map, const std::filesystem::path& path, const std::string& name,
                        const MapDestination& destination);

} // namespace footlight::importing
