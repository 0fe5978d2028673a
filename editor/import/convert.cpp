#include "editor/import/convert.h"

#include "editor/document/items.h"
#include "editor/formats/palette_file.h"
#include "editor/formats/sound_rendering.h"
#include "editor/import/outside_file.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"
#include "engine/image/pixels.h"
#include "engine/project/asset_cache.h"

#include <iostream>
#include <numeric>

namespace footlight {
namespace {

using namespace importing;

/// One pixel for each colour.
Image swatchesOf(const Palette& palette) {
    Image image = blankImage({static_cast<int>(palette.size()), 1}, palette);
    std::iota(image.pixels.begin(), image.pixels.end(), 0);
    return image;
}

Result<Bytes> encodeAs(const OutsideFile& file, const std::filesystem::path& to) {
    const std::string extension = extensionOf(to);
    const auto picture = [&](const Image& image) {
        return holdsArtwork(extension) ? encodeArtwork({{image}}, extension) : encodePicture(image, extension);
    };
    if (const auto* sound = std::get_if<Recorded>(&file.content))
        return sound->nativeExtension == extension ? *file.bytes : encodeSound(sound->pcm, extension, sound->loop);
    if (file.medium() == Medium::Font)
        return fail("a font cannot be converted"_msg);
    if (const auto* palette = std::get_if<Palette>(&file.content);
        palette && mediumOf(to) == Medium::Picture && extension != ".ase")
        return fittingAnImage(*palette).map(swatchesOf).and_then(picture);
    if (file.medium() == Medium::Palette || mediumOf(to) == Medium::Palette)
        return paletteIn(file).and_then([&](const Palette& palette) { return encodePalette(palette, extension); });
    if (holdsArtwork(extension))
        return encodeArtwork(file.artwork(), extension);
    const std::vector<Image>& frames = file.artwork().frames;
    return frames.size() == 1 ? picture(frames[0]) : joinInRow(frames).and_then(picture);
}

/// An effect, a tune or a recording's settings. Recordings that it names lie beside it.
Result<Bytes> renderAs(const std::filesystem::path& from, const std::filesystem::path& to) {
    const auto pathInGame = [](const std::filesystem::path& file) {
        return pathOf(FileKind::Sound, toText(file.stem()), extensionOf(file));
    };
    GameFiles files{{pathInGame(from), fileOnDisk(from)}};
    std::error_code ignored;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator(absolutePath(from).parent_path(), ignored)) {
        if (mediumOf(file) == Medium::Sound)
            files.emplace(pathInGame(file), fileOnDisk(file));
    }
    const Project project(std::move(files));
    const Item* item = project.find(FileKind::Sound, toText(from.stem()));
    if (!item)
        return fail(Diagnostic{"is not a name that a game's file can have"_msg}.in(toText(from)));
    return AssetCache().sound(project, *item).and_then(renderSound).and_then([&](const LoopedPcm& made) {
        return encodeSound(made.pcm, extensionOf(to), made.loop);
    });
}

} // namespace

Result<> convertFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (std::error_code unknown; std::filesystem::equivalent(from, to, unknown))
        return fail(Diagnostic{"a file cannot be converted onto itself"_msg}.in(toText(to)));
    if (extensionOf(from) == ".json")
        return renderAs(from, to).and_then([&](const Bytes& bytes) { return writeFile(to, bytes); });
    return readOutsideFile(from).and_then([&](const SharedOutsideFile& file) -> Result<> {
        const Result<Bytes> bytes = encodeAs(*file, to);
        return bytes ? writeFile(to, *bytes) : fail(bytes.error().in(toText(to)));
    });
}

int runConvertCommand(const ConvertArguments& arguments) {
    const Result<> done = convertFile(toPath(arguments.input), toPath(arguments.output));
    if (!done)
        std::cerr << toText(done.error()) << '\n';
    return done ? 0 : 1;
}

} // namespace footlight
