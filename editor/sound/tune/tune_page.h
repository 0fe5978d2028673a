#pragma once

#include "editor/sound/sound_page.h"
#include "editor/sound/tune/note_keys.h"

class QComboBox;
class QStackedWidget;
class QToolButton;

namespace footlight::sound {

class InstrumentPanel;
class OrderBar;

/// The tune editor.
class TunePage : public SoundPage {
    Q_OBJECT

public:
    explicit TunePage(OpenSound& sound);

    QString hint() const override;

protected:
    void play() override { playback_->start(); }
    const SharedSound& lastPlayed() const override { return playback_->played(); }

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addActions();
    QWidget* makeInstrumentPage();
    void showInstrument();
    void tryInstrument();
    void showPlayhead();

    TuneSession* session_;
    TunePlayback* playback_;
    PianoRoll* roll_;
    NoteKeys keys_;
    OrderBar* order_;
    QStackedWidget* centre_;
    QToolButton* shaping_;
    QComboBox* drum_;
    InstrumentPanel* instrument_;
    SharedSound tried_;
    QElapsedTimer sinceTried_;
};

} // namespace footlight::sound
