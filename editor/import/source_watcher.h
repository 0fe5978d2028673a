#pragma once

#include "editor/document/saved_files.h"
#include "editor/ui/background.h"
#include "editor/ui/studio/item_ref.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace footlight {
class Studio;
}

namespace footlight::importing {

/// Notices that the file which a picture was imported from has changed, also while the editor was closed, and
/// refreshes the picture. If that would lose work, it only says so.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(Studio& studio, QWidget* window);

private:
    struct Source {
        std::vector<std::filesystem::path> files{};
        std::vector<FileStamp> stamps{};
        std::optional<std::uint32_t> digest{}; ///< Nothing if a file cannot, or may not, be read.
    };
    using Sources = std::map<ItemRef, Source>;

    void look();
    void take(const Sources& found);
    void watch();

    Studio& studio_;
    QWidget* window_;
    Sources sources_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
    BackgroundJob job_;
};

} // namespace footlight::importing
