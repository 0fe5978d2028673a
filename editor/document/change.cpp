#include "editor/document/change.h"

#include <algorithm>

namespace footlight {

Span FileChange::follow(Span old) const {
    if (kind != Kind::Text)
        return {};
    const auto moved = [this](std::uint32_t offset, std::uint32_t ifReplaced) {
        return offset >= before.end ? offset - before.end + after.end : offset <= before.begin ? offset : ifReplaced;
    };
    return {moved(old.begin, after.begin), moved(old.end, after.end)};
}

const FileChange* Change::find(std::string_view path) const {
    const auto found = std::ranges::find(files, path, &FileChange::path);
    return found == files.end() ? nullptr : &*found;
}

bool Change::onlyPixels() const {
    return std::ranges::all_of(files, [](const FileChange& file) {
        return file.kind == FileChange::Kind::Pixels || file.kind == FileChange::Kind::Layers;
    });
}

bool Change::addsOrRemoves() const {
    return std::ranges::any_of(files, [](const FileChange& file) {
        return file.kind == FileChange::Kind::Added || file.kind == FileChange::Kind::Removed;
    });
}

} // namespace footlight
