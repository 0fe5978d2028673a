// A map may come from a stranger, so it can bring along only the files of its own project.

#include "editor/formats/artwork.h"
#include "editor/import/maps/outside_map.h"
#include "editor/import/outside_file.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/base/system_paths.h"

#include <QDir>

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;

/// With links followed. Empty if there is no such file.
fs::path existingPath(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored) ? realPath(path) : fs::path();
}

bool isWithin(const fs::path& path, const fs::path& folder) {
    return !path.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// The first by name; empty if none fits.
fs::path entryOf(const fs::path& folder, const std::function<bool(const fs::path&)>& fits) {
    fs::path first;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (fits(entry->path()) && (first.empty() || entry->path() < first))
            first = entry->path();
    }
    return first;
}

fs::path tiledProjectIn(const fs::path& folder) {
    return entryOf(folder, [](const fs::path& file) { return extensionOf(file) == ".tiled-project"; });
}

/// Such a folder holds far more than one project.
bool isTooWide(const fs::path& folder) {
    return isWithin(existingPath(toPath(QDir::homePath())), folder) ||
           isWithin(existingPath(toPath(QDir::tempPath())), folder) || folder == folder.root_path();
}

fs::path projectAround(const fs::path& folder) {
    std::error_code error;
    for (fs::path above = folder; !isTooWide(above); above = above.parent_path()) {
        if (fs::exists(above / "game.json", error) || !tiledProjectIn(above).empty())
            return above;
    }
    return isTooWide(folder.parent_path()) ? folder : folder.parent_path();
}

class ProjectFiles : public MapFiles {
public:
    explicit ProjectFiles(const fs::path& map) : project_(projectAround(map.parent_path())) {}

    Result<fs::path> find(const fs::path& from, std::string_view written) const override {
        const QString name = toQt(written).replace('\\', '/');
        const fs::path wanted = (from.parent_path() / toPath(name)).lexically_normal();
        const Message outside =
            "it lies outside the map's project, which is the folder %1; move it there, or save a Tiled project in a folder that holds both"_msg(
                toText(project_));
        if (!isWithin(wanted, project_))
            return fail(outside);
        // Maps come from systems on which letter case does not count.
        fs::path found = project_;
        for (const fs::path& step : wanted.lexically_relative(project_)) {
            const auto isMeant = [&](const fs::path& entry) {
                return foldCase(toText(entry.filename())) == foldCase(toText(step));
            };
            std::error_code error;
            found = fs::exists(found / step, error) ? found / step : entryOf(found, isMeant);
            if (found.empty())
                return fail("there is no such file"_msg);
        }
        if (!isWithin(existingPath(found), project_))
            return fail(outside);
        return found;
    }

    Result<Bytes> read(const fs::path& file) const override { return readFile(file); }

    Result<Image> decodePicture(ByteView bytes) const override {
        return readArtwork(bytes).map([](Artwork artwork) { return std::move(artwork.frames[0]); });
    }

    fs::path tiledProject() const override {
        const fs::path file = tiledProjectIn(project_);
        return isWithin(existingPath(file), project_) ? file : fs::path();
    }

private:
    fs::path project_;
};

} // namespace

Result<OutsideMap> readMapOnDisk(const fs::path& path, ByteView bytes) {
    const fs::path real = existingPath(path);
    if (real.empty())
        return fail("there is no such file"_msg);
    return readMap(real, bytes, ProjectFiles(real));
}

} // namespace footlight::importing
