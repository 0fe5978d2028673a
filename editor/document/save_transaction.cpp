#include "editor/document/save_transaction.h"

#include "editor/document/load_limits.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"
#include "engine/project/file_names.h"
#include "engine/project/interrupted_save.h"

#include <QLockFile>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace footlight {
namespace {

namespace fs = std::filesystem;

constexpr int lockPatienceMs = 3000;

tl::unexpected<Diagnostic> cannotWrite(const std::string& file, std::error_code error) {
    return fail(Diagnostic{"cannot be written: %1"_msg(error.message()), {file}});
}

bool isPresent(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

fs::path lockFileOf(const fs::path& folder) {
    return SaveJournal(folder).root += ".lock";
}

/// So that a power cut cannot keep a later rename and lose an earlier one.
void flushFolder([[maybe_unused]] const fs::path& folder) {
#ifndef _WIN32
    if (const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
#endif
}

class Transaction {
public:
    Transaction(const fs::path& folder, BeforeDiskStep before)
        : folder_(folder), journal_(folder), before_(std::move(before)),
          lock_(QString::fromStdString(toText(lockFileOf(folder)))) {}

    /// Keeps two editors from saving at once, and from undoing each other's save.
    Result<> lock() {
        std::error_code error;
        if (!fs::is_directory(folder_, error))
            return fail(Diagnostic{"is no longer there"_msg, {toText(folder_)}});
        // The system lets go of a dead editor's lock, and only then can its file be removed.
        if (lock_.tryLock(0) || (lock_.removeStaleLockFile() && lock_.tryLock(0)) || lock_.tryLock(lockPatienceMs))
            return {};
        const Message why = lock_.error() == QLockFile::LockFailedError ? "is being saved by another editor"_msg
                            : lock_.error() == QLockFile::PermissionError
                                ? "is read-only"_msg
                                : "cannot be written: the disk may be full"_msg;
        return fail(Diagnostic{why, {toText(folder_)}});
    }

    Result<> save(const FileUpdates& updates) {
        Result<> result = prepare(updates).and_then([&] { return swapIn(updates); });
        if (result)
            clear();
        else
            static_cast<void>(
                undo()); // If this fails too, the game still opens as it was, and the next save tries again.
        return result;
    }

    Result<> undo() {
        if (const std::optional<InterruptedSave> save = findInterruptedSave(folder_)) {
            for (const std::string& path : save->placed) {
                if (Result<> moved = move(path, folder_, journal_.newFiles); !moved)
                    return moved;
            }
            for (const auto& [path, content] : save->setAside) {
                Result<> moved =
                    isPresent(folder_ / toPath(path)) ? Result<>() : move(path, journal_.oldFiles, folder_);
                if (!moved)
                    return moved;
            }
            if (Result<> ended = end(); !ended)
                return ended;
        }
        clear();
        return {};
    }

private:
    std::error_code nextStep() const { return before_ ? before_() : std::error_code(); }

    /// A folder on the way may be a link.
    Result<> checkInside(const std::string& path, const fs::path& file) const {
        const fs::path root = realPath(folder_);
        const fs::path parent = realPath(file.parent_path());
        if (root.empty() || std::ranges::mismatch(root, parent).in1 != root.end())
            return fail(Diagnostic{"lies outside the game's folder"_msg, {path}});
        return {};
    }

    Result<> write(const std::string& path, const fs::path& file, ByteView bytes) {
        std::error_code error = nextStep();
        if (!error)
            fs::create_directories(file.parent_path(), error);
        if (error)
            return cannotWrite(path, error);
        return writeFile(file, bytes).map_error([&](const Diagnostic& why) { return Diagnostic{why.message, {path}}; });
    }

    Result<> move(const std::string& path, const fs::path& from, const fs::path& to) {
        const fs::path source = from / toPath(path);
        const fs::path target = to / toPath(path);
        if (Result<> inside = checkInside(path, source).and_then([&] { return checkInside(path, target); }); !inside)
            return inside;
        std::error_code error = nextStep();
        if (!error)
            fs::create_directories(target.parent_path(), error);
        if (!error)
            error = moveFile(source, target);
        unflushed_.insert(target.parent_path());
        return error ? cannotWrite(path, error) : Result<>();
    }

    void flush() {
        for (const fs::path& folder : std::exchange(unflushed_, {}))
            flushFolder(folder);
    }

    Result<> prepare(const FileUpdates& updates) {
        for (const auto& [path, content] : updates) {
#ifdef _WIN32
            // It would be written to a device, or hidden within another file.
            if (content && !suitsWindows(path))
                return fail(Diagnostic{"Windows cannot have a file named '%1'"_msg(path), {path}});
#endif
            std::error_code ignored;
            const fs::file_status old = fs::status(folder_ / toPath(path), ignored);
            if (fs::is_directory(old))
                return cannotWrite(path, std::make_error_code(std::errc::is_a_directory));
            if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
                return fail(Diagnostic{"is read-only"_msg, {path}});
            if (!content)
                continue;
            const Result<SharedBytes> bytes = content->read();
            if (!bytes)
                return fail(bytes.error().in(path));
            // The size of a painted image is known only now.
            if (Result<> small = checkFileSize(path, (*bytes)->size()); !small)
                return small;
            const fs::path file = journal_.newFiles / toPath(path);
            if (Result<> written = write(path, file, **bytes); !written)
                return written;
            if (fs::exists(old))
                fs::permissions(file, old.permissions(), ignored);
            unflushed_.insert(file.parent_path());
        }
        return {};
    }

    Result<> swapIn(const FileUpdates& updates) {
        // One rename is a transaction by itself.
        if (updates.size() == 1 && updates.begin()->second)
            return move(updates.begin()->first, journal_.newFiles, folder_).map([&] { flush(); });
        if (Result<> begun = write(toText(folder_), journal_.plan, asBytes(savePlan(updates))); !begun)
            return begun;
        unflushed_.insert({folder_, journal_.root});
        flush();
        // All old files go first, since a name that changes only its letter case may be the same file. Of those, the
        // removed ones go first, so that such a file is set aside under its old spelling.
        for (const bool isReplaced : {false, true}) {
            for (const auto& [path, content] : updates) {
                const bool goes = (content != nullptr) == isReplaced && isPresent(folder_ / toPath(path));
                if (Result<> moved = goes ? move(path, folder_, journal_.oldFiles) : Result<>(); !moved)
                    return moved;
            }
        }
        for (const auto& [path, content] : updates) {
            if (Result<> moved = content ? move(path, journal_.newFiles, folder_) : Result<>(); !moved)
                return moved;
        }
        return end();
    }

    Result<> end() {
        flush();
        std::error_code error = nextStep();
        if (!error)
            fs::remove(journal_.plan, error);
        flushFolder(journal_.root);
        return error ? cannotWrite(toText(folder_), error) : Result<>();
    }

    void clear() {
        std::error_code ignored;
        if (isPresent(journal_.root) && !nextStep())
            fs::remove_all(journal_.root, ignored);
    }

    fs::path folder_;
    SaveJournal journal_;
    BeforeDiskStep before_;
    QLockFile lock_;
    std::set<fs::path> unflushed_;
};

} // namespace

Result<> saveFiles(const fs::path& folder, const FileUpdates& updates, const BeforeDiskStep& before) {
    if (updates.empty())
        return {};
    Transaction transaction(folder, before);
    return transaction.lock().and_then([&] { return transaction.undo(); }).and_then([&] {
        return transaction.save(updates);
    });
}

Result<> saveNewGame(const fs::path& folder, const GameFiles& files) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        return cannotWrite(toText(folder), error);
    if (const Result<GameFiles> present = openFolder(folder); present && !present->empty())
        return fail(Diagnostic{"already holds '%1'; choose a new or empty folder"_msg(present->begin()->first),
                               {toText(folder)}});
    FileUpdates readable = files;
    std::erase_if(readable, [](const auto& file) { return !isPainted(file.second) && !file.second->read(); });
    return saveFiles(folder, readable);
}

Result<> undoInterruptedSave(const fs::path& folder, const BeforeDiskStep& before) {
    if (!isPresent(SaveJournal(folder).root) && !isPresent(lockFileOf(folder)))
        return {};
    Transaction transaction(folder, before);
    return transaction.lock().and_then([&] { return transaction.undo(); });
}

} // namespace footlight
