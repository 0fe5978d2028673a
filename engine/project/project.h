#pragma once

#include "engine/project/game_files.h"
#include "engine/project/json.h"

#include <array>

namespace footlight {

/// The newest `format` that this version reads.
inline constexpr int currentFormat = 1;

/// One JSON file: its text, its values, and what is wrong with it when taken alone.
class SourceFile {
public:
    /// Never fails: a file that cannot be read or parsed has a Missing root and a diagnostic.
    /// It shares what it can with an `earlier` version.
    SourceFile(std::string path, SharedFile content, FileKind kind, const SourceFile* earlier = nullptr);

    const std::string& path() const { return path_; }
    const SharedFile& content() const { return content_; }
    std::string_view text() const { return bytes_ ? asText(*bytes_) : std::string_view(); }
    const Json& root() const { return root_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }

    Place place(Span span) const;
    /// Where a part of a string's value stands in the file. `quoted` is the string's span, or a key's.
    Span spanWithin(Span quoted, Span part) const;

private:
    struct Landmarks;
    const Landmarks& landmarks() const;

    std::string path_;
    SharedFile content_;
    SharedBytes bytes_;
    std::shared_ptr<Landmarks> landmarks_;
    std::vector<SharedRow> rows_;
    Json root_;
    Diagnostics diagnostics_;
};

using SharedSource = std::shared_ptr<const SourceFile>;

/// A named thing in a game: a scene, a sprite, a take.
struct Item {
    FileKind kind = FileKind::Game;
    std::string name{};    ///< The file's stem, as it is spelt on disk.
    std::string path{};    ///< Of its main file.
    SharedFile content{};  ///< Of its main file.
    SharedSource source{}; ///< The main file if that is JSON, else the settings beside it, if any.
    std::size_t index = 0; ///< Among those of its kind. It is also its id in the compiled game.

    /// Missing if there is none.
    const Json& json() const;
};

/// A game's files as plain values. It loads whatever it can, and says what it could not.
/// Copies share everything, so one is a cheap snapshot that any thread may read.
class Project {
public:
    Project();
    /// Files that have the same content as in `previous` are not parsed again.
    explicit Project(GameFiles files, const Project* previous = nullptr);

    /// With new contents by path, where null removes a file. Unless one is added or removed, no other is looked at.
    Project with(const GameFiles& updates) const;

    GameFiles files() const;
    /// Sorted by name.
    std::span<const Item> items(FileKind kind) const { return *items_[static_cast<std::size_t>(kind)]; }
    /// In any letter case; null if there is none.
    const Item* find(FileKind kind, std::string_view name) const;
    /// game.json; null if there is none.
    const Item* settings() const;
    /// Null unless the path is one of the game's JSON files.
    SharedSource source(std::string_view path) const;
    /// Faults of single files (not takes), and clashes of names. `compile` adds those between files.
    Diagnostics diagnostics() const;

private:
    struct Listing;

    std::shared_ptr<const Listing> listing_;
    std::array<std::shared_ptr<const std::vector<Item>>, fileKindCount> items_;
};

} // namespace footlight
