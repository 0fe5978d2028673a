#pragma once

#include "editor/document/file_versions.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace footlight {

/// Tells when something has changed a game's folder and then left it alone for a moment.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    explicit FolderWatcher(std::filesystem::path folder);

    /// Emits `settled` again a little later.
    void postpone() { quiet_.start(); }
    /// Postpones, for a while at most, if one of the changes looks as if its writer has only paused.
    bool awaitsTheRestOf(const FileUpdates& changes);

signals:
    void settled();

private:
    /// A file that is replaced, and a folder that is new, need a new watch.
    void watchAll();
    void hear();

    std::filesystem::path folder_;
    QFileSystemWatcher watcher_;
    std::unique_ptr<QObject> treeWatch_; ///< In its place, where the system has one.
    QTimer quiet_;
    QTimer lookAgain_;
    bool wasEmpty_ = false;
    int waits_ = 0;
};

} // namespace footlight
