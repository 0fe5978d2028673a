#pragma once

#include "editor/document/recovery.h"
#include "editor/document/saved_files.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace footlight {

/// They tell whether something else has changed a file since.
using BaseVersions = std::map<std::string, BaseVersion, std::less<>>;

struct RecoveredFiles {
    UnsavedWork work;
    FileUpdates files;
    BaseVersions bases;
};

Result<RecoveredFiles> readRecoveryCopy(const std::filesystem::path& copy);

/// Keeps one document's unsaved work on disk, outside the game, for as long as the document is open.
class RecoveryCopy {
public:
    struct Snapshot {
        std::filesystem::path game;
        QString title;
        FileUpdates unsaved;
        BaseVersions bases;
    };

    RecoveryCopy(const std::filesystem::path& folder, std::function<Snapshot()> snapshot);
    /// Removes the copy: whoever closes a document has saved its work or given it up.
    ~RecoveryCopy();
    RecoveryCopy(const RecoveryCopy&) = delete;
    RecoveryCopy& operator=(const RecoveryCopy&) = delete;

    /// Brings the copy up to date soon, in the background, however many changes follow.
    void schedule();
    /// The same at once; false if it could not be written.
    bool writeNow();

    /// Tells other editors that this one has the game open.
    void claim(const std::filesystem::path& game);
    bool isClaimedElsewhere() const;

private:
    void startWriting();

    QString folder_;
    QString file_;
    std::function<Snapshot()> snapshot_;
    QLockFile inUse_;
    QString claimPattern_;
    QString claimFile_;
    std::unique_ptr<QLockFile> claim_;
    QTimer timer_;
    std::atomic<bool> written_ = true;
    std::atomic<int> newestWrite_ = 0; ///< Older ones that have not begun are skipped.
    QThreadPool writer_;               ///< Also takes the locks.
};

} // namespace footlight
