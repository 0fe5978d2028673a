#include "editor/import/import_edits.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/layer_versions.h"
#include "editor/document/sprite_json.h"
#include "editor/document/tiles/tile_edits.h"
#include "editor/formats/palette_file.h"
#include "editor/import/arriving_layers.h"
#include "editor/import/source_record.h"
#include "editor/import/tags_and_slices.h"
#include "editor/layers/aseprite/file.h"
#include "engine/base/files.h"
#include "engine/image/pixels.h"
#include "engine/image/usual_origin.h"
#include "engine/project/views.h"

namespace footlight::importing {
namespace {

Result<Assembly> withPalette(const Arrival& arrival, Palette palette) {
    if (arrival.recolored) {
        Image image = *arrival.recolored;
        if (!image.indexed())
            return fail("'%1' is in full colour and has no palette to replace"_msg(arrival.name));
        for (std::size_t index = 0; index < std::min(palette.size(), image.palette.size()); ++index)
            palette[index].a = std::min(palette[index].a, image.palette[index].a);
        image.palette.resize(std::max(image.palette.size(), palette.size()));
        std::ranges::copy(palette, image.palette.begin());
        image.hasAlpha |= usesAlpha(image);
        return Assembly{.image = std::move(image), .frameSize = arrival.recolored->size};
    }
    // The transparent entry is added at the end, so that every colour keeps its index.
    const int clear = palette.size() < fullPalette ? static_cast<int>(palette.size()) : 0;
    if (clear > 0)
        palette.push_back(Color::fromRgb(0xff00ff));
    const Size size = arrival.recipe.grid.cell;
    Assembly blank{.image = blankImage(size, std::move(palette)), .frameSize = size, .key = clear};
    std::ranges::fill(blank.image.pixels, clear);
    return blank;
}

Recipe recipeOf(const Arrival& arrival) {
    return arrival.kind == FileKind::Sprite ? arrival.recipe : Recipe();
}

Result<Prepared> prepareSound(const OutsideFile& file, bool compress) {
    const auto& sound = std::get<Recorded>(file.content);
    if (sound.nativeExtension == ".ogg" || (!compress && !sound.nativeExtension.empty()))
        return Prepared{sound.nativeExtension, file.bytes};
    const std::string extension = compress ? ".ogg" : ".wav";
    return encodeSound(sound.pcm, extension, sound.loop).map([&](Bytes bytes) {
        return Prepared{extension, share(std::move(bytes))};
    });
}

void recolor(Edit& edit, const Item& item, const Image& before, Image after) {
    edit.writeImage(item.path, std::move(after));
    // A transparent colour would no longer be found in the new palette.
    if (const std::optional<Color> key = parseColor(item.json()["transparent"].textOr())) {
        const auto entry = std::ranges::find(before.palette, key->rgb(), &Color::rgb);
        if (entry != before.palette.end())
            edit.set(jsonPathOf(item), {"transparent"}, Json::ofNumber(entry - before.palette.begin()));
    }
}

/// A file has one time for each frame, so it cannot tell apart the steps that show the same one.
bool hasFinerTimes(const Animation& animation, std::span<const Animation> all) {
    std::map<int, std::set<int>> times;
    for (const Animation& each : all) {
        for (std::size_t step = 0; step < each.frames.size(); ++step)
            times[each.frames[step]].insert(each.ticks[step]);
    }
    return std::ranges::any_of(animation.frames, [&](int frame) { return times[frame].size() > 1; });
}

/// What the file gives, for a sprite that is new or has none of its own.
void writeGeometry(Edit& edit, const std::string& settings, const Geometry& given, Size frame, const Item* old) {
    const Point origin = given.origin.value_or(usualOrigin(frame));
    if (!old)
        edit.set(settings, {"origin"}, numberList({origin.x, origin.y}));
    for (const auto& [key, rect] : {std::pair("box", given.box), std::pair("slices", given.middle)}) {
        if (rect && (!old || !old->json()[key]))
            edit.set(settings, {key}, boxJson(rect));
    }
}

/// Layers that the source knows nothing of outlive a refresh, behind its new picture.
void writeLayerFile(Edit& edit, const Item& item, const SharedBytes& bytes, Purpose purpose) {
    const std::string path = layerPathOf(item, edit.document().files());
    if (bytes)
        edit.write(path, bytes);
    else if (purpose == Purpose::Import && edit.contains(path))
        edit.removeFile(path);
}

} // namespace

/// An animation that has a box for each step keeps them, and its last for any new steps.
void fitStepBoxes(Edit& edit, const std::string& settings, const Json& animation, std::size_t steps) {
    Json boxes = animation["box"];
    if (boxes.items.empty() || boxes[0].is(Json::Kind::Number) || boxes.items.size() == steps)
        return;
    boxes.items.values().resize(steps, Json(boxes.items.back()));
    edit.set(settings, SpriteView::animationPath(animation.key) / "box", boxes);
}

void writeAnimations(Edit& edit, const std::string& settings, const Artwork& artwork, double tickRate,
                     std::span<const Animation> own) {
    const Json before = edit.contains(settings) ? SpriteView(edit.json(settings)).animations() : Json();
    Json added = Json::object();
    std::set<std::string> names;
    for (const Clip& clip : artwork.clips) {
        // By way of Qt's text, which mends bytes that are not UTF-8.
        const std::string wanted = QString::fromStdString(clip.name).trimmed().toStdString();
        const std::string name = freeName(wanted.empty() ? "animation" : wanted,
                                          [&](const std::string& candidate) { return names.contains(candidate); });
        names.insert(name);
        Animation animation{.frames = clip.frames, .loop = clip.loop};
        for (const int frame : clip.frames)
            animation.ticks.push_back(ticksOf(artwork.milliseconds[frame], tickRate));
        const auto known = std::ranges::find(own, name, &Animation::name);
        if (known != own.end() && known->frames == animation.frames &&
            (known->ticks == animation.ticks || hasFinerTimes(*known, own)))
            continue;
        const Json json = animationJson(animation);
        if (!before) {
            added.set(name, json);
        } else if (!before[name]) {
            edit.set(settings, SpriteView::animationPath(name), json);
        } else {
            for (const char* key : {"frames", "ticks"})
                edit.set(settings, SpriteView::animationPath(name) / key, json[key]);
            fitStepBoxes(edit, settings, before[name], clip.frames.size());
        }
    }
    if (!added.items.empty())
        edit.set(settings, {SpriteView::animationsKey}, added);
}

Result<Assembly> pictureOf(const Arrival& arrival) {
    if (const auto* palette = std::get_if<Palette>(&arrival.files[0]->content))
        return fittingAnImage(*palette).and_then([&](const Palette& colors) { return withPalette(arrival, colors); });
    std::vector<Image> pictures;
    for (const Image* picture : arrival.pictures())
        pictures.push_back(*picture);
    if (arrival.kind == FileKind::Background && pictures.size() > 1)
        return fail("a background is one picture, and there are %1"_msg(pictures.size()));
    return assemble(std::move(pictures), recipeOf(arrival));
}

std::optional<TerrainLayout> terrainIn(const Arrival& arrival) {
    constexpr long long largestSheet = 1024LL * 1024;
    const std::vector<const Image*> pictures = arrival.pictures();
    if (arrival.kind != FileKind::Sprite || pictures.size() != 1 || pictures[0]->size.area() > largestSheet)
        return std::nullopt;
    const Result<Assembly> sheet = pictureOf(arrival);
    return sheet ? proposeLayout(sheet->image, {sheet->image.size, sheet->frameSize, {}, sheet->key}) : std::nullopt;
}

Result<Prepared> prepare(const Arrival& arrival) {
    const OutsideFile& first = *arrival.files[0];
    if (first.map())
        return Prepared();
    if (first.medium() == Medium::Sound)
        return prepareSound(first, arrival.compress);
    if (first.medium() == Medium::Font)
        return Prepared{".ttf", first.bytes};
    return pictureOf(arrival).map([&](Assembly picture) {
        const layers::SharedStack stack = layersOf(arrival, picture);
        Prepared prepared{.fingerprint = fingerprintOf(picture.image),
                          .layerFile = stack ? share(aseprite::write(*stack)) : nullptr};
        if (first.medium() == Medium::Picture && first.artwork().native && !picture.rearranged) {
            prepared.extension = first.artwork().native == ImageFormat::Pcx ? ".pcx" : ".png";
            prepared.bytes = first.bytes;
        }
        prepared.picture = std::move(picture);
        prepared.terrain = arrival.asTerrain ? terrainIn(arrival) : std::nullopt;
        return prepared;
    });
}

namespace {

/// The slices of a file that has been cut up are of no one frame, and a terrain's tiles stand on the grid.
Geometry geometryOf(const Arrival& arrival, const Prepared& prepared) {
    if (prepared.terrain)
        return Geometry{Point()};
    const Artwork* artwork = std::get_if<Artwork>(&arrival.files[0]->content);
    const bool isUncut =
        artwork && (artwork->frames.size() > 1 || artwork->frames[0].size == prepared.picture->frameSize);
    return isUncut ? artwork->geometry : Geometry();
}

void writeSourceRecord(Edit& edit, const std::string& settings, const Arrival& arrival, const Prepared& prepared) {
    SourceRecord record{.recipe = recipeOf(arrival),
                        .fingerprint = prepared.fingerprint,
                        .image = arrival.files[0]->imagePath,
                        .digest = digestOf(arrival.files),
                        .layersDigest = prepared.layerFile ? digestOf(*prepared.layerFile) : 0};
    if (!prepared.picture->rearranged || arrival.pictures().size() > 1)
        record.recipe.grid = {};
    for (const SharedOutsideFile& file : arrival.files)
        record.files.push_back(file->path);
    edit.set(settings, {"editor", "source"}, toJson(record, edit.document().folder()));
}

} // namespace

void bringIn(Edit& edit, const Arrival& arrival, Prepared prepared, Purpose purpose) {
    const Document& document = edit.document();
    const Item* old = document.project().find(arrival.kind, arrival.name);
    if (const Result<> legal = checkFileName(arrival.name); !legal) {
        edit.refuse(legal.error());
        return;
    }
    if (arrival.medium() == Medium::Map)
        return;
    if (const BitmapFont* font = arrival.files[0]->bitmapFont()) {
        bringInBitmapFont(edit, arrival.name, font->sheet);
        return;
    }
    if (old && arrival.recolored) {
        recolor(edit, *old, *arrival.recolored, std::move(prepared.picture->image));
        return;
    }

    const std::string path = pathOf(arrival.kind, old ? old->name : arrival.name, prepared.extension);
    const bool inPlace = old && extensionOf(toPath(old->path)) == prepared.extension;
    if (old && !inPlace)
        edit.removeFile(old->path);
    const Result<SharedImage> oldImage = purpose == Purpose::Refresh && old ? document.image(old->path) : nullptr;
    const bool refreshes = oldImage && *oldImage && prepared.picture;
    const bool samePalette = refreshes && (*oldImage)->palette == prepared.picture->image.palette;
    const bool isCut = prepared.picture && prepared.picture->frameSize != prepared.picture->image.size;
    if (prepared.bytes)
        edit.write(inPlace ? old->path : path, prepared.bytes);
    else
        edit.writeImage(inPlace ? old->path : path, std::move(prepared.picture->image));
    if (!prepared.picture)
        return;

    const std::string settings = old ? jsonPathOf(*old) : pathOf(arrival.kind, arrival.name, ".json");
    const Assembly& picture = *prepared.picture;
    if (arrival.kind == FileKind::Sprite) {
        if (picture.rearranged || (isCut && !refreshes))
            edit.set(settings, {"frame_size"}, numberList({picture.frameSize.width, picture.frameSize.height}));
        else if (!refreshes && edit.contains(settings))
            edit.remove(settings, {"frame_size"});
        if (!samePalette || !old->json()["transparent"])
            edit.set(settings, {"transparent"}, colorKeyJson(picture.key));
        writeGeometry(edit, settings, geometryOf(arrival, prepared), picture.frameSize, old);
    }
    if (arrival.medium() != Medium::Picture)
        return;
    const Item item{arrival.kind, old ? old->name : arrival.name, path};
    // A file that lies where the picture's layers belong is those layers, and no source to be watched.
    std::error_code ignored;
    const bool isItsLayerFile =
        !document.folder().empty() &&
        std::filesystem::equivalent(arrival.files[0]->path,
                                    document.folder() / toPath(layerPathOf(item, document.files())), ignored);
    if (!isItsLayerFile)
        writeLayerFile(edit, item, prepared.layerFile, purpose);
    if (arrival.kind == FileKind::Sprite)
        writeAnimations(edit, settings, arrival.files[0]->artwork(), document.stagedGame()->tickRate);
    if (prepared.terrain && !old) {
        TileSetEdit tiles(edit, settings);
        tiles.addTerrain(arrival.name, *prepared.terrain);
        tiles.write();
    }
    if (!isItsLayerFile)
        writeSourceRecord(edit, settings, arrival, prepared);
}

} // namespace footlight::importing
