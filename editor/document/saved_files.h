#pragma once

#include "editor/document/file_versions.h"

#include <QByteArray>
#include <set>

namespace footlight {

class LongWork;

/// Enough to tell, without reading it, that a file has changed.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written{};

    static FileStamp of(const std::filesystem::path& file);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// The version of a file from which unsaved edits set out. After a crash only its digest is known.
class BaseVersion {
public:
    /// Null if there was no such file.
    explicit BaseVersion(SharedFile file = nullptr) : file_(std::move(file)) {}
    explicit BaseVersion(QByteArray digest) : digest_(std::move(digest)) {}

    /// Empty if there was no such file.
    QByteArray digest() const;
    bool matches(const SharedFile& file) const;

private:
    SharedFile file_;
    QByteArray digest_;
};

/// What a document knows of its folder, and how its own files differ from that.
class SavedFiles {
public:
    /// `current` is the document's own map. All of it is taken as saved.
    explicit SavedFiles(const GameFiles& current) : current_(current), saved_(current) {}

    const std::filesystem::path& folder() const { return folder_; }
    const GameFiles& files() const { return saved_; }
    const std::set<std::string, std::less<>>& modified() const { return modified_; }
    /// The folder is gone, or holds none of the game's files.
    bool isFolderLost() const { return !folder_.empty() && saved_.empty(); }
    /// There are none while the folder is lost, since it has no versions to choose.
    std::vector<std::string> conflicts() const;
    std::size_t conflictCount() const { return isFolderLost() ? 0 : conflicts_.size(); }
    /// Whether the folder lacks a file that the document still has because another program deleted it.
    bool hasLostFiles() const;
    /// What must outlive a crash, with the edit that is being previewed.
    FileUpdates unsaved() const;
    BaseVersion baseOf(const std::string& path) const;

    /// The folder now holds the document's files.
    void moveTo(std::filesystem::path folder);
    /// Call it for each file that a step changes.
    void compare(const std::string& path);
    /// For a file that has come back from a crash. It is in conflict unless the folder has that version.
    void noteBase(const std::string& path, const BaseVersion& base);
    void forgetConflict(const std::string& path);

    /// The files of the folder that are not as they were last seen. None if it is there but cannot be read.
    FileUpdates readChanges();
    /// Notes such changes, and gives those that the document should take. The others are conflicts.
    FileUpdates takeIn(const FileUpdates& changes);
    /// What is edited while a large save is under way stays unsaved.
    Result<> save(const LongWork& longWork);

private:
    /// Whether the document has nothing of its own to lose in that file.
    bool isUntouched(const std::string& path) const;

    const GameFiles& current_;
    std::filesystem::path folder_;
    GameFiles saved_;
    std::map<std::string, FileStamp, std::less<>> stamps_;
    std::set<std::string, std::less<>> modified_;
    /// With the version from which both sides set out.
    std::map<std::string, BaseVersion, std::less<>> conflicts_;
    /// Files without edits that another program has deleted, as the document had them then.
    GameFiles deleted_;
    /// The saved version of the image that was last painted, which each stroke would otherwise decode again.
    SharedFile decodedFile_;
    SharedImage decodedImage_;
    /// The folder is then half written, and not to be looked at.
    bool isSaving_ = false;
};

} // namespace footlight
