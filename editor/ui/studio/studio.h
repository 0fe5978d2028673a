#pragma once

#include "editor/document/json_path.h"
#include "editor/ui/studio/actions.h"
#include "editor/ui/studio/item_ref.h"
#include "engine/sim/world.h"

namespace footlight {

class Document;
class Thumbnails;

/// An entry in one of the current scene's lists.
struct SceneObject {
    enum class Kind { Player, Portal, Wall, Zone };

    Kind kind = Kind::Player;
    std::size_t index = 0;

    /// Within the scene's file: {"players", 3}.
    JsonPath path() const;
    friend auto operator<=>(SceneObject, SceneObject) = default;
};

using Selection = std::vector<SceneObject>;

/// A state or a cue, by the way to its JSON object.
struct MachinePart {
    std::string file{};
    JsonPath path{};

    friend bool operator==(const MachinePart&, const MachinePart&) = default;
};

/// What workspaces and panels share besides the Document. They ask here for what they want, and never call each other.
class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(Document& document, QObject* parent = nullptr);
    ~Studio() override;

    Document& document() const { return document_; }
    Actions& actions() { return actions_; }
    Thumbnails& thumbnails() const { return *thumbnails_; }

    /// The scene that the cast list and the inspector show: at first the game's start. It follows a rename, and is
    /// empty only if the game has no scenes.
    const std::string& scene() const { return scene_; }
    /// Clears the selection, unless it is the current scene.
    void setScene(std::string_view name);
    /// Indices past the end of their list are dropped by themselves.
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// Brings an item up in a tab. `view` is the id of a `WorkspaceType`; without one, the usual view opens.
    void open(const ItemRef& item, const QString& view = {}) { emit openRequested(item, view); }
    /// Shows a part of a file: in `view`, or else in the view that shows text.
    void goTo(const Place& place, const QString& view = {}) { emit goToRequested(place, view); }
    /// Lists places in the Uses panel.
    void showUses(const QString& name, const std::vector<Place>& places) { emit usesRequested(name, places); }
    /// Plays one of the game's sounds, in place of the last one. An empty name only stops that.
    void playSound(const std::string& name) { emit soundRequested(name); }
    /// Brings files from outside into the game. Given none, it asks for some.
    void importFiles(const QStringList& paths) { emit importRequested(paths); }
    /// For a few seconds, in the status bar.
    void showStatus(const QString& text) { emit statusRequested(text, false); }
    void showError(const QString& text) { emit statusRequested(text, true); }
    void showError(const Diagnostic& why);
    /// Adds a line to the Log panel.
    void log(const QString& text) { emit logRequested(text); }

    /// Opens the current scene's stage for one click, and returns to the tab that asked. `picked` is not called if the
    /// user cancels, or if `asker` is gone.
    void pickPoint(QObject* asker, std::function<void(Point)> picked);
    bool isPickingPoint() const { return static_cast<bool>(picked_); }
    /// For the stage. Nothing cancels.
    void finishPicking(std::optional<Point> point);

    /// What the preview shows; null while it is stopped. Read it afresh after each `liveWorldChanged`.
    const World* liveWorld() const { return liveWorld_; }
    /// The preview keeps the world alive until it sets another.
    void setLiveWorld(const World* world);
    /// The player that was clicked in the preview.
    PlayerId watchedPlayer() const { return watchedPlayer_; }
    void watchPlayer(PlayerId player);

    /// The preview pauses when one of these states is entered, or one of these cues is taken.
    const std::vector<MachinePart>& breakpoints() const { return breakpoints_; }
    bool hasBreakpoint(const MachinePart& part) const;
    void setBreakpoint(const MachinePart& part, bool wanted);
    /// Asks the preview to go to the tick and the cue that entered a state.
    void askWhy(const MachinePart& state) { emit whyRequested(state); }

signals:
    void sceneChanged();
    void selectionChanged();
    void pickingChanged();
    void liveWorldChanged();
    void watchedPlayerChanged();
    void breakpointsChanged();

    void openRequested(const footlight::ItemRef& item, const QString& view);
    void goToRequested(const footlight::Place& place, const QString& view);
    void usesRequested(const QString& name, const std::vector<footlight::Place>& places);
    void soundRequested(const std::string& name);
    void importRequested(const QStringList& paths);
    void statusRequested(const QString& text, bool isError);
    void logRequested(const QString& text);
    void whyRequested(const footlight::MachinePart& state);

private:
    void follow(const struct Change& change);
    void chooseScene();

    Document& document_;
    Actions actions_;
    std::unique_ptr<Thumbnails> thumbnails_;
    std::string scene_;
    Selection selection_;
    QPointer<QObject> asker_;
    std::function<void(Point)> picked_;
    const World* liveWorld_ = nullptr;
    PlayerId watchedPlayer_;
    std::vector<MachinePart> breakpoints_;
};

} // namespace footlight
