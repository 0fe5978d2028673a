#include "editor/import/source_watcher.h"

#include "editor/document/document.h"
#include "editor/import/chosen_files.h"
#include "editor/import/picture_keeper.h"
#include "editor/import/source_record.h"
#include "editor/import/source_refresh.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/files.h"

namespace footlight::importing {
namespace {

/// Long enough for a program to finish writing.
constexpr int quietMs = 400;

bool touchesPictureSettings(const FileChange& file) {
    const std::optional<FileRole> role = roleOfPath(file.path);
    return role && role->isJson && (role->kind == FileKind::Sprite || role->kind == FileKind::Background);
}

/// The document follows those by itself, and changes them when it saves.
bool isGameFile(const std::filesystem::path& file, const std::filesystem::path& gameFolder) {
    return roleOfPath(toText(file.lexically_normal().lexically_relative(gameFolder))).has_value();
}

} // namespace

SourceWatcher::SourceWatcher(Studio& studio, QWidget* window) : QObject(window), studio_(studio), window_(window) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietMs);
    quiet_.callOnTimeout(this, &SourceWatcher::look);
    const auto heard = [this] { quiet_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, heard);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, heard);
    // Some drives tell nobody.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, heard);
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Preview && std::ranges::any_of(change.files, touchesPictureSettings))
            quiet_.start();
    });
    quiet_.start();
}

void SourceWatcher::look() {
    const Document& document = studio_.document();
    Sources wanted;
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : document.project().items(kind)) {
            if (const std::optional<SourceRecord> record = sourceRecordIn(item.json(), document.folder());
                record && !isGameFile(record->files[0], document.folder()))
                wanted[ItemRef::of(item)].files = record->allFiles();
        }
    }
    if (wanted.empty() && sources_.empty())
        return;
    const auto read = [wanted, known = sources_, folder = document.folder()](Progress& progress) mutable {
        for (auto& [item, source] : wanted) {
            std::ranges::transform(source.files, std::back_inserter(source.stamps), FileStamp::of);
            const Source& before = known[item];
            if (before.digest && before.files == source.files && before.stamps == source.stamps)
                source.digest = before.digest;
            else if (!progress.cancelled() &&
                     std::ranges::all_of(source.files, [&](const auto& file) { return mayRead(file, folder); }))
                source.digest = digestOf(source.files);
        }
        return wanted;
    };
    job_.start(read, [this](const Sources& found) { take(found); });
}

void SourceWatcher::take(const Sources& found) {
    if (isUserBusy()) {
        quiet_.start();
        return;
    }
    const Sources before = std::exchange(sources_, found);
    watch();
    for (const auto& [ref, source] : found) {
        const Item* item = ref.in(studio_.document().project());
        const std::optional<SourceRecord> record =
            item ? sourceRecordIn(item->json(), studio_.document().folder()) : std::nullopt;
        const auto known = before.find(ref);
        const std::optional<std::uint32_t> seen = known == before.end() ? std::nullopt : known->second.digest;
        // Each version is acted on once, so that undoing the refresh holds.
        if (record && source.digest && source.digest != seen && source.digest != record->digest &&
            (seen || record->digest))
            followSource(studio_, window_, ref);
    }
}

void SourceWatcher::watch() {
    QSet<QString> wanted;
    for (const auto& [item, source] : sources_) {
        // A file that is replaced by another is heard of only in its folder.
        for (const std::filesystem::path& file : source.digest ? source.files : std::vector<std::filesystem::path>())
            wanted << toQt(file) << toQt(file.parent_path());
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path))
            watcher_.removePath(path);
    }
    if (!wanted.isEmpty())
        watcher_.addPaths(wanted.values());
}

} // namespace footlight::importing
