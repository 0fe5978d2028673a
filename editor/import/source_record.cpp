#include "editor/import/source_record.h"

#include "editor/document/sprite_json.h"
#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/system_paths.h"
#include "engine/image/pixels.h"

#include <zlib.h>

namespace footlight::importing {
namespace {

constexpr std::array<std::string_view, 3> anchorNames{"top_left", "centre", "bottom_centre"};

// No schema guards an `editor` object, so each value is brought into range.

Point pairIn(const Json& list) {
    return {std::clamp(list[0].integerOr(0), 0, limits::imageSide),
            std::clamp(list[1].integerOr(0), 0, limits::imageSide)};
}

ColorKey keyIn(const Json& value) {
    if (value.is(Json::Kind::Number))
        return std::clamp(value.integerOr(0), 0, 255);
    const std::optional<Color> color = parseColor(value.textOr());
    return color ? ColorKey(*color) : ColorKey();
}

} // namespace

std::vector<std::filesystem::path> SourceRecord::allFiles() const {
    std::vector<std::filesystem::path> all = files;
    if (!image.empty())
        all.push_back(image);
    return all;
}

std::uint32_t digestOf(ByteView bytes, std::uint32_t before) {
    return bytes.empty() ? before : crc32_z(before, bytes.data(), bytes.size());
}

std::uint32_t digestOf(std::span<const SharedOutsideFile> files) {
    std::uint32_t digest = 0;
    for (const SharedOutsideFile& file : files)
        digest = digestOf(*file->bytes, digest);
    return files[0]->imageBytes ? digestOf(*files[0]->imageBytes, digest) : digest;
}

std::optional<std::uint32_t> digestOf(std::span<const std::filesystem::path> files) {
    std::uint32_t digest = 0;
    for (const std::filesystem::path& file : files) {
        const Result<Bytes> bytes = readFile(file);
        if (!bytes)
            return std::nullopt;
        digest = digestOf(*bytes, digest);
    }
    return digest;
}

std::uint32_t fingerprintOf(const Image& image) {
    const Image colors = toFullColor(image);
    return digestOf(colors.pixels);
}

Json toJson(const SourceRecord& record, const std::filesystem::path& gameFolder) {
    Json files = Json::list();
    for (const std::filesystem::path& file : record.files) {
        const auto nearby = gameFolder.empty() ? file : realPath(file).lexically_proximate(realPath(gameFolder));
        files.items.push_back(Json::ofText(toText(nearby.empty() ? file : nearby)));
    }
    const auto& [grid, anchor, key] = record.recipe;
    Json json = Json::object();
    json.set("files", std::move(files));
    if (!grid.cell.empty())
        json.set("cell", numberList({grid.cell.width, grid.cell.height}));
    if (grid.margin != Point{})
        json.set("margin", numberList({grid.margin.x, grid.margin.y}));
    if (grid.spacing != Point{})
        json.set("spacing", numberList({grid.spacing.x, grid.spacing.y}));
    if (anchor != Anchor::TopLeft)
        json.set("anchor", Json::ofText(anchorNames[static_cast<std::size_t>(anchor)]));
    if (key != ColorKey())
        json.set("transparent", colorKeyJson(key));
    json.set("fingerprint", Json::ofNumber(record.fingerprint));
    if (!record.image.empty())
        json.set("image", Json::ofText(toText(record.image.filename())));
    if (record.digest)
        json.set("digest", Json::ofNumber(*record.digest));
    if (record.layersDigest != 0)
        json.set("layers_digest", Json::ofNumber(record.layersDigest));
    return json;
}

std::optional<SourceRecord> sourceRecordIn(const Json& settings, const std::filesystem::path& gameFolder) {
    const Json& json = settings["editor"]["source"];
    SourceRecord record;
    for (const Json& file : json["files"].items) {
        // On Windows, joining would put the game's drive before //server/share.
        const std::filesystem::path written = toPath(file.textOr());
        record.files.push_back(written.has_root_directory() ? written : gameFolder / written);
    }
    if (record.files.empty())
        return std::nullopt;
    const Point cell = pairIn(json["cell"]);
    const auto anchor = std::ranges::find(anchorNames, json["anchor"].textOr()) - anchorNames.begin();
    record.recipe = {{{cell.x, cell.y}, pairIn(json["margin"]), pairIn(json["spacing"])},
                     static_cast<Anchor>(anchor % std::ssize(anchorNames)),
                     keyIn(json["transparent"])};
    const auto number = [&](const char* key) {
        return static_cast<std::uint32_t>(std::clamp<double>(json[key].numberOr(0), 0, UINT32_MAX));
    };
    record.fingerprint = number("fingerprint");
    record.layersDigest = number("layers_digest");
    if (json["digest"])
        record.digest = number("digest");
    if (json["image"])
        record.image = record.files[0].parent_path() / toPath(json["image"].textOr()).filename();
    return record;
}

} // namespace footlight::importing
