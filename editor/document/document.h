#pragma once

#include "editor/document/change.h"
#include "editor/document/undo_stack.h"
#include "engine/cues/compile.h"

#include <QObject>

namespace footlight {

class DerivedGame;
class Edit;
class FileDelta;
class FolderWatcher;
class RecoveryCopy;
class SavedFiles;
enum class Toward;
struct UnsavedWork;

/// An open game. Its files are the only state, all else is derived from them, and only an `Edit` changes them.
/// References and views that it gives out last until the next change.
class Document : public QObject {
    Q_OBJECT

public:
    /// Opens a game's folder, or its game.json. Broken files are problems, and do not stop it from opening.
    /// Unsaved work is kept safe under `recoveryFolder`, if one is given (see recovery.h).
    static Result<std::unique_ptr<Document>> open(const std::filesystem::path& game,
                                                  const std::filesystem::path& recoveryFolder = {});
    /// A game whose folder is away, to `recover` work into. Its other files come in when the folder is back.
    static std::unique_ptr<Document> awaiting(const std::filesystem::path& folder,
                                              const std::filesystem::path& recoveryFolder);
    /// A game that has no folder until `saveAs` gives it one, such as a sample that is being tried out.
    explicit Document(GameFiles files, const std::filesystem::path& recoveryFolder = {});
    ~Document() override;

    /// By path within the game. A copy is a snapshot that any thread may read.
    const GameFiles& files() const { return files_; }
    bool contains(std::string_view path) const { return files_.contains(path); }
    /// With any byte-order mark and CRLF. Empty if the file is missing or cannot be read.
    std::string_view text(std::string_view path) const;
    /// Missing if there is no such file, or it is not valid JSON.
    const Json& json(std::string_view path) const;
    /// Decoded once.
    Result<SharedImage> image(std::string_view path) const;

    // Each of these is worked out when it is first asked for after a change, so ask for no more than you need.
    const Project& project() const;
    /// Quick in a game of any size: see `compileForStage`. With no scene, it has the game's settings alone.
    SharedGame stagedGame(std::string_view scene = {}) const;
    // These are exact, so in a large game they take long. A view that follows edits asks `checkSoon` first.
    /// Never null; what is faulty is left out.
    SharedGame game() const;
    bool isPlayable() const;
    /// The newest version that was found playable; null if none has been.
    SharedGame lastPlayableGame() const;
    /// With warnings, takes and references, which `game` spares itself.
    const Compilation& compilation() const;
    /// The compilation's diagnostics, and the images and sounds that have turned out to be damaged.
    Diagnostics problems() const;
    /// Whether those five can be had without delay. If not, a worker is checking the game: keep showing what was
    /// last known, and ask again after `checked` or `changed`.
    bool checkSoon() const;
    /// The newest thorough compilation that can be had without delay, which may be of older files. It is for what is
    /// only offered, such as names to choose from. Only the game's first check is waited for.
    const Compilation& lastCheck() const;

    const UndoStack& undoStack() const { return *undoStack_; }
    /// While an edit is being previewed, this takes back that edit alone.
    void undo();
    void redo();
    /// The next edit is a step of its own, whatever its merge key.
    void endMerging();

    /// Empty if it has none yet.
    const std::filesystem::path& folder() const;
    /// The folder is gone, or holds none of the game's files. The document keeps them, and goes on once it is back.
    bool isFolderLost() const;
    /// Whether closing would lose anything.
    bool isModified() const;
    bool isModified(std::string_view path) const;
    /// Writes every changed file or none. It is refused while there are conflicts, and may itself find some.
    Result<> save();
    /// A copy gets an `id` of its own, in every version that undo can reach. The same game keeps its players' saves.
    enum class Identity { Copy, SameGame };
    /// A copy, unless the game has no folder yet, or is being rescued from one that has lost files.
    Identity likelyIdentity() const;
    /// Writes the whole game to a folder that is new or holds no game, which becomes the document's.
    Result<> saveAs(const std::filesystem::path& folder, std::optional<Identity> identity = {});

    /// Files with unsaved edits that another program has changed as well, and those that it has only deleted.
    std::vector<std::string> conflicts() const;
    /// As the folder was when it was last looked at.
    bool isOnDisk(std::string_view path) const;
    enum class Keep { Mine, Theirs };
    /// Taking theirs is a step that can be undone.
    void resolveConflicts(std::span<const std::string> paths, Keep keep);
    /// Takes in what other programs have changed, now. It happens by itself soon after they stop writing.
    void reload();
    /// Whether another editor with the same recovery folder has this game open. Each takes in the other's saves.
    bool isOpenElsewhere() const;
    /// Brings back work from before a crash, as one step.
    Result<> recover(const UnsavedWork& work);

signals:
    /// The same for an edit, its preview, undo, redo and a reload. Do not edit from a slot of this signal.
    void changed(const footlight::Change& change);
    /// After an undo or a redo: the place to bring into view. An image has no span.
    void revealRequested(const footlight::Place& place);
    /// An edit could not be made, and has changed nothing.
    void refused(const footlight::Diagnostic& why);
    /// `isModified` or `folder` may have changed.
    void saveStateChanged();
    /// `conflicts` or `isFolderLost` may have changed.
    void conflictsChanged();
    /// `problems` has changed although no file has.
    void damageFound();
    /// There is a newer `lastCheck`.
    void checked();

private:
    friend class Edit;
    friend class Step;

    /// Puts new contents in place, and removes the files whose content is null.
    void put(const GameFiles& updates, const Change& change);
    void announce(const Change& change);
    void record(const QString& label, const QString& mergeKey, std::vector<FileDelta> deltas);
    void replay(std::span<const FileDelta> deltas, Toward side);
    /// Makes a step of files that come from outside.
    void adopt(const GameFiles& updates, const QString& label, const QString& mergeKey);
    void takeIn(const GameFiles& changesOnDisk);
    /// Changes a file in every version that undo or redo can reach, and makes no step.
    void rewriteHistory(const std::string& path, const std::function<SharedFile(const SharedFile&)>& rewrite);
    void commitPreviewedEdit();
    void watchFolder();
    void noteSaved();

    GameFiles files_;
    std::unique_ptr<UndoStack> undoStack_;
    std::unique_ptr<DerivedGame> derived_;
    std::unique_ptr<SavedFiles> saved_;
    std::unique_ptr<FolderWatcher> watcher_;
    std::unique_ptr<RecoveryCopy> recovery_;
    Edit* previewed_ = nullptr;
    int mergeRun_ = 0;
    bool replaying_ = false;
};

} // namespace footlight
