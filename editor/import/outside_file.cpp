#include "editor/import/outside_file.h"

#include "editor/formats/palette_file.h"
#include "editor/formats/swatch_files.h"
#include "editor/import/sheet_json.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/text/font.h"

namespace footlight::importing {
namespace {

using Content = decltype(OutsideFile::content);

Result<Content> decode(const std::filesystem::path& path, const SharedBytes& bytes) {
    if (bytes->empty())
        return fail("the file is empty"_msg);
    const auto wrap = [](auto decoded) { return Content(std::move(decoded)); };
    const std::optional<Medium> medium = mediumOf(path);
    if (medium == Medium::Palette || isSwatchExchange(*bytes))
        return readPalette(*bytes, extensionOf(path)).map(wrap);
    if (medium == Medium::Sound)
        return readSound(bytes, extensionOf(path)).map(wrap);
    if (extensionOf(path) == ".fnt")
        return readBitmapFont(path, *bytes).map([](BitmapFont font) { return Content(Typeface{std::move(font)}); });
    if (medium == Medium::Font)
        return Font::load(bytes).map([](const SharedFont&) { return Content(Typeface()); });
    if (medium == Medium::Picture || isArtwork(*bytes))
        return readArtwork(*bytes).map(wrap);
    // A part of a map says what to import in its place.
    constexpr std::array mayBeMaps{".json", ".xml", ".tsx", ".tsj", ".tx", ".tj", ".ldtkl"};
    if (medium == Medium::Map || std::ranges::count(mayBeMaps, extensionOf(path)) > 0)
        return readMapOnDisk(path, *bytes).map(wrap);
    return fail("this is not a picture, palette, sound, font or map of a kind that Footlight reads"_msg);
}

} // namespace

std::string extensionOf(const std::filesystem::path& path) {
    return foldCase(toText(path.extension()));
}

std::span<const std::string_view> extensionsOf(Medium medium) {
    static const std::array<std::vector<std::string_view>, 5> extensions{{
        {".pcx", ".dcx", ".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp", ".apng", ".ora", ".ase", ".aseprite"},
        {".gpl", ".pal", ".act", ".aco", ".ase", ".hex", ".txt"},
        {".voc", ".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".aiff", ".aif", ".aifc", ".mid", ".midi", ".rmi",
         ".mod", ".xm", ".s3m", ".it"},
        {".ttf", ".otf", ".ttc", ".otb", ".fnt"},
        {".tmx", ".tmj", ".ldtk"},
    }};
    return extensions[static_cast<std::size_t>(medium)];
}

std::optional<Medium> mediumOf(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    for (const Medium medium : {Medium::Picture, Medium::Palette, Medium::Sound, Medium::Font, Medium::Map}) {
        if (std::ranges::count(extensionsOf(medium), extension) > 0)
            return medium;
    }
    return std::nullopt;
}

Result<SharedOutsideFile> readOutsideFile(const std::filesystem::path& path) {
    if (mediumOf(path) == Medium::Picture || extensionOf(path) == ".json") {
        if (Result<SharedOutsideFile> sheet = readDescribedSheet(path); !sheet || *sheet)
            return sheet;
    }
    Result<Bytes> read = readFile(path);
    if (!read)
        return fail(read.error());
    const SharedBytes bytes = share(std::move(*read));
    Result<Content> content = decode(path, bytes);
    if (!content)
        return fail(content.error().in(toText(path)));
    OutsideFile file{path, bytes, std::move(*content)};
    if (auto* sound = std::get_if<Recorded>(&file.content); sound && sound->tune) {
        file.bytes = share(encodeTune(*sound->tune));
        sound->nativeExtension = ".json";
    }
    return std::make_shared<const OutsideFile>(std::move(file));
}

Result<Palette> paletteIn(const OutsideFile& file) {
    if (const auto* palette = std::get_if<Palette>(&file.content))
        return *palette;
    if (file.medium() == Medium::Picture)
        return paletteOf(file.artwork());
    return fail("only palettes and pictures have colours"_msg);
}

} // namespace footlight::importing
