#pragma once

#include "editor/document/file_versions.h"

#include <set>

namespace footlight {

/// Enough to tell, without reading it, that a file has changed.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written{};

    static FileStamp of(const std::filesystem::path& file);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// What a document knows of its folder, and how its own files differ from that.
class SavedFiles {
public:
    /// `current` is the document's own map. All of it is taken as saved.
    explicit SavedFiles(const GameFiles& current) : current_(current), saved_(current) {}

    const std::filesystem::path& folder() const { return folder_; }
    const GameFiles& files() const { return saved_; }
    const std::set<std::string, std::less<>>& modified() const { return modified_; }
    std::vector<std::string> conflicts() const;

    /// The folder now holds the document's files.
    void moveTo(std::filesystem::path folder);
    /// Call it for each file that a step changes.
    void compare(const std::string& path);
    void markConflict(const std::string& path);
    void forgetConflict(const std::string& path) { conflicts_.erase(path); }

    /// The files of the folder that are not as they were last seen. A folder that is gone has none.
    FileUpdates readChanges();
    /// Notes such changes, and gives those that the document should take. The others are conflicts.
    FileUpdates takeIn(const FileUpdates& changes);
    Result<> save();

private:
    const GameFiles& current_;
    std::filesystem::path folder_;
    GameFiles saved_;
    std::map<std::string, FileStamp, std::less<>> stamps_;
    std::set<std::string, std::less<>> modified_;
    /// With the version from which both sides set out.
    GameFiles conflicts_;
    /// The saved version of the image that was last painted, which each stroke would otherwise decode again.
    SharedFile decodedFile_;
    SharedImage decodedImage_;
};

} // namespace footlight
