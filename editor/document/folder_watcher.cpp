#include "editor/document/folder_watcher.h"

#include "editor/document/tree_watch.h"
#include "editor/layers/aseprite/file.h"
#include "engine/base/files.h"
#include "engine/project/json.h"
#include "engine/project/layer_files.h"

#include <QDir>

namespace footlight {
namespace {

constexpr int quietMs = 250;
constexpr int lookAgainMs = 1000;
constexpr int mostWaits = 6;

bool looksUnfinished(const std::string& path, const SharedFile& content) {
    const std::optional<FileRole> role = roleOfPath(path);
    if (!content || !role)
        return false;
    if (role->isJson)
        return !parseJson(textOf(content));
    if (isLayerFile(path))
        return !aseprite::isWhole(asBytes(textOf(content)));
    return textOf(content).empty() || (isPicture(role->kind) && !content->image());
}

} // namespace

FolderWatcher::FolderWatcher(std::filesystem::path folder) : folder_(std::move(folder)) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietMs);
    // Nothing tells when the folder itself is moved away or back, or when its drive is plugged in again.
    lookAgain_.callOnTimeout(this, [this] {
        if (std::error_code ignored; !quiet_.isActive() && (wasEmpty_ || !std::filesystem::exists(folder_, ignored)))
            postpone();
    });
    lookAgain_.start(lookAgainMs);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FolderWatcher::hear);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FolderWatcher::hear);
    connect(&quiet_, &QTimer::timeout, this, [this] {
        watchAll();
        emit settled();
    });
    watchAll();
}

bool FolderWatcher::awaitsTheRestOf(const FileUpdates& changes) {
    const bool waits =
        waits_ < mostWaits &&
        std::ranges::any_of(changes, [](const auto& change) { return looksUnfinished(change.first, change.second); });
    if (waits) {
        ++waits_;
        postpone();
    }
    return waits;
}

void FolderWatcher::hear() {
    waits_ = 0;
    postpone();
}

void FolderWatcher::watchAll() {
    const QString root = QString::fromStdString(toText(folder_));
    const GameFiles files = openFolder(folder_).value_or(GameFiles());
    wasEmpty_ = files.empty();
    treeWatch_ = watchTree(folder_, [this] { hear(); });
    if (treeWatch_)
        return;
    QSet<QString> wanted;
    if (QFileInfo::exists(root))
        wanted.insert(root);
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        wanted.insert(folder.filePath());
    for (const auto& [path, content] : files)
        wanted.insert(root + '/' + QString::fromStdString(path));
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path))
            watcher_.removePath(path);
    }
    if (!wanted.isEmpty())
        watcher_.addPaths(wanted.values());
}

} // namespace footlight
