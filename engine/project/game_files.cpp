#include "engine/project/game_files.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/base/system_paths.h"
#include "engine/project/interrupted_save.h"
#include "engine/project/layer_files.h"

#include <algorithm>

namespace footlight {
namespace {

namespace fs = std::filesystem;

class FileInMemory final : public FileContent {
public:
    explicit FileInMemory(Result<SharedBytes> bytes) : bytes_(std::move(bytes)) {}

    Result<SharedBytes> read() const override { return bytes_; }

private:
    Result<SharedBytes> bytes_;
};

class FileOnDisk final : public FileContent {
public:
    explicit FileOnDisk(fs::path path) : path_(std::move(path)) {}

    Result<SharedBytes> read() const override {
        return readFile(path_).map([](Bytes bytes) { return share(std::move(bytes)); });
    }

    Result<ImageHeader> imageHeader() const override {
        return readFile(path_, imageHeaderBytes).and_then(readImageHeader);
    }

private:
    fs::path path_;
};

bool liesWithin(const fs::path& link, const fs::path& root) {
    std::error_code ignored;
    const fs::path target = realPath(link);
    return fs::exists(target, ignored) && std::ranges::mismatch(root, target).in1 == root.end();
}

std::vector<fs::directory_entry> entriesOf(const fs::path& folder, std::error_code& error) {
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error))
        entries.push_back(*it);
    return entries;
}

bool isGameFolder(std::string_view name) {
    return std::ranges::count(fileKinds(), foldCase(name), &FileKindInfo::folder) > 0;
}

} // namespace

Result<SharedImage> FileContent::image() const {
    return read().and_then([](const SharedBytes& bytes) { return decodeImage(*bytes); }).map([](Image image) {
        return std::make_shared<const Image>(std::move(image));
    });
}

Result<ImageHeader> FileContent::imageHeader() const {
    return read().and_then([](const SharedBytes& bytes) { return readImageHeader(*bytes); });
}

SharedFile fileInMemory(SharedBytes bytes) {
    return std::make_shared<FileInMemory>(std::move(bytes));
}

SharedFile fileOnDisk(fs::path path) {
    return std::make_shared<FileOnDisk>(std::move(path));
}

std::span<const FileKindInfo> fileKinds() {
    static const std::vector<FileKindInfo> table{
        {FileKind::Game, "", {".json"}, false},
        {FileKind::Scene, "scenes", {".json"}, false},
        {FileKind::Role, "roles", {".json"}, false},
        {FileKind::Behaviour, "behaviours", {".json"}, false},
        {FileKind::Table, "tables", {".json"}, false},
        {FileKind::Background, "backgrounds", {".pcx", ".png"}, true},
        {FileKind::Sprite, "sprites", {".pcx", ".png"}, true},
        {FileKind::Sound, "sounds", {".voc", ".wav", ".ogg", ".json"}, true},
        {FileKind::Emitter, "emitters", {".json"}, false},
        {FileKind::Font, "fonts", {".ttf", ".json"}, false},
        {FileKind::Strings, "strings", {".json"}, false},
        {FileKind::Take, "takes", {".json"}, false},
    };
    return table;
}

const FileKindInfo& describe(FileKind kind) {
    return fileKinds()[static_cast<std::size_t>(kind)];
}

std::optional<FileRole> roleOfPath(std::string_view path) {
    const std::size_t slash = path.find('/');
    if (slash == std::string_view::npos)
        return foldCase(path) == "game.json" ? std::optional(FileRole{FileKind::Game, "game", true}) : std::nullopt;
    const std::string_view file = path.substr(slash + 1);
    const std::size_t dot = file.rfind('.');
    if (slash == 0 || dot == std::string_view::npos || file[0] == '.' || file.find_first_of("/\\") != std::string::npos)
        return std::nullopt;
    const auto kind = std::ranges::find(fileKinds(), foldCase(path.substr(0, slash)), &FileKindInfo::folder);
    if (kind == fileKinds().end())
        return std::nullopt;
    const std::string extension = foldCase(file.substr(dot));
    const bool isJson = extension == ".json";
    if (std::ranges::count(kind->extensions, extension) == 0 && !(kind->hasSettings && (isJson || isLayerFile(file))))
        return std::nullopt;
    return FileRole{kind->kind, std::string(file.substr(0, dot)), isJson};
}

Result<GameFiles> listFolder(const fs::path& folder) {
    std::error_code error;
    const fs::path root = realPath(folder);
    GameFiles files;
    const auto add = [&](const fs::directory_entry& entry, bool inLink) {
        std::error_code ignored;
        std::string path = toText(entry.path().lexically_relative(root));
        if (!roleOfPath(path) || entry.is_directory(ignored))
            return;
        if ((inLink || entry.is_symlink(ignored)) && !liesWithin(entry.path(), root))
            files[path] = std::make_shared<FileInMemory>(fail("is a link that leads out of the game's folder"_msg));
        else
            files[path] = fileOnDisk(entry.path());
    };
    for (const auto& entry : entriesOf(root, error)) {
        std::error_code ignored;
        add(entry, false);
        if (error || !entry.is_directory(ignored) || !isGameFolder(toText(entry.path().filename())))
            continue;
        for (const auto& inner : entriesOf(entry.path(), error))
            add(inner, entry.is_symlink(ignored));
    }
    if (error)
        return fail(Diagnostic{"cannot be read: %1"_msg(error.message()), {toText(folder)}});
    if (files.size() > limits::gameFiles)
        return fail(Diagnostic{"holds more than the limit of %1 files"_msg(limits::gameFiles), {toText(folder)}});
    return files;
}

Result<GameFiles> openFolder(const fs::path& folder) {
    Result<GameFiles> files = listFolder(folder);
    if (std::optional<InterruptedSave> save = files ? findInterruptedSave(folder) : std::nullopt) {
        for (const std::string& path : save->placed)
            files->erase(path);
        files->merge(save->setAside);
    }
    return files;
}

} // namespace footlight
