#pragma once

#include "editor/import/assembly.h"
#include "editor/import/maps/outside_map.h"
#include "editor/import/maps/scene_parts.h"

#include <set>

/// What the readers of maps share. Their first fault unwinds to `readMap`.
namespace footlight::importing {

inline constexpr long long mostMapCells = 16'777'216; ///< Of all layers together, unpacked.

struct MapFault {
    Diagnostic why;
};

[[noreturn]] void refuseMap(Message why);

/// `subject` says what could not be read.
template <typename T>
T required(Result<T> result, const Message& subject) {
    if (!result)
        throw MapFault{Diagnostic{subject}.because(result.error())};
    return std::move(*result);
}

// These refuse what is no number, or is out of range. A member that is missing or null has the fallback, if there is
// one.
double numberIn(const Json& object, std::string_view key, double fallback = 0);
int wholeIn(const Json& object, std::string_view key, int least, int most, std::optional<int> fallback = {});
/// True or false, or a number that stands for one.
bool truthIn(const Json& object, std::string_view key, bool fallback = false);
/// To a thousandth.
Json roundedJson(double number);
Json rectJson(Rect rect);

/// A map while it is being read.
class MapDraft {
public:
    explicit MapDraft(const MapFiles& files) : files_(files) {}

    struct File {
        std::filesystem::path path;
        Json json;
    };
    /// Each is read once.
    const File& open(const std::filesystem::path& from, std::string_view written);
    const Image& picture(const std::filesystem::path& from, std::string_view written);
    Image decodePicture(ByteView bytes);
    const MapFiles& files() const { return files_; }

    /// Several pictures are joined, and one is cut. Gives the sprite's index.
    int addSprite(const std::string& id, const std::string& name, std::vector<Image> pictures, const Recipe& recipe);
    /// For part of a picture, which is added once. An empty part is all of it.
    int spriteOfPicture(const std::filesystem::path& from, std::string_view written, Rect part = {}, Point origin = {},
                        ColorKey key = {});
    MapSprite& sprite(int index) { return map_.sprites[index]; }
    void addScene(MapScene scene) { map_.scenes.push_back(std::move(scene)); }
    void describeRole(const std::string& name, const Json& role) { map_.roles.try_emplace(name, role); }

    void note(Phrase what, std::string_view subject) { map_.notes.add(what, subject); }
    // These refuse a map that would hold too many.
    void countCells(long long cells);
    void countPixels(Size size);
    void countPart();

    OutsideMap finish();

private:
    std::filesystem::path find(const std::filesystem::path& from, std::string_view written);

    const MapFiles& files_;
    OutsideMap map_;
    std::map<std::pair<std::filesystem::path, std::string>, std::filesystem::path> found_;
    std::map<std::filesystem::path, File> opened_;
    std::map<std::filesystem::path, Image> pictures_;
    std::map<std::string, int> spritesOfPictures_;
    NamePool spriteIds_;
    long long cells_ = 0;
    long long pixels_ = 0;
    std::size_t parts_ = 0;
};

void readTiledMap(MapDraft& map, const std::filesystem::path& path, const Json& json);
void readLdtkProject(MapDraft& map, const std::filesystem::path& path, const Json& json);

} // namespace footlight::importing
