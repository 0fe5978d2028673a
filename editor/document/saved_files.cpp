#include "editor/document/saved_files.h"

#include "editor/document/long_work.h"
#include "editor/document/save_transaction.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QScopedValueRollback>

#include <algorithm>

namespace footlight {
namespace {

namespace fs = std::filesystem;

/// Some file systems keep times to two seconds, so a younger file could change and keep its stamp.
constexpr std::chrono::seconds stampPrecision(3);

bool isTelling(const FileStamp& stamp) {
    return stamp.written < fs::file_time_type::clock::now() - stampPrecision;
}

/// A checkout or a rename writes files as well. Deletions alone may be the start of deleting the whole folder, which
/// takes any time and goes in any order.
bool mayBeLosingTheGame(const FileUpdates& changes) {
    const auto removesSettings = [](const auto& change) {
        return !change.second && roleOfPath(change.first)->kind == FileKind::Game;
    };
    return std::ranges::none_of(changes, [](const auto& change) { return change.second != nullptr; }) ||
           std::ranges::any_of(changes, removesSettings);
}

LongWork::Amount workOfSaving(const FileUpdates& updates) {
    constexpr std::size_t mostQuickBytes = 2'000'000;
    constexpr std::size_t bytesForAFile = 40'000;
    std::size_t bytes = 0;
    for (const auto& [path, content] : updates)
        bytes += bytesForAFile + (content ? bytesHeldBy(content) : 0);
    return bytes > mostQuickBytes ? LongWork::Amount::Much : LongWork::Amount::Little;
}

Result<> writeUpdates(const fs::path& folder, const FileUpdates& updates, const LongWork::Report& report) {
    // Each file is written, has its old version set aside, and is put in place.
    const double allSteps = 3.0 * updates.size();
    int steps = 0;
    bool isCancelled = false;
    const Result<> saved = saveFiles(folder, updates, [&] {
        // Only one step fails, as those after it put the old files back.
        const bool stops = !isCancelled && !report(std::min(1.0, ++steps / allSteps));
        isCancelled = isCancelled || stops;
        return stops ? std::make_error_code(std::errc::operation_canceled) : std::error_code();
    });
    return !saved && isCancelled ? fail(LongWork::cancellation()) : saved;
}

} // namespace

QByteArray BaseVersion::digest() const {
    const std::string_view bytes = textOf(file_);
    return file_ ? QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256) : digest_;
}

bool BaseVersion::matches(const SharedFile& file) const {
    return digest_.isEmpty() ? sameContent(file_, file) : digest_ == BaseVersion(file).digest();
}

FileStamp FileStamp::of(const fs::path& file) {
    std::error_code ignored;
    return {fs::file_size(file, ignored), fs::last_write_time(file, ignored)};
}

std::vector<std::string> SavedFiles::conflicts() const {
    if (isFolderLost())
        return {};
    const auto paths = std::views::keys(conflicts_);
    return {paths.begin(), paths.end()};
}

bool SavedFiles::hasLostFiles() const {
    return isFolderLost() ||
           std::ranges::any_of(conflicts_, [this](const auto& conflict) { return !saved_.contains(conflict.first); });
}

FileUpdates SavedFiles::unsaved() const {
    FileUpdates unsaved;
    for (const auto& [path, base] : conflicts_)
        unsaved[path] = fileAt(current_, path);
    // One pass over both finds the few files that are not the very same version.
    GameFiles differing;
    std::ranges::set_symmetric_difference(current_, saved_, std::inserter(differing, differing.end()));
    for (const auto& [path, content] : differing) {
        if (!sameContent(fileAt(current_, path), fileAt(saved_, path)))
            unsaved[path] = fileAt(current_, path);
    }
    return unsaved;
}

BaseVersion SavedFiles::baseOf(const std::string& path) const {
    const auto conflict = conflicts_.find(path);
    return conflict != conflicts_.end() ? conflict->second : BaseVersion(fileAt(saved_, path));
}

void SavedFiles::moveTo(fs::path folder) {
    folder_ = realPath(folder);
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
    deleted_.clear();
}

void SavedFiles::compare(const std::string& path) {
    const SharedFile current = fileAt(current_, path);
    const SharedFile saved = fileAt(saved_, path);
    const bool byPixels = saved && saved != current && isPainted(current);
    if (byPixels && std::exchange(decodedFile_, saved) != saved)
        decodedImage_ = saved->image().value_or(nullptr);
    if (byPixels ? decodedImage_ && *decodedImage_ == **current->image() : sameContent(current, saved)) {
        modified_.erase(path);
        // What the folder will hold when it is back is not known.
        if (!isFolderLost())
            forgetConflict(path);
    } else {
        modified_.insert(path);
    }
}

void SavedFiles::noteBase(const std::string& path, const BaseVersion& base) {
    if ((modified_.contains(path) || isFolderLost()) && !base.matches(fileAt(saved_, path)))
        conflicts_.insert_or_assign(path, base);
}

void SavedFiles::forgetConflict(const std::string& path) {
    conflicts_.erase(path);
    deleted_.erase(path);
}

bool SavedFiles::isUntouched(const std::string& path) const {
    const auto deleted = deleted_.find(path);
    if (deleted != deleted_.end())
        return deleted->second == fileAt(current_, path);
    return !modified_.contains(path) && !conflicts_.contains(path);
}

FileUpdates SavedFiles::readChanges() {
    FileUpdates changes;
    if (folder_.empty() || isSaving_)
        return changes;
    Result<GameFiles> opened = openFolder(folder_);
    if (std::error_code ignored; !opened && fs::is_directory(folder_, ignored))
        return changes;
    const GameFiles listed = std::move(opened).value_or(GameFiles());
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
    const bool keepsDeleted = mayBeLosingTheGame(changes);
    FileUpdates taken;
    for (const auto& [path, content] : changes) {
        const SharedFile current = fileAt(current_, path);
        const bool isKept = !content && keepsDeleted && current && isReadable(current);
        if (isUntouched(path) && !isKept) {
            taken[path] = content;
            modified_.erase(path);
            forgetConflict(path);
        } else {
            if (isUntouched(path))
                deleted_[path] = current;
            if (conflicts_.try_emplace(path, fileAt(saved_, path)).first->second.matches(content))
                forgetConflict(path);
        }
        applyUpdates(saved_, {{path, content}});
        stamps_.erase(path);
        if (!taken.contains(path))
            compare(path);
    }
    if (!isFolderLost())
        std::erase_if(conflicts_, [this](const auto& conflict) { return !modified_.contains(conflict.first); });
    return taken;
}

Result<> SavedFiles::save(const LongWork& longWork) {
    if (isSaving_)
        return fail("the game is being saved already"_msg);
    if (folder_.empty())
        return fail("the game has no folder yet"_msg);
    const GameFiles listed = openFolder(folder_).value_or(GameFiles());
    // Saving the changed files alone would leave half a game there.
    if (listed.empty())
        return fail(Diagnostic{"no longer holds the game; use Save As"_msg, {toText(folder_)}});
    if (!conflicts_.empty())
        return fail(Diagnostic{"was changed by another program too; choose which version to keep"_msg,
                               {conflicts_.begin()->first}});
    FileUpdates updates;
    for (const std::string& path : modified_) {
        // It may hold changes that nobody has seen here.
        if (const SharedFile onDisk = fileAt(listed, path); onDisk && !onDisk->read())
            return fail(Diagnostic{"cannot be read, so it is left alone"_msg, {path}});
        updates[path] = fileAt(current_, path);
    }
    const QScopedValueRollback saving(isSaving_, true);
    const auto write = [&, folder = folder_](const LongWork::Report& report) {
        return writeUpdates(folder, updates, report);
    };
    return longWork.run(QCoreApplication::translate("SavedFiles", "Saving…"), workOfSaving(updates), write).map([&] {
        applyUpdates(saved_, updates);
        deleted_.clear();
        for (const auto& [path, content] : updates) {
            stamps_.erase(path);
            compare(path);
        }
    });
}

} // namespace footlight
