#include "editor/document/saved_files.h"

#include "editor/document/save_transaction.h"
#include "engine/base/files.h"

namespace footlight {
namespace {

namespace fs = std::filesystem;

/// Some file systems keep times to two seconds, so a younger file could change and keep its stamp.
constexpr std::chrono::seconds stampPrecision(3);

bool isTelling(const FileStamp& stamp) {
    return stamp.written < fs::file_time_type::clock::now() - stampPrecision;
}

} // namespace

FileStamp FileStamp::of(const fs::path& file) {
    std::error_code ignored;
    return {fs::file_size(file, ignored), fs::last_write_time(file, ignored)};
}

std::vector<std::string> SavedFiles::conflicts() const {
    const auto paths = std::views::keys(conflicts_);
    return {paths.begin(), paths.end()};
}

void SavedFiles::moveTo(fs::path folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(fs::absolute(folder, ignored), ignored);
    if (folder_.empty())
        folder_ = std::move(folder);
    saved_ = current_;
    stamps_.clear();
    for (const auto& [path, file] : saved_) {
        if (const FileStamp stamp = FileStamp::of(folder_ / toPath(path)); isTelling(stamp) && file->read())
            stamps_[path] = stamp;
    }
    modified_.clear();
    conflicts_.clear();
}

void SavedFiles::compare(const std::string& path) {
    const SharedFile current = fileAt(current_, path);
    const SharedFile saved = fileAt(saved_, path);
    const bool byPixels = saved && saved != current && isPainted(current);
    if (byPixels && std::exchange(decodedFile_, saved) != saved)
        decodedImage_ = saved->image().value_or(nullptr);
    if (byPixels ? decodedImage_ && *decodedImage_ == **current->image() : sameContent(current, saved)) {
        modified_.erase(path);
        conflicts_.erase(path);
    } else {
        modified_.insert(path);
    }
}

void SavedFiles::markConflict(const std::string& path) {
    if (modified_.contains(path))
        conflicts_.try_emplace(path, fileAt(current_, path));
}

FileUpdates SavedFiles::readChanges() {
    const GameFiles listed = folder_.empty() ? GameFiles() : openFolder(folder_).value_or(GameFiles());
    FileUpdates changes;
    if (listed.empty())
        return changes;
    for (const auto& [path, file] : listed) {
        const FileStamp stamp = FileStamp::of(folder_ / toPath(path));
        const auto known = stamps_.find(path);
        // A file that is about to be overwritten is always read.
        if (known != stamps_.end() && known->second == stamp && !modified_.contains(path))
            continue;
        const SharedFile content = heldInMemory(file);
        const SharedFile saved = fileAt(saved_, path);
        // What cannot be read for now, as while another program has it locked, is not a change.
        if (saved && !content->read())
            continue;
        if (!saved || !saved->read() || textOf(saved) != textOf(content))
            changes[path] = content;
        else if (isTelling(stamp))
            stamps_[path] = stamp;
    }
    for (const auto& [path, file] : saved_) {
        if (!listed.contains(path))
            changes[path] = nullptr;
    }
    return changes;
}

FileUpdates SavedFiles::takeIn(const FileUpdates& changes) {
    FileUpdates taken;
    for (const auto& [path, content] : changes) {
        if (!modified_.contains(path))
            taken[path] = content;
        else if (!conflicts_.try_emplace(path, fileAt(saved_, path)).second && sameContent(conflicts_[path], content))
            conflicts_.erase(path);
        applyUpdates(saved_, {{path, content}});
        stamps_.erase(path);
        if (!taken.contains(path))
            compare(path);
    }
    return taken;
}

Result<> SavedFiles::save() {
    if (folder_.empty())
        return fail("the game has no folder yet"_msg);
    if (!conflicts_.empty())
        return fail(Diagnostic{"was changed by another program too; choose which version to keep"_msg,
                               {conflicts_.begin()->first}});
    // Saving the changed files alone would leave half a game there.
    if (!saved_.empty() && openFolder(folder_).value_or(GameFiles()).empty())
        return fail(Diagnostic{"no longer holds the game; use Save As"_msg, {toText(folder_)}});
    FileUpdates updates;
    for (const std::string& path : modified_)
        updates[path] = fileAt(current_, path);
    return saveFiles(folder_, updates).map([&] {
        applyUpdates(saved_, updates);
        for (const std::string& path : modified_)
            stamps_.erase(path);
        modified_.clear();
    });
}

} // namespace footlight
