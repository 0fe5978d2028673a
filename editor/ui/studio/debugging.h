#pragma once

#include "editor/document/tracked_places.h"
#include "engine/sim/world.h"

#include <QObject>

namespace footlight {

/// What the preview shares with those who show a running game: its world, the watched player and the breakpoints.
class Debugging : public QObject {
    Q_OBJECT

public:
    explicit Debugging(Document& document);

    /// Asks the preview to play the game from its start.
    void play() { emit playRequested(); }

    /// What the preview shows; null while it is stopped. Read it afresh after each `liveWorldChanged`.
    const World* liveWorld() const { return liveWorld_; }
    /// The preview keeps the world alive until it sets another.
    void setLiveWorld(const World* world);
    /// The player that was clicked in the preview.
    PlayerId watchedPlayer() const { return watchedPlayer_; }
    void watchPlayer(PlayerId player);

    /// The preview pauses when one of these states is entered, or one of these cues is taken. They follow any change.
    const std::vector<JsonPlace>& breakpoints() const { return breakpoints_.places(); }
    bool hasBreakpoint(const JsonPlace& place) const;
    void setBreakpoint(const JsonPlace& place, bool wanted);
    /// Asks the preview to go to the tick and the cue that entered a state.
    void askWhy(const JsonPlace& state) { emit whyRequested(state); }

    // What a rehearsal has found, for as long as it is on show.
    using Squares = std::map<std::string, std::vector<Rect>>;
    void showRehearsal(std::vector<JsonPlace> neverRan, Squares trodden);
    /// States and cues. They follow any change.
    const std::vector<JsonPlace>& neverRan() const { return neverRan_.places(); }
    /// By a scene's name: where the steered players have been.
    const Squares& trodden() const { return trodden_; }

signals:
    void rehearsalChanged();
    void playRequested();
    void liveWorldChanged();
    void watchedPlayerChanged();
    void breakpointsChanged();
    void whyRequested(const footlight::JsonPlace& state);

private:
    const World* liveWorld_ = nullptr;
    PlayerId watchedPlayer_;
    TrackedPlaces breakpoints_;
    TrackedPlaces neverRan_;
    Squares trodden_;
};

} // namespace footlight
