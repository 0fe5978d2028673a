#include "editor/import/maps/map_draft.h"

#include "editor/document/sprite_json.h"
#include "editor/formats/tiled_file.h"
#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;

/// Both the pictures and the sprites that are cut from them count.
constexpr long long mostMapPixels = 4 * limits::imagePixels;

Message cannotUse(std::string_view file) {
    return "its file '%1' cannot be used"_msg(file);
}

} // namespace

void refuseMap(Message why) {
    throw MapFault{{std::move(why)}};
}

double numberIn(const Json& object, std::string_view key, double fallback) {
    const Json& value = object[key];
    if (!value || value.is(Json::Kind::Null))
        return fallback;
    if (!value.is(Json::Kind::Number) || std::fabs(value.number) > limits::coordinate)
        refuseMap("its '%1' must be a number from %2 to %3"_msg(key, -limits::coordinate, limits::coordinate));
    return value.number;
}

int wholeIn(const Json& object, std::string_view key, int least, int most, std::optional<int> fallback) {
    const Json& value = object[key];
    if (fallback && (!value || value.is(Json::Kind::Null)))
        return *fallback;
    if (!value.is(Json::Kind::Number) || value.number < least || value.number > most)
        refuseMap("its '%1' must be a number from %2 to %3"_msg(key, least, most));
    return static_cast<int>(value.number);
}

bool truthIn(const Json& object, std::string_view key, bool fallback) {
    return object[key].booleanOr(object[key].numberOr(fallback ? 1 : 0) != 0);
}

Json roundedJson(double number) {
    return Json::ofNumber(std::round(number * 1000) / 1000);
}

Json rectJson(Rect rect) {
    return numberList({rect.x, rect.y, rect.width, rect.height});
}

fs::path MapDraft::find(const fs::path& from, std::string_view written) {
    fs::path& path = found_[{from, std::string(written)}];
    if (path.empty())
        path = map_.parts.emplace_back(required(files_.find(from, written), cannotUse(written)));
    return path;
}

const MapDraft::File& MapDraft::open(const fs::path& from, std::string_view written) {
    const fs::path path = find(from, written);
    if (!opened_.contains(path))
        opened_[path] = {path, required(files_.read(path).and_then(readMapFile), cannotUse(written))};
    return opened_[path];
}

const Image& MapDraft::picture(const fs::path& from, std::string_view written) {
    const fs::path path = find(from, written);
    if (!pictures_.contains(path)) {
        const auto decode = [&](const Bytes& bytes) { return files_.decodePicture(bytes); };
        pictures_[path] = required(files_.read(path).and_then(decode), cannotUse(written));
        countPixels(pictures_[path].size);
    }
    return pictures_[path];
}

Image MapDraft::decodePicture(ByteView bytes) {
    Image image = required(files_.decodePicture(bytes), "a picture within it cannot be read"_msg);
    countPixels(image.size);
    return image;
}

int MapDraft::addSprite(const std::string& id, const std::string& name, std::vector<Image> pictures,
                        const Recipe& recipe) {
    Assembly sheet = required(assemble(std::move(pictures), recipe), "its tile set '%1' cannot be used"_msg(name));
    countPixels(sheet.image.size);
    map_.sprites.push_back({spriteIds_.take(id), name, std::move(sheet.image), sheet.frameSize, {}, sheet.key});
    return static_cast<int>(map_.sprites.size()) - 1;
}

int MapDraft::spriteOfPicture(const fs::path& from, std::string_view written, Rect part, Point origin, ColorKey key) {
    const Image& whole = picture(from, written);
    const fs::path path = find(from, written);
    const std::string cut =
        part.empty() ? "" : toJsonText(numberList({part.x, part.y, part.width, part.height, origin.x, origin.y}));
    const auto [known, isNew] = spritesOfPictures_.try_emplace(toText(path) + cut);
    if (!isNew)
        return known->second;
    part = part.empty() ? Rect::at({}, whole.size) : part.intersected(Rect::at({}, whole.size));
    if (part.empty())
        refuseMap("it uses a part of '%1' that lies outside the picture"_msg(written));
    known->second = addSprite(toText(path.filename()) + cut, toText(path.stem()), {cropped(whole, part)}, {.key = key});
    sprite(known->second).origin = origin;
    return known->second;
}

void MapDraft::countCells(long long cells) {
    if (cells > mostMapCells - cells_)
        refuseMap("its layers have more than the limit of %1 cells"_msg(mostMapCells));
    cells_ += cells;
}

void MapDraft::countPixels(Size size) {
    pixels_ += size.area();
    if (pixels_ > mostMapPixels)
        refuseMap("its pictures and sprites have more than the limit of %1 pixels"_msg(mostMapPixels));
}

void MapDraft::countPart() {
    if (++parts_ > limits::players)
        refuseMap("it has more than the limit of %1 layers and objects"_msg(limits::players));
}

OutsideMap MapDraft::finish() {
    if (map_.scenes.empty())
        refuseMap("it has no levels"_msg);
    return std::move(map_);
}

Result<OutsideMap> readMap(const fs::path& path, ByteView bytes, const MapFiles& files) {
    const Result<Json> json = readMapFile(bytes);
    if (!json)
        return fail(json.error());
    try {
        MapDraft map(files);
        if ((*json)["defs"])
            readLdtkProject(map, path, *json);
        else if ((*json)["orientation"] || (*json)["type"].textOr() == "map")
            readTiledMap(map, path, *json);
        else if ((*json)["tilewidth"] || (*json)["layerInstances"] || (*json)["object"])
            return fail("this is only a part of a map; import the .tmx, .tmj or .ldtk file that uses it"_msg);
        else
            return fail("this is neither a map of Tiled nor a project of LDtk"_msg);
        return map.finish();
    } catch (const MapFault& fault) {
        return fail(fault.why);
    }
}

} // namespace footlight::importing
