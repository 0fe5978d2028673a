#pragma once

#include "editor/document/change.h"
#include "editor/document/file_versions.h"
#include "editor/document/pixel_difference.h"
#include "editor/document/text_replacements.h"
#include "editor/layers/stack.h"

#include <array>
#include <variant>

namespace footlight {

/// How one version of a file differs from another, either of which may be null. An image counts as changed all over.
FileChange describeChange(const std::string& path, const SharedFile& before, const SharedFile& after);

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

    /// The memory that it takes, but for the versions that it keeps whole. Either of those may be null.
    std::size_t ownBytes() const;
    std::array<SharedFile, 2> wholeVersions() const { return {before_.whole, after_.whole}; }

private:
    struct Side {
        SharedFile whole{}; ///< Null if there is no such file, or the difference gives it.
        Palette palette{};  ///< These two go with a difference of pixels.
        bool hasAlpha = false;
        layers::SharedStack layers{}; ///< In place of `whole`, which would keep their bytes once it was saved.
    };
    using Difference = std::variant<std::monostate, TextReplacements, PixelDifference>;

    FileDelta(FileChange change, Side before, Side after, Difference difference = {});
    static std::optional<FileDelta> betweenImages(FileChange change, const SharedFile& before, const SharedFile& after);
    static FileDelta betweenLayers(FileChange change, const SharedFile& before, const SharedFile& after);

    FileChange change_;
    Side before_;
    Side after_;
    Difference difference_;
    std::size_t layerBytes_ = 0;
};

} // namespace footlight
