#include "editor/import/proposal.h"

#include "editor/document/items.h"
#include "editor/document/tiles/terrain_layouts.h"
#include "editor/import/guesses.h"
#include "editor/ui/background.h"
#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/base/system_paths.h"

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;
using Run = std::vector<SharedOutsideFile>;

/// A lossy sound that is longer than this is probably music, which as WAV would dwarf the rest of a game.
constexpr std::size_t longestEffectSeconds = 10;
constexpr Size firstSpriteSize{32, 32};

/// "SKATE07.PCX" is "SKATE" and "07".
struct NumberedName {
    explicit NumberedName(const fs::path& path) : prefix(toText(path.stem())) {
        digits = prefix.substr(prefix.find_last_not_of("0123456789") + 1);
        prefix.resize(prefix.size() - digits.size());
    }

    std::string prefix;
    std::string digits;
};

/// In natural order, with the single pictures whose names differ only in their last number together.
std::vector<Run> runsOf(std::vector<SharedOutsideFile> files) {
    using Family = std::tuple<fs::path, std::string, std::string, std::string>;
    using Number = std::pair<std::size_t, std::string>;
    std::map<Family, std::multimap<Number, SharedOutsideFile>> families;
    for (SharedOutsideFile& file : files) {
        const NumberedName name(file->path);
        const bool joins =
            !name.digits.empty() && file->medium() == Medium::Picture && file->artwork().frames.size() == 1;
        const std::string number = name.digits.substr(std::min(name.digits.find_first_not_of('0'), name.digits.size()));
        const Family family{file->path.parent_path(), foldCase(name.prefix), extensionOf(file->path),
                            joins ? "" : toText(file->path.filename())};
        families[family].emplace(Number{number.size(), number}, std::move(file));
    }
    std::vector<Run> runs;
    for (const auto& [family, members] : families) {
        const auto inOrder = std::views::values(members);
        runs.emplace_back(inOrder.begin(), inOrder.end());
    }
    return runs;
}

std::string nameFor(const Run& run) {
    const fs::path& path = run[0]->path;
    std::string name = toText(path.stem());
    if (run.size() > 1) {
        name = NumberedName(path).prefix;
        name.erase(name.find_last_not_of(" _-.") + 1);
        name = name.empty() ? toText(path.parent_path().filename()) : name;
    }
    // DOS knew only capitals.
    const bool shouts = std::ranges::all_of(name, [](char c) { return c > 0 && c < 0x7F && (c < 'a' || c > 'z'); });
    return shouts ? foldCase(name) : name;
}

bool isBackground(const SharedOutsideFile& file, Size screen) {
    const Artwork& artwork = file->artwork();
    return artwork.frames.size() == 1 && file->imagePath.empty() && looksLikeBackground(artwork.frames[0], screen) &&
           !guessTileSize(artwork.frames[0], toText(file->path.stem()), screen);
}

Arrival guess(Run run, Size screen) {
    Arrival arrival{.name = nameFor(run)};
    arrival.files = std::move(run);
    const OutsideFile& first = *arrival.files[0];
    if (const auto* sound = std::get_if<Recorded>(&first.content)) {
        arrival.kind = FileKind::Sound;
        arrival.compress = sound->lossy && sound->pcm.frames() > longestEffectSeconds * sound->pcm.rate;
    } else if (first.medium() == Medium::Font) {
        arrival.kind = FileKind::Font;
    } else if (first.map()) {
        arrival.kind = FileKind::Scene;
    } else if (first.medium() == Medium::Palette) {
        arrival.recipe.grid.cell = firstSpriteSize;
    } else {
        const std::vector<const Image*> pictures = arrival.pictures();
        if (pictures.size() == 1 && isBackground(arrival.files[0], screen))
            arrival.kind = FileKind::Background;
        if (!first.artwork().photographic)
            arrival.recipe.key = guessKey(pictures);
        if (pictures.size() == 1 && first.imagePath.empty()) {
            // A terrain's tiles touch, so nothing shows where to cut them.
            std::optional<Size> tile = terrainFrameSize(*pictures[0], arrival.recipe.key);
            if (!tile)
                tile = guessTileSize(*pictures[0], toText(first.path.stem()), screen);
            arrival.recipe.grid = tile ? Grid{*tile} : guessGrid(*pictures[0], arrival.recipe.key);
            if (tile)
                arrival.kind = FileKind::Sprite;
        }
    }
    return arrival;
}

std::set<fs::path> withFoldersOpened(std::span<const fs::path> paths, Diagnostics& faults) {
    std::set<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.insert(path);
            continue;
        }
        bool found = false;
        for (fs::directory_iterator entry(path, error); !error && entry != fs::end(entry); entry.increment(error)) {
            // A text file in a folder is more likely its licence than a palette.
            if (mediumOf(entry->path()) && extensionOf(entry->path()) != ".txt" &&
                !toText(entry->path().filename()).starts_with('.')) {
                files.insert(entry->path());
                found = true;
            }
        }
        if (!found)
            faults.push_back(
                Diagnostic{"the folder holds no picture, palette, sound, font or map"_msg}.in(toText(path)));
    }
    return files;
}

std::size_t bytesHeldBy(const OutsideFile& file) {
    std::size_t bytes = file.bytes->size();
    if (const auto* sound = std::get_if<Recorded>(&file.content))
        bytes += std::span(sound->pcm.samples).size_bytes();
    if (const auto* artwork = std::get_if<Artwork>(&file.content)) {
        for (const Image& frame : artwork->frames)
            bytes += frame.pixels.size();
    }
    if (const OutsideMap* map = file.map()) {
        for (const MapSprite& sprite : map->sprites)
            bytes += sprite.image.pixels.size();
    }
    return bytes;
}

/// A map's pictures and tile sets come in with it.
void dropPartsOfMaps(Delivery& delivery) {
    std::set<fs::path> parts;
    for (const SharedOutsideFile& file : delivery.files) {
        if (const OutsideMap* map = file->map())
            std::ranges::transform(map->parts, std::inserter(parts, parts.end()), realPath);
    }
    if (parts.empty())
        return;
    std::erase_if(delivery.files, [&](const SharedOutsideFile& file) { return parts.contains(realPath(file->path)); });
    std::erase_if(delivery.faults,
                  [&](const Diagnostic& fault) { return parts.contains(realPath(toPath(fault.place.file))); });
}

} // namespace

std::vector<const Image*> Arrival::pictures() const {
    std::vector<const Image*> all;
    for (const SharedOutsideFile& file : files) {
        if (const auto* artwork = std::get_if<Artwork>(&file->content)) {
            for (const Image& frame : artwork->frames)
                all.push_back(&frame);
        }
    }
    return all;
}

Delivery readOutsideFiles(std::span<const fs::path> paths, Progress& progress) {
    Delivery delivery;
    const std::set<fs::path> files = withFoldersOpened(paths, delivery.faults);
    std::size_t held = 0;
    std::set<fs::path> described;
    for (double done = 0; const fs::path& path : files) {
        if (progress.cancelled())
            break;
        Result<SharedOutsideFile> file =
            held > limits::packageBytes
                ? fail(Diagnostic{"more than %1 MiB cannot be imported at once"_msg(limits::packageBytes >> 20)}.in(
                      toText(path)))
                : readOutsideFile(path);
        // A sheet and its JSON may both have been chosen.
        if (file && !(*file)->imagePath.empty()) {
            std::erase_if(delivery.files, [&](const SharedOutsideFile& other) {
                return other->path == (*file)->path || other->path == (*file)->imagePath;
            });
            described.insert((*file)->imagePath);
        }
        if (file && !described.contains((*file)->path)) {
            held += bytesHeldBy(**file);
            delivery.files.push_back(std::move(*file));
        } else if (!file) {
            delivery.faults.push_back(file.error());
        }
        progress.setFraction(++done / files.size());
    }
    // A font's pages come in with it.
    std::set<fs::path> pages;
    for (const SharedOutsideFile& file : delivery.files) {
        if (const BitmapFont* font = file->bitmapFont())
            pages.insert(font->pages.begin(), font->pages.end());
    }
    std::erase_if(delivery.files, [&](const SharedOutsideFile& file) { return pages.contains(file->path); });
    dropPartsOfMaps(delivery);
    return delivery;
}

std::vector<Arrival> propose(std::vector<SharedOutsideFile> files, const Project& project, Size screen,
                             Joining joining) {
    std::vector<Arrival> arrivals;
    std::set<std::pair<FileKind, std::string>> taken;
    const auto add = [&](Run run) {
        Arrival& arrival = arrivals.emplace_back(guess(std::move(run), screen));
        const std::string legal = freeItemName(Project(), arrival.kind, arrival.name);
        arrival.name = freeName(legal, [&](const std::string& name) {
            return project.find(arrival.kind, name) || taken.contains({arrival.kind, foldCase(name)});
        });
        taken.emplace(arrival.kind, foldCase(arrival.name));
    };
    for (const Run& run : runsOf(std::move(files))) {
        const auto fillsScreen = [&](const SharedOutsideFile& file) { return isBackground(file, screen); };
        if (run.size() == 1 || joining == Joining::All ||
            (joining == Joining::Likely && !std::ranges::all_of(run, fillsScreen))) {
            add(run);
            continue;
        }
        for (const SharedOutsideFile& file : run)
            add({file});
    }
    return arrivals;
}

std::vector<fs::path> sourcesOf(std::span<const Arrival> arrivals) {
    std::vector<fs::path> sources;
    for (const Arrival& arrival : arrivals) {
        if (arrival.wanted && (arrival.medium() == Medium::Picture || arrival.medium() == Medium::Map))
            std::ranges::transform(arrival.files, std::back_inserter(sources), &OutsideFile::path);
        if (arrival.wanted && !arrival.files[0]->imagePath.empty())
            sources.push_back(arrival.files[0]->imagePath);
    }
    return sources;
}

bool hasNumberedPictures(std::vector<SharedOutsideFile> files) {
    return std::ranges::any_of(runsOf(std::move(files)), [](const Run& run) { return run.size() > 1; });
}

} // namespace footlight::importing
