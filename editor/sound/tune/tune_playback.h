#pragma once

#include "editor/sound/tune/tune_session.h"

namespace footlight::sound {

/// Plays the tune that is being edited, round and round, and takes in each change without losing its place.
class TunePlayback : public QObject {
    Q_OBJECT

public:
    struct Place {
        int entry = 0;
        double step = 0;
    };

    TunePlayback(TuneSession& session, QObject* parent);

    /// From the start of the entry that is shown.
    void start();
    /// Whether only the pattern that is shown goes round.
    void setPatternOnly(bool only);
    const SharedSound& played() const { return played_; }
    /// Nothing unless it is playing.
    std::optional<Place> place() const;

private:
    void playFrom(Place place);
    void follow();

    TuneSession& session_;
    SharedSound played_;
    bool patternOnly_ = false;
    std::optional<int> onlyEntry_; ///< Set if that is all of what is being played.
    bool stale_ = false;
    QTimer resting_;
};

} // namespace footlight::sound
