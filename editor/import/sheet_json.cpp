#include "editor/import/sheet_json.h"

#include "engine/base/files.h"
#include "engine/project/packed_sheet.h"

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;

struct Description {
    fs::path path;
    SharedBytes bytes;
    Json json;
};

std::optional<Description> descriptionAt(const fs::path& path) {
    Result<Bytes> bytes = readFile(path);
    Result<Json> json = bytes.and_then([](const Bytes& text) { return parseJson(asText(text)); });
    if (!json || !isPackedSheet(*json))
        return std::nullopt;
    return Description{path, share(std::move(*bytes)), std::move(*json)};
}

/// Only the name counts of what the JSON says: the rest is a path on the machine that wrote it.
fs::path pictureOf(const Description& description, const PackedSheet& sheet) {
    const fs::path named =
        description.path.parent_path() / toPath(sheet.imageName.substr(sheet.imageName.find_last_of("/\\") + 1));
    const fs::path namesake = fs::path(description.path).replace_extension(".png");
    std::error_code ignored;
    return fs::is_regular_file(named, ignored) || !fs::exists(namesake, ignored) ? named : namesake;
}

Artwork artworkOf(const PackedSheet& sheet, std::vector<Image> frames) {
    Artwork artwork{std::move(frames)};
    for (const PackedSheet::Frame& frame : sheet.frames)
        artwork.milliseconds.push_back(frame.milliseconds);
    for (const PackedSheet::Animation& animation : sheet.animations)
        artwork.clips.push_back({animation.name, animation.frames, animation.loop});
    artwork.geometry = {sheet.origin, sheet.box, sheet.middle};
    return artwork;
}

Json objectOf(std::initializer_list<std::pair<const char*, int>> members) {
    Json json = Json::object();
    for (const auto& [key, value] : members)
        json.set(key, Json::ofNumber(value));
    return json;
}

Json toJson(Rect rect) {
    return objectOf({{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}});
}

Json toJson(Size size) {
    return objectOf({{"w", size.width}, {"h", size.height}});
}

Json toJson(const layers::Tag& tag) {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    Json json = objectOf({{"from", tag.from}, {"to", tag.to}});
    json.set("name", Json::ofText(tag.name));
    json.set("direction", Json::ofText(directions[static_cast<std::size_t>(tag.direction) % directions.size()]));
    if (tag.repeats > 0)
        json.set("repeat", Json::ofText(std::to_string(tag.repeats)));
    return json;
}

Json toJson(const layers::Slice& slice) {
    Json keys = Json::list();
    for (const layers::Slice::Key& key : slice.keys) {
        Json json = objectOf({{"frame", key.frame}});
        json.set("bounds", toJson(key.bounds));
        if (slice.hasCentre)
            json.set("center", toJson(key.centre));
        if (slice.hasPivot)
            json.set("pivot", objectOf({{"x", key.pivot.x}, {"y", key.pivot.y}}));
        keys.items.push_back(std::move(json));
    }
    Json json = Json::object();
    json.set("name", Json::ofText(slice.name));
    json.set("keys", std::move(keys));
    return json;
}

template <typename Item>
Json listOf(const std::vector<Item>& items) {
    Json list = Json::list();
    for (const Item& item : items)
        list.items.push_back(toJson(item));
    return list;
}

} // namespace

Result<SharedOutsideFile> readDescribedSheet(const fs::path& path) {
    const bool isJson = extensionOf(path) == ".json";
    const std::optional<Description> description =
        descriptionAt(isJson ? path : fs::path(path).replace_extension(".json"));
    if (!description)
        return nullptr;
    const Result<PackedSheet> sheet = readPackedSheet(description->json);
    if (!sheet)
        return fail(sheet.error().in(toText(description->path)));
    const fs::path picture = pictureOf(*description, *sheet);
    // An Aseprite file may lie beside the sheet that was made from it.
    if (std::error_code ignored; !isJson && !fs::equivalent(picture, path, ignored))
        return nullptr;
    const Result<Bytes> bytes = readFile(picture);
    const Result<Artwork> packed = bytes.and_then([](const Bytes& content) { return readArtwork(content); });
    if (!packed)
        return fail(packed.error().in(toText(picture)));
    return unpackFrames(*sheet, packed->frames[0])
        .map([&](std::vector<Image> frames) {
            return std::make_shared<const OutsideFile>(OutsideFile{.path = description->path,
                                                                   .bytes = description->bytes,
                                                                   .content = artworkOf(*sheet, std::move(frames)),
                                                                   .imagePath = picture,
                                                                   .imageBytes = share(*bytes)});
        })
        .map_error([&](const Diagnostic& why) { return why.in(toText(description->path)); });
}

Json describeSheet(const Sheet& sheet, const layers::Stack& stack, const std::string& imageName, FrameListing listing) {
    Json frames = listing == FrameListing::Hash ? Json::object() : Json::list();
    for (int frame = 0; frame < stack.frameCount(); ++frame) {
        const std::string name = imageName.substr(0, imageName.rfind('.')) + ' ' + std::to_string(frame) + ".png";
        Json json = Json::object();
        if (listing == FrameListing::Array)
            json.set("filename", Json::ofText(name));
        else
            json.key = name;
        json.set("frame", toJson(sheet.frameRect(frame)));
        json.set("rotated", Json::ofBoolean(false));
        json.set("trimmed", Json::ofBoolean(false));
        json.set("spriteSourceSize", toJson(Rect::at({}, sheet.frameSize)));
        json.set("sourceSize", toJson(sheet.frameSize));
        json.set("duration", Json::ofNumber(stack.frames[frame].milliseconds));
        frames.items.push_back(std::move(json));
    }
    Json meta = Json::object();
    meta.set("app", Json::ofText("Footlight"));
    meta.set("image", Json::ofText(imageName));
    meta.set("format", Json::ofText("RGBA8888"));
    meta.set("size", toJson(sheet.imageSize));
    meta.set("scale", Json::ofText("1"));
    meta.set("frameTags", listOf(stack.tags));
    meta.set("slices", listOf(stack.slices));
    Json json = Json::object();
    json.set("frames", std::move(frames));
    json.set("meta", std::move(meta));
    return json;
}

} // namespace footlight::importing
