#include "editor/sound/tune/tune_page.h"

#include "editor/sound/effect/instrument_panel.h"
#include "editor/sound/tune/controls.h"
#include "editor/sound/tune/order_bar.h"
#include "editor/sound/tune/piano_roll.h"
#include "editor/sound/tune/roll_commands.h"
#include "editor/sound/tune/tune_settings.h"
#include "editor/sound/tune/voice_panel.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"

#include <QStackedWidget>

namespace footlight::sound {

TunePage::TunePage(OpenSound& sound)
    : SoundPage(sound), session_(new TuneSession(sound, this)), playback_(new TunePlayback(*session_, this)),
      roll_(new PianoRoll(*session_)), keys_(*session_, *roll_, *playback_), order_(new OrderBar(*session_)),
      centre_(new QStackedWidget), shaping_(makeButton("wand", tr("Shape its sound"))), drum_(makeChoice(tr("Drum"))),
      instrument_(new InstrumentPanel(sound.studio)) {
    addActions();
    centre_->addWidget(roll_);
    centre_->addWidget(makeInstrumentPage());
    auto* voices = new VoicePanel(*session_);
    shaping_->setCheckable(true);
    shaping_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shaping_->setToolTip(tr("Change this instrument with curves and sliders, or give it a sample"));
    voices->addInstrumentRow(shaping_);

    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setVerticalSpacing(4);
    grid->addWidget(new TuneSettings(*session_), 0, 0, 1, 2);
    grid->addWidget(voices, 1, 0, 2, 1);
    grid->addWidget(order_, 1, 1);
    grid->addWidget(centre_, 2, 1);
    grid->setRowStretch(2, 1);
    setBody(grid);
    setFocusProxy(roll_);

    connect(voices, &VoicePanel::instrumentChosen, this, &TunePage::tryInstrument);
    connect(shaping_, &QToolButton::toggled, this, [this](bool shaping) {
        if (shaping && session_->playsDrums())
            drum_->setCurrentIndex(roll_->cursorKey());
        showInstrument();
        centre_->setCurrentIndex(shaping ? 1 : 0);
        setFocusProxy(shaping ? static_cast<QWidget*>(instrument_) : roll_);
        setFocus();
    });
    connect(session_, &TuneSession::changed, this, &TunePage::showInstrument);
    connect(&sound.audition, &SoundAudition::advanced, this, &TunePage::showPlayhead);
    showInstrument();
}

QString TunePage::hint() const {
    return tr("Click adds a note  ·  Right-click removes  ·  Shift-drag selects  ·  Letter keys play");
}

void TunePage::addActions() {
    QAction* patternOnly =
        addToBar({"sound.pattern_only", tr("This Pattern Only"), "loop", {}, Menu::Play, 9, true}, {});
    patternOnly->setToolTip(tr("Listen to the pattern that is shown, round and round"));
    connect(patternOnly, &QAction::toggled, playback_, &TunePlayback::setPatternOnly);
    bar_->addSeparator();
    QAction* writing = addToBar({"sound.write", tr("Write with the Keys"), "keyboard", {}, Menu::Edit, 20, true}, {});
    writing->setToolTip(
        tr("The letter keys write the notes that they play: at the cursor, or in time while you listen"));
    connect(writing, &QAction::toggled, this, [this](bool on) {
        keys_.setWriting(on);
        setFocus();
    });
    QAction* marker = addRollCommands(*session_, *roll_);
    marker->setToolTip(tr("Send a message to the game's cues when the music reaches the cursor"));
    bar_->addAction(marker);
    static_cast<QToolButton*>(bar_->widgetForAction(marker))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QWidget* TunePage::makeInstrumentPage() {
    QToolButton* back = makeButton("chevron_left", tr("Back to the notes"));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* heading = new QHBoxLayout;
    heading->addWidget(back);
    heading->addWidget(drum_);
    heading->addStretch(1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(instrument_, 1);

    connect(back, &QToolButton::clicked, shaping_, &QToolButton::toggle);
    connect(drum_, &QComboBox::activated, this, [this] {
        showInstrument();
        tryInstrument();
    });
    connect(instrument_, &InstrumentPanel::finished, &sound_, &OpenSound::endMerging);
    connect(instrument_, &InstrumentPanel::edited, this,
            [this](const Instrument& instrument, const QString& label, const QString& mergeKey) {
                session_->editVoice(
                    label,
                    [&](Tune::Voice& voice) {
                        (voice.drums.empty() ? voice.instrument : voice.drums[drum_->currentIndex()].instrument) =
                            instrument;
                    },
                    mergeKey);
                constexpr int leastMsBetweenNotes = 300;
                if (mergeKey.isEmpty() || !sinceTried_.isValid() || sinceTried_.hasExpired(leastMsBetweenNotes))
                    tryInstrument();
            });
    return page;
}

void TunePage::showInstrument() {
    const Tune::Voice* voice = session_->voice();
    shaping_->setEnabled(voice != nullptr);
    if (!voice) {
        shaping_->setChecked(false);
        return;
    }
    const int chosen = std::max(drum_->currentIndex(), 0);
    drum_->clear();
    for (const Tune::Drum& drum : voice->drums)
        drum_->addItem(toQt(drum.name).replace('_', ' '));
    drum_->setCurrentIndex(std::min(chosen, drum_->count() - 1));
    drum_->setVisible(session_->playsDrums());
    instrument_->setInstrument(voice->drums.empty() ? voice->instrument
                                                    : voice->drums[drum_->currentIndex()].instrument,
                               voice->drums.empty());
}

void TunePage::tryInstrument() {
    if (isPlaying())
        return;
    sound_.audition.endNote(tried_);
    tried_ =
        session_->tryNote(session_->playsDrums() ? drum_->currentIndex() : roll_->cursorKey(), session_->tune().steps);
    sinceTried_.start();
}

void TunePage::showPlayhead() {
    const std::optional<TunePlayback::Place> place = playback_->place();
    const Tune& tune = session_->tune();
    const bool isShown =
        place && place->entry < std::ssize(tune.order) && tune.order[place->entry] == tune.order[session_->entry()];
    roll_->setPlayhead(isShown ? std::optional(place->step) : std::nullopt);
    order_->setPlayingEntry(place ? std::optional(place->entry) : std::nullopt);
}

void TunePage::keyPressEvent(QKeyEvent* event) {
    if (!keys_.press(*event))
        SoundPage::keyPressEvent(event);
}

void TunePage::keyReleaseEvent(QKeyEvent* event) {
    if (!keys_.release(*event))
        SoundPage::keyReleaseEvent(event);
}

void TunePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange)
        keys_.releaseAll();
}

void TunePage::hideEvent(QHideEvent* event) {
    keys_.releaseAll();
    SoundPage::hideEvent(event);
}

} // namespace footlight::sound
