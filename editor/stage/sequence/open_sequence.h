#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/sequence/key_edits.h"

#include <QElapsedTimer>
#include <QTimer>

namespace footlight {

/// The sequence that one stage has open, if any: its moment, its selected keys, and the changes to it.
class OpenSequence : public QObject {
    Q_OBJECT

public:
    /// It counts as shown while `view` is.
    OpenSequence(StageContext& context, ItemRef item, QWidget* view);
    ~OpenSequence() override;
    /// Null if there is none.
    static OpenSequence* shownIn(Studio& studio);

    StageContext& context() const { return context_; }
    bool isOfRole() const { return item_.kind == FileKind::Role; }
    /// All of the scene's or the role's, by name.
    const Json& all() const;

    bool isOpen() const { return name_.has_value(); }
    void open(const std::string& name);
    void close();
    /// Opens the sequence in which a path of the file lies, if any.
    void reveal(const JsonPath& path);
    void create();
    void rename(const QString& name);
    /// It asks first if cues use it.
    void remove();

    std::string name() const { return name_.value_or(""); }
    const Json& json() const { return all()[name()]; }
    /// Missing removes it.
    void setOption(std::string_view key, const Json& value);
    int length() const { return lengthOfSequence(json()); }
    double tickRate() const;

    int tick() const { return tick_; }
    void seek(int tick);
    bool isPlaying() const { return clock_.isActive(); }
    /// While it records, it plays on past its end.
    void play(bool records = false);
    void pause();
    /// Whether the next drag starts it playing, and is recorded.
    bool isArmed() const { return armed_; }
    void setArmed(bool armed);
    /// The stage at its tick. Null unless it is open.
    SharedLayout moment();

    /// As a drag has them, if one is under way.
    const Json& tracks() const;
    /// A copy of those in the file, to be changed.
    Json savedTracks() const;
    void showDraft(std::optional<Json> tracks);
    void commit(const QString& label, const Json& tracks, const QString& mergeKey = {});

    const KeyNames& selected() const { return selected_; }
    void select(KeyNames keys);
    void removeSelected();

    /// The track that a field of the inspector stands for, if it has one.
    std::optional<TrackName> trackFor(const std::string& file, const JsonPath& player, const JsonPath& key);
    /// What the stage shows now, as a key would hold it.
    Json valueNow(const TrackName& track);
    /// A track that is new and holds a state also gets a key at the start, with the value that is placed.
    KeyName putKey(Json& tracks, const KeyName& key, const Json& value);
    /// At its tick, as one undo step. They become the selected keys.
    void setKeys(const std::vector<std::pair<TrackName, Json>>& values, const QString& mergeKey = {});
    /// For a second from its tick, from clear to black or back.
    void fadeTo(double darkness);
    /// The names of the selected players.
    std::vector<std::string> selectedPlayers();
    /// So that the stage shows the track's path. For the camera's, that takes selecting nobody.
    void selectPlayerOf(const TrackName& track);
    /// Of the sprite of a track's player.
    QStringList animationsOf(const TrackName& track);

signals:
    void openedOrClosed();
    /// Anything at all.
    void changed();

private:
    std::string file() const;
    JsonPath path() const { return {sequence_keys::sequences, name()}; }
    void follow();
    void advance();

    StageContext& context_;
    ItemRef item_;
    QWidget* view_;
    std::optional<std::string> name_;
    std::vector<std::string> knownNames_; ///< To tell a rename from a removal.
    int tick_ = 0;
    KeyNames selected_;
    std::optional<Json> draft_;
    SharedLayout moment_;
    SharedLayout momentBase_;

    QTimer clock_;
    QElapsedTimer played_;
    int playedFrom_ = 0;
    bool records_ = false;
    bool armed_ = false;
};

/// Its index among a scene's players or a role's parts.
std::optional<std::size_t> playerNamed(const SceneLayout& layout, std::string_view name);
/// As a path has it: in the scene, or for a part, from its owner.
Vec2 placeOnPath(const SceneLayout& layout, std::size_t player);

} // namespace footlight
