#pragma once

#include "editor/sound/open_sound.h"

#include <QWidget>

class QToolBar;

namespace footlight {
struct ActionSpec;
}

namespace footlight::sound {

/// What the editors of effects, tunes and recordings share: a tool bar that begins with Play and ends with Export.
class SoundPage : public QWidget {
    Q_OBJECT

public:
    explicit SoundPage(OpenSound& sound);

    /// For the status bar: how to begin.
    virtual QString hint() const = 0;

protected:
    virtual void play() = 0;
    /// What it has last asked the audition to play.
    virtual const SharedSound& lastPlayed() const = 0;
    bool isPlaying() const { return sound_.audition.isPlaying(lastPlayed()); }

    /// With its text beside its icon.
    QAction* addToBar(const ActionSpec& spec, std::function<void()> run);
    /// Ends the tool bar, and puts this beneath it.
    void setBody(QLayout* body);

    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    OpenSound& sound_;
    QToolBar* bar_;
    QAction* play_;
};

} // namespace footlight::sound
