#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"
#include "engine/image/usual_origin.h"
#include "engine/project/packed_sheet.h"
#include "engine/project/project.h"
#include "engine/project/schema.h"
#include "engine/project/views.h"

#include <algorithm>

// A packed sheet that lies in a game's folder.
namespace footlight {
namespace {

class FaultyFile final : public FileContent {
public:
    explicit FaultyFile(Diagnostic why) : why_(std::move(why)) {}

    Result<SharedBytes> read() const override { return fail(why_); }

private:
    Diagnostic why_;
};

Json numbers(const std::vector<int>& values) {
    return Json::ofIntegers(values);
}

/// Whether the game would find each frame just where it lies.
bool isEvenGrid(const PackedSheet& packed, Size image) {
    const Sheet sheet{image, packed.frames[0].size};
    for (int i = 0; i < std::ssize(packed.frames); ++i) {
        const PackedSheet::Frame& frame = packed.frames[i];
        if (i >= sheet.frameCount() || frame.rotated || frame.corner != Point{} || frame.size != sheet.frameSize ||
            frame.area != sheet.frameRect(i))
            return false;
    }
    return true;
}

Result<Image> joined(const std::vector<Image>& frames, Size cell) {
    const int count = static_cast<int>(frames.size());
    const int columns = std::clamp(limits::imageSide / cell.width, 1, count);
    return checkedImageSize(1LL * columns * cell.width, ((count - 1LL) / columns + 1) * cell.height)
        .map([&](Size size) {
            Image image = blankImage(size, frames[0].palette);
            const auto clear = std::ranges::find(image.palette, 0, &Color::a);
            std::ranges::fill(image.pixels, clear == image.palette.end() ? 0 : clear - image.palette.begin());
            image.hasAlpha = frames[0].hasAlpha;
            for (int i = 0; i < count; ++i)
                copyPixels(frames[i], Rect::at({}, frames[i].size), image, Sheet{size, cell}.frameRect(i).corner());
            return image;
        });
}

Json animationsOf(const PackedSheet& sheet, double tickRate) {
    Json all = Json::object();
    for (const auto& [name, frames, loop] : sheet.animations) {
        std::vector<int> ticks;
        ticks.reserve(frames.size());
        for (const int frame : frames)
            ticks.push_back(std::max(1, toPixel(sheet.frames[frame].milliseconds * tickRate / 1000 + 0.5)));
        Json animation = Json::object();
        animation.set("frames", numbers(frames));
        const bool isEven = std::ranges::count(ticks, ticks[0]) == std::ssize(ticks);
        animation.set("ticks", isEven ? Json::ofNumber(ticks[0]) : numbers(ticks));
        if (!loop)
            animation.set("loop", Json::ofBoolean(false));
        all.set(trimmed(name).empty() ? "animation" : trimmed(name), std::move(animation));
    }
    return all;
}

Json settingsOf(const PackedSheet& sheet, Size cell, double tickRate) {
    const Point origin = sheet.origin.value_or(usualOrigin(cell));
    Json settings = Json::object();
    settings.set("frame_size", numbers({cell.width, cell.height}));
    settings.set("origin", numbers({origin.x, origin.y}));
    for (const auto& [key, rect] : {std::pair("box", sheet.box), std::pair("slices", sheet.middle)}) {
        if (rect)
            settings.set(key, numbers({rect->x, rect->y, rect->width, rect->height}));
    }
    if (!sheet.animations.empty())
        settings.set(SpriteView::animationsKey, animationsOf(sheet, tickRate));
    return settings;
}

} // namespace

Result<UnpackedSprite> unpackSprite(const Json& json, const FileContent& image, double tickRate) {
    const Result<PackedSheet> sheet = readPackedSheet(json);
    const Result<SharedImage> packed = sheet.and_then([&](const PackedSheet&) { return image.image(); });
    if (!packed)
        return fail(packed.error());
    Size cell;
    for (const PackedSheet::Frame& frame : sheet->frames)
        cell = {std::max(cell.width, frame.size.width), std::max(cell.height, frame.size.height)};
    UnpackedSprite sprite{.settings = settingsOf(*sheet, cell, tickRate)};
    if (isEvenGrid(*sheet, (*packed)->size))
        return sprite;
    return unpackFrames(*sheet, **packed)
        .and_then([&](const std::vector<Image>& frames) { return joined(frames, cell); })
        .and_then([&](Image whole) {
            return image.imageHeader().map([&](ImageHeader header) {
                // A PCX palette has no clear entries.
                sprite.image = header.format == ImageFormat::Pcx && whole.indexed() && whole.hasAlpha
                                   ? toFullColor(keyed(std::move(whole), resolveKey(**packed, PcxColorKey())))
                                   : std::move(whole);
                return std::move(sprite);
            });
        });
}

std::optional<Json> packedSheetAt(std::string_view path, const SharedFile& content) {
    const std::optional<FileRole> role = roleOfPath(path);
    if (!role || role->kind != FileKind::Sprite || !role->isJson)
        return std::nullopt;
    const SharedBytes bytes = content->read().value_or(nullptr);
    if (!bytes || asText(*bytes).find("\"frame\"") == std::string_view::npos)
        return std::nullopt;
    Result<Json> json = parseJson(asText(*bytes));
    return json && isPackedSheet(*json) ? std::optional(std::move(*json)) : std::nullopt;
}

GameFiles withSheetsUnpacked(GameFiles files) {
    std::optional<Project> project;
    for (auto& [path, content] : files) {
        const std::optional<Json> json = packedSheetAt(path, content);
        if (json && !project)
            project.emplace(files);
        const Item* item = json ? project->find(FileKind::Sprite, roleOfPath(path)->name) : nullptr;
        if (!item || !project->settings())
            continue;
        const double tickRate = project->settings()->json()["tick_rate"].numberOr(
            parseJson(schemaOf(FileKind::Game)->field("tick_rate")->defaultJson)->number);
        const Result<> done =
            unpackSprite(*json, *item->content, tickRate)
                .and_then([&, &file = content](const UnpackedSprite& sprite) -> Result<> {
                    file = fileInMemory(share(toJsonText(sprite.settings)));
                    if (!sprite.image)
                        return {};
                    return encodeImage(*sprite.image, item->content->imageHeader()->format).map([&](Bytes bytes) {
                        files[item->path] = fileInMemory(share(std::move(bytes)));
                    });
                });
        if (!done)
            content = std::make_shared<FaultyFile>(done.error());
    }
    return files;
}

} // namespace footlight
