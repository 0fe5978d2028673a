#pragma once

#include "editor/import/maps/map_notes.h"
#include "engine/image/image.h"
#include "engine/image/sheet.h"
#include "engine/project/json.h"

#include <filesystem>
#include <map>

namespace footlight::importing {

struct MapAnimation {
    std::string name{};
    std::vector<int> frames{};
    std::vector<int> milliseconds{};
};

struct MapSprite {
    std::string id{}; ///< The same each time that the map is read. Players name their sprites by it.
    std::string name{};
    Image image{};
    Size frameSize{};
    Point origin{};
    ColorKey key{};
    std::vector<MapAnimation> animations{};
    Json terrains = Json::object();
    std::map<int, Json> tiles{}; ///< By frame, as a sprite's file has them.
    bool hasColliders = false;

    Sheet sheet() const { return {image.size, frameSize}; }
    void describe(int frame, std::string_view what, Json value) {
        tiles.try_emplace(frame, Json::object()).first->second.set(what, std::move(value));
    }
};

struct MapScene {
    std::string id{};   ///< Portals name their scenes by it.
    std::string name{}; ///< Empty if it is called after its file.
    Json json{};        ///< Each player, zone and portal has an id: see `sourceIdOf`.
    Point corner{};     ///< The map's own pixel that is the scene's top left.
};

/// A map of Tiled or a project of LDtk, in a game's terms. It knows nothing of any one game.
struct OutsideMap {
    std::vector<MapSprite> sprites{};
    std::vector<MapScene> scenes{};
    std::map<std::string, Json> roles{}; ///< What a new role of this name starts with.
    MapNotes notes{};
    std::vector<std::filesystem::path> parts{}; ///< The other files that it is made of.

    bool hasLevels() const { return !scenes[0].name.empty(); }
};

/// The files around a map.
class MapFiles {
public:
    virtual ~MapFiles() = default;

    /// The file that another one names in these words.
    virtual Result<std::filesystem::path> find(const std::filesystem::path& from, std::string_view written) const = 0;
    virtual Result<Bytes> read(const std::filesystem::path& file) const = 0;
    virtual Result<Image> decodePicture(ByteView bytes) const = 0;
    /// Empty if there is none.
    virtual std::filesystem::path tiledProject() const = 0;
};

/// It goes by the content, and gives at least one scene.
Result<OutsideMap> readMap(const std::filesystem::path& path, ByteView bytes, const MapFiles& files);
/// With the files on disk that lie within the map's project.
Result<OutsideMap> readMapOnDisk(const std::filesystem::path& path, ByteView bytes);

} // namespace footlight::importing
