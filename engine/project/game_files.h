#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image_file.h"

#include <filesystem>
#include <map>
#include <optional>

namespace footlight {

/// One version of one file, read when asked. Threads may share it. A changed file is a new object, so caches go by
/// the pointer.
class FileContent {
public:
    virtual ~FileContent() = default;

    virtual Result<SharedBytes> read() const = 0;
    /// The same, but with no copy where the file lies as it is in a package.
    virtual Result<HeldBytes> hold() const { return read(); }
    /// These decode `read()`, unless the content has something quicker, such as a picture that is being painted.
    virtual Result<SharedImage> image() const;
    virtual Result<ImageHeader> imageHeader() const;
};

using SharedFile = std::shared_ptr<const FileContent>;
/// By path within the game, with forward slashes: "sprites/hero.pcx".
using GameFiles = std::map<std::string, SharedFile, std::less<>>;

SharedFile fileInMemory(SharedBytes bytes);
SharedFile fileOnDisk(std::filesystem::path path);

enum class FileKind { Game, Scene, Role, Behaviour, Table, Background, Sprite, Sound, Emitter, Font, Strings, Take };
inline constexpr std::size_t fileKindCount = 12;

struct FileKindInfo {
    FileKind kind;
    std::string_view folder;                  ///< Empty for game.json.
    std::vector<std::string_view> extensions; ///< Of its main file, with the dot.
    bool hasSettings;                         ///< A JSON file of the same name may stand beside it.
};
std::span<const FileKindInfo> fileKinds();
const FileKindInfo& describe(FileKind kind);

inline bool isPicture(FileKind kind) {
    return kind == FileKind::Background || kind == FileKind::Sprite;
}

/// What a path means in a game.
struct FileRole {
    FileKind kind;
    std::string name;
    bool isJson;
};
/// Nothing for a stray file, a hidden one, or one outside the game's own folders.
std::optional<FileRole> roleOfPath(std::string_view path);

/// Lists the files that belong to the game in a folder. A link that leads out of the folder is a file that
/// cannot be read.
Result<GameFiles> listFolder(const std::filesystem::path& folder);
/// The same, but if a save was cut short, the game as it was before that save.
Result<GameFiles> openFolder(const std::filesystem::path& folder);

} // namespace footlight
