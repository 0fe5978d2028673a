#include "editor/document/change.h"

#include <algorithm>

namespace footlight {

const FileChange* Change::find(std::string_view path) const {
    const auto found = std::ranges::find(files, path, &FileChange::path);
    return found == files.end() ? nullptr : &*found;
}

bool Change::onlyPixels() const {
    return std::ranges::all_of(files, [](const FileChange& file) { return file.kind == FileChange::Kind::Pixels; });
}

bool Change::addsOrRemoves() const {
    return std::ranges::any_of(files, [](const FileChange& file) {
        return file.kind == FileChange::Kind::Added || file.kind == FileChange::Kind::Removed;
    });
}

} // namespace footlight
