#include "editor/sound/tune/voice_panel.h"

#include "editor/formats/instrument_presets.h"
#include "editor/sound/slider_row.h"
#include "editor/sound/tune/controls.h"
#include "editor/sound/tune/roll_painting.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/base/limits.h"

namespace footlight::sound {

VoicePanel::VoicePanel(TuneSession& session)
    : session_(session), list_(new QListWidget), add_(makeButton("add", tr("Add a voice"))),
      remove_(makeButton("delete", tr("Remove this voice and its notes"))), instrument_(makeChoice(tr("Instrument"))),
      volume_(new SliderRow({"voice", "volume", tr("Voice's volume"), SliderRow::Scale::Percent})),
      pan_(new SliderRow({"voice", "pan", tr("Pan"), SliderRow::Scale::Percent})) {
    setFixedWidth(190);
    list_->setAccessibleName(tr("Voices"));
    list_->setToolTip(tr("Untick a voice to listen without it. Double-click to rename."));
    list_->setIconSize({16, 16});
    list_->setFocusPolicy(Qt::TabFocus);
    for (int preset = 0; preset < instrumentPresetCount; ++preset)
        instrument_->addItem(translated(Message(titleOf(static_cast<InstrumentPreset>(preset)))));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 8);
    column->setSpacing(4);
    column->addLayout(makeHeading());
    column->addWidget(list_, 1);
    column->addWidget(makeCaption(tr("Instrument")));
    column->addWidget(instrument_);
    for (const auto& [slider, title, value] :
         {std::tuple{volume_, tr("Volume"), &Tune::Voice::volume}, {pan_, tr("Pan"), &Tune::Voice::pan}}) {
        column->addWidget(makeCaption(title));
        column->addWidget(slider);
        connect(slider, &SliderRow::finished, &session.sound, &OpenSound::endMerging);
        connect(slider, &SliderRow::edited, this, [this, what = title, member = value](double to) {
            session_.editVoice(tr("Set %1").arg(what), [&](Tune::Voice& voice) { voice.*member = to; }, what);
        });
    }

    connect(list_, &QListWidget::currentRowChanged, &session, &TuneSession::showVoice);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { takeItem(*item); });
    connect(instrument_, &QComboBox::activated, this, [this](int preset) {
        session_.editVoice(tr("Choose an instrument"), [=](Tune::Voice& voice) {
            voice.instrument = instrumentOf(static_cast<InstrumentPreset>(preset));
        });
        emit instrumentChosen();
    });
    connect(&session, &TuneSession::changed, this, &VoicePanel::follow);
    follow();
}

void VoicePanel::addInstrumentRow(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(instrument_) + 1, widget);
}

QLayout* VoicePanel::makeHeading() {
    auto* menu = new QMenu(add_);
    const auto offer = [&](const QString& title, const Tune::Voice& voice) {
        menu->addAction(title, this, [this, voice] {
            session_.edit(tr("Add a voice"), [&](Tune& tune) { addVoice(tune, voice); });
            session_.showVoice(static_cast<int>(session_.tune().voices.size()) - 1);
        });
    };
    for (int index = 0; index < instrumentPresetCount; ++index) {
        const auto preset = static_cast<InstrumentPreset>(index);
        const QString title = translated(Message(titleOf(preset)));
        offer(title, {title.toLower().toStdString(), instrumentOf(preset)});
    }
    menu->addSeparator();
    offer(tr("Drums"), {.name = "drums", .drums = drumKit()});
    add_->setMenu(menu);
    connect(remove_, &QToolButton::clicked, this, [this] {
        session_.edit(tr("Remove a voice"), [this](Tune& tune) { removeVoice(tune, session_.voiceIndex()); });
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(makeCaption(tr("Voices")), 1);
    row->addWidget(add_);
    row->addWidget(remove_);
    return row;
}

void VoicePanel::takeItem(const QListWidgetItem& item) {
    const int index = list_->row(&item);
    const std::string name = item.text().trimmed().toStdString();
    const bool muted = item.checkState() == Qt::Unchecked;
    if (!name.empty())
        session_.edit(tr("Rename a voice"), [&](Tune& tune) { tune.voices[index].name = name; });
    session_.setMuted(session_.tune().voices[index].name, muted);
    follow();
}

void VoicePanel::follow() {
    const std::vector<Tune::Voice>& voices = session_.tune().voices;
    const QSignalBlocker quiet(list_);
    while (list_->count() > std::ssize(voices))
        delete list_->takeItem(list_->count() - 1);
    for (int index = 0; index < std::ssize(voices); ++index) {
        QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(toQt(voices[index].name));
        item->setIcon(icon(voices[index].drums.empty() ? "tune" : "record", colorOfVoice(index)));
        item->setCheckState(session_.isMuted(voices[index]) ? Qt::Unchecked : Qt::Checked);
    }
    list_->setCurrentRow(session_.voiceIndex());
    add_->setEnabled(voices.size() < limits::tuneVoices);
    const Tune::Voice* voice = session_.voice();
    for (QWidget* control : std::initializer_list<QWidget*>{remove_, volume_, pan_})
        control->setEnabled(voice != nullptr);
    instrument_->setEnabled(voice && !session_.playsDrums());
    if (!voice)
        return;
    int preset = instrumentPresetCount - 1;
    while (preset >= 0 && instrumentOf(static_cast<InstrumentPreset>(preset)) != voice->instrument)
        --preset;
    instrument_->setPlaceholderText(session_.playsDrums() ? tr("Drums") : tr("Your own"));
    instrument_->setCurrentIndex(preset);
    volume_->setValue(voice->volume);
    pan_->setValue(voice->pan);
}

} // namespace footlight::sound
