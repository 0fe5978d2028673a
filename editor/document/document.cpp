#include "editor/document/document.h"

#include "editor/document/derived_game.h"
#include "editor/document/edit.h"
#include "editor/document/folder_watcher.h"
#include "editor/document/game_id.h"
#include "editor/document/long_work.h"
#include "editor/document/recovery_copy.h"
#include "editor/document/save_transaction.h"
#include "editor/document/saved_files.h"
#include "editor/document/step.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"

#include <QScopedValueRollback>

namespace footlight {
namespace {

namespace fs = std::filesystem;

/// A step's point is more likely the file that it adds or the pixels than the JSON that follows from them.
Place placeToReveal(const Change& change, const Project& project) {
    const auto rank = [](const FileChange& file) {
        return file.kind == FileChange::Kind::Removed ? 2 : file.kind == FileChange::Kind::Text ? 1 : 0;
    };
    const FileChange& file = *std::ranges::min_element(change.files, {}, rank);
    if (file.kind == FileChange::Kind::Removed)
        return {};
    const SharedSource source = file.kind == FileChange::Kind::Text ? project.source(file.path) : nullptr;
    return source ? source->place(file.after) : Place{file.path};
}

RecoveryCopy::Snapshot snapshotOf(const Document& document, const SavedFiles& saved) {
    const Item* settings = document.project().settings();
    const std::string folderName = toText(saved.folder().filename());
    const std::string title(settings ? settings->json()["title"].textOr(folderName) : folderName);
    RecoveryCopy::Snapshot snapshot{saved.folder(), QString::fromStdString(title)};
    if (saved.folder().empty()) {
        snapshot.unsaved = saved.modified().empty() ? GameFiles() : document.files();
        return snapshot;
    }
    snapshot.unsaved = saved.unsaved();
    for (const auto& [path, content] : snapshot.unsaved)
        snapshot.bases[path] = saved.baseOf(path);
    return snapshot;
}

} // namespace

Result<std::unique_ptr<Document>> Document::open(const fs::path& game, const fs::path& recoveryFolder) {
    std::error_code ignored;
    const bool isFile = fs::is_regular_file(game, ignored);
    const std::optional<FileRole> role = roleOfPath(toText(game.filename()));
    if (isFile && (!role || role->kind != FileKind::Game))
        return fail(Diagnostic{"is neither a game's folder nor its game.json"_msg, {toText(game)}});
    const fs::path folder = isFile ? absolutePath(game).parent_path() : game;
    // If the folder is read-only, the game still opens as it was before that save.
    static_cast<void>(undoInterruptedSave(folder));
    Result<GameFiles> files = openFolder(folder);
    if (!files)
        return fail(files.error());
    if (files->empty())
        return fail(Diagnostic{"holds no game"_msg, {toText(folder)}});
    auto document = std::make_unique<Document>(std::move(*files), recoveryFolder);
    document->saved_->moveTo(folder);
    document->watchFolder();
    return document;
}

std::unique_ptr<Document> Document::awaiting(const fs::path& folder, const fs::path& recoveryFolder) {
    auto document = std::make_unique<Document>(GameFiles(), recoveryFolder);
    document->saved_->moveTo(folder);
    document->watchFolder();
    return document;
}

Document::Document(GameFiles files, const fs::path& recoveryFolder)
    : files_(heldInMemory(std::move(files))), undoStack_(std::make_unique<UndoStack>()),
      derived_(std::make_unique<DerivedGame>(files_)), saved_(std::make_unique<SavedFiles>(files_)) {
    connect(derived_.get(), &DerivedGame::damageFound, this, &Document::damageFound);
    connect(derived_.get(), &DerivedGame::checked, this, &Document::checked);
    if (!recoveryFolder.empty())
        recovery_ = std::make_unique<RecoveryCopy>(recoveryFolder, [this] { return snapshotOf(*this, *saved_); });
}

Document::~Document() = default;

std::string_view Document::text(std::string_view path) const {
    return textOf(fileAt(files_, path));
}

const Json& Document::json(std::string_view path) const {
    static const Json missing;
    const SharedSource source = project().source(path);
    return source ? source->root() : missing;
}

Result<SharedImage> Document::image(std::string_view path) const {
    return derived_->image(path);
}

const Project& Document::project() const {
    return derived_->project();
}

SharedGame Document::stagedGame(std::string_view scene) const {
    return derived_->stagedGame(scene);
}

SharedGame Document::game() const {
    return derived_->compilation(false).game;
}

bool Document::isPlayable() const {
    return derived_->compilation(false).playable;
}

SharedGame Document::lastPlayableGame() const {
    return derived_->lastPlayableGame();
}

const Compilation& Document::compilation() const {
    return derived_->compilation(true);
}

Diagnostics Document::problems() const {
    return derived_->problems();
}

bool Document::checkSoon() const {
    return derived_->checkSoon();
}

const Compilation& Document::lastCheck() const {
    return derived_->lastCheck();
}

void Document::undo() {
    if (previewed_)
        previewed_->cancel();
    else
        undoStack_->undo();
}

void Document::redo() {
    undoStack_->redo();
}

void Document::endMerging() {
    ++mergeRun_;
}

const fs::path& Document::folder() const {
    return saved_->folder();
}

bool Document::isFolderLost() const {
    return saved_->isFolderLost();
}

bool Document::isModified() const {
    return !saved_->modified().empty() || previewed_ || isFolderLost();
}

bool Document::isModified(std::string_view path) const {
    return saved_->modified().contains(path);
}

Result<> Document::save() {
    commitPreviewedEdit();
    reload();
    return saved_->save(LongWork::of(*this)).map([this] { noteSaved(); });
}

Document::Identity Document::likelyIdentity() const {
    return folder().empty() || saved_->hasLostFiles() ? Identity::SameGame : Identity::Copy;
}

Result<> Document::saveAs(const fs::path& folder, std::optional<Identity> identity) {
    std::error_code ignored;
    if (fs::equivalent(folder, this->folder(), ignored) && !openFolder(folder).value_or(GameFiles()).empty())
        return save();
    reload();
    const std::string settings = project().settings() ? project().settings()->path : std::string();
    const bool isCopy = identity.value_or(likelyIdentity()) == Identity::Copy;
    const std::string oldId(isCopy ? writtenId(fileAt(files_, settings)) : std::string_view());
    const auto withNewId = [&, id = newGameId()](const SharedFile& file) { return withIdReplaced(file, oldId, id); };
    GameFiles written = files_;
    if (!oldId.empty())
        written[settings] = withNewId(written[settings]);
    return saveNewGame(folder, written).map([&] {
        if (!oldId.empty())
            rewriteHistory(settings, withNewId);
        saved_->moveTo(folder);
        watchFolder();
        noteSaved();
        emit conflictsChanged();
    });
}

std::vector<std::string> Document::conflicts() const {
    return saved_->conflicts();
}

bool Document::isOnDisk(std::string_view path) const {
    return saved_->files().contains(path);
}

void Document::resolveConflicts(std::span<const std::string> paths, Keep keep) {
    commitPreviewedEdit();
    if (isFolderLost())
        return;
    FileUpdates theirs;
    for (const std::string& path : paths) {
        saved_->forgetConflict(path);
        if (keep == Keep::Theirs)
            theirs[path] = fileAt(saved_->files(), path);
    }
    adopt(theirs, tr("Take the files on disk"), {});
    if (recovery_)
        recovery_->schedule();
    emit conflictsChanged();
}

void Document::reload() {
    commitPreviewedEdit();
    takeIn(saved_->readChanges());
}

bool Document::isOpenElsewhere() const {
    return recovery_ && recovery_->isClaimedElsewhere();
}

Result<> Document::recover(const UnsavedWork& work) {
    const Result<RecoveredFiles> recovered = readRecoveryCopy(work.copy);
    if (!recovered)
        return fail(recovered.error());
    commitPreviewedEdit();
    adopt(recovered->files, tr("Recover unsaved work"), {});
    for (const auto& [path, base] : recovered->bases)
        saved_->noteBase(path, base);
    if (recovery_ && recovery_->writeNow())
        discard(work);
    if (!conflicts().empty())
        emit conflictsChanged();
    return {};
}

void Document::put(const GameFiles& updates, const Change& change) {
    applyUpdates(files_, updates);
    derived_->invalidate(change);
}

void Document::announce(const Change& change) {
    const std::size_t conflictCount = saved_->conflictCount();
    if (!previewed_) {
        for (const FileChange& file : change.files)
            saved_->compare(file.path);
    }
    if (recovery_)
        recovery_->schedule();
    emit changed(change);
    if (!previewed_)
        emit saveStateChanged();
    if (saved_->conflictCount() != conflictCount)
        emit conflictsChanged();
}

void Document::record(const QString& label, const QString& mergeKey, std::vector<FileDelta> deltas) {
    const QString key = mergeKey.isEmpty() ? QString() : QString::number(mergeRun_) + ' ' + mergeKey;
    undoStack_->push(std::make_unique<Step>(*this, label, key, std::move(deltas)));
}

void Document::replay(std::span<const FileDelta> deltas, Toward side) {
    const QScopedValueRollback guard(replaying_, true);
    if (previewed_)
        previewed_->cancel();
    endMerging();
    FileUpdates updates;
    Change change{side == Toward::Before ? Change::Cause::Undo : Change::Cause::Redo};
    for (const FileDelta& delta : deltas) {
        updates[delta.path()] = delta.apply(fileAt(files_, delta.path()), side);
        change.files.push_back(delta.change(side));
    }
    put(updates, change);
    announce(change);
    if (const Place place = placeToReveal(change, project()); !place.file.empty())
        emit revealRequested(place);
}

void Document::adopt(const GameFiles& updates, const QString& label, const QString& mergeKey) {
    FileUpdates differing;
    Change change{Change::Cause::Reload};
    std::vector<FileDelta> deltas;
    for (const auto& [path, content] : updates) {
        if (std::optional<FileDelta> delta = FileDelta::between(path, fileAt(files_, path), content)) {
            differing[path] = content;
            change.files.push_back(delta->change(Toward::After));
            deltas.push_back(std::move(*delta));
        }
    }
    if (deltas.empty())
        return;
    put(differing, change);
    record(label, mergeKey, std::move(deltas));
    announce(change);
}

void Document::takeIn(const GameFiles& changesOnDisk) {
    if (changesOnDisk.empty())
        return;
    adopt(saved_->takeIn(changesOnDisk), tr("Reload from disk"), "reload");
    if (recovery_)
        recovery_->schedule();
    emit saveStateChanged();
    emit conflictsChanged();
}

void Document::rewriteHistory(const std::string& path, const std::function<SharedFile(const SharedFile&)>& rewrite) {
    const SharedFile now = fileAt(files_, path);
    SharedFile oldest = now;
    SharedFile newest = now;
    undoStack_->revise([&](Step& step, bool isDone) {
        FileDelta* delta = step.deltaOf(path);
        if (!delta)
            return;
        const SharedFile before = isDone ? delta->apply(oldest, Toward::Before) : newest;
        const SharedFile after = isDone ? oldest : delta->apply(newest, Toward::After);
        (isDone ? oldest : newest) = isDone ? before : after;
        *delta = *FileDelta::between(path, rewrite(before), rewrite(after));
    });
    const SharedFile rewritten = rewrite(now);
    const Change change{Change::Cause::Reload, {describeChange(path, now, rewritten)}};
    put({{path, rewritten}}, change);
    announce(change);
}

void Document::commitPreviewedEdit() {
    if (previewed_)
        static_cast<void>(previewed_->commit());
}

void Document::watchFolder() {
    if (recovery_)
        recovery_->claim(folder());
    watcher_ = std::make_unique<FolderWatcher>(folder());
    connect(watcher_.get(), &FolderWatcher::settled, this, [this] {
        const FileUpdates changes = saved_->readChanges();
        // A gesture is never cut short by another program.
        if (previewed_ && !changes.empty())
            watcher_->postpone();
        else if (!watcher_->awaitsTheRestOf(changes))
            takeIn(changes);
    });
}

void Document::noteSaved() {
    endMerging();
    if (recovery_)
        recovery_->writeNow();
    emit saveStateChanged();
}

} // namespace footlight
