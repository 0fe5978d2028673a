#pragma once

#include "editor/document/change.h"
#include "editor/document/file_versions.h"

#include <variant>

namespace footlight {

/// How one version of a file differs from another, either of which may be null. An image counts as changed all over.
FileChange describeChange(const std::string& path, const SharedFile& before, const SharedFile& after);

enum class Toward { Before, After };

/// What undo keeps of one file: only the text or the pixels that differ, where it can.
class FileDelta {
public:
    /// Nothing if the two versions have the same content.
    static std::optional<FileDelta> between(const std::string& path, const SharedFile& before, const SharedFile& after);

    /// Makes one version from the other.
    SharedFile apply(const SharedFile& current, Toward side) const;
    FileChange change(Toward side) const;

    const std::string& path() const { return change_.path; }
    void setOtherPath(std::string path) { change_.otherPath = std::move(path); }

private:
    struct Text {
        std::string text;
    };
    struct Pixels {
        std::vector<Patch> patches;
        Palette palette;
        bool hasAlpha;
    };
    using Side = std::variant<SharedFile, Text, Pixels>;

    FileDelta(FileChange change, Side before, Side after);
    static std::optional<FileDelta> betweenImages(FileChange change, const SharedFile& before, const SharedFile& after);

    FileChange change_;
    Side before_;
    Side after_;
};

} // namespace footlight
