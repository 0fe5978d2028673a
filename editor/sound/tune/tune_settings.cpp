#include "editor/sound/tune/tune_settings.h"

#include "editor/sound/slider_row.h"
#include "editor/sound/tune/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/value_editor.h"
#include "engine/project/schema.h"

namespace footlight::sound {

TuneSettings::TuneSettings(TuneSession& session)
    : session_(session), tempo_(new SliderRow({"tune", "tempo", tr("Tempo"), SliderRow::Scale::Octaves})),
      swing_(new SliderRow({"tune", "swing", tr("Swing"), SliderRow::Scale::Percent})),
      beats_(makeChoice(tr("Beats in a bar"))), steps_(makeChoice(tr("Steps in a beat"))), root_(makeChoice(tr("Key"))),
      scale_(makeChoice(tr("Scale"))), lock_(makeButton("lock", tr("Scale lock"))) {
    for (const auto& [choice, key] : {std::pair{beats_, "beats"}, {steps_, "steps"}}) {
        for (int count = 1; count <= objectSchema("tune").field(key)->schema->highest; ++count)
            choice->addItem(QString::number(count));
        connect(choice, &QComboBox::activated, this, &TuneSettings::takeMetre);
    }
    for (const std::string_view name : Tune::keyNames)
        root_->addItem(toQt(name));
    for (const std::string_view name : Tune::scaleNames)
        scale_->addItem(labelOfChoice(name));
    for (const QComboBox* choice : {root_, scale_})
        connect(choice, &QComboBox::activated, this, &TuneSettings::takeScale);
    lock_->setCheckable(true);
    lock_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    lock_->setToolTip(tr("Offer only notes of the scale, and move the tune's notes along when it is changed"));
    connect(lock_, &QToolButton::clicked, &session, &TuneSession::setScaleLocked);
    for (const auto& [slider, label, value] :
         {std::tuple{tempo_, tr("Set the tempo"), &Tune::tempo}, {swing_, tr("Set the swing"), &Tune::swing}}) {
        slider->setMaximumWidth(170);
        connect(slider, &SliderRow::finished, &session.sound, &OpenSound::endMerging);
        connect(slider, &SliderRow::edited, this, [this, what = label, member = value](double to) {
            session_.edit(what, [&](Tune& tune) { tune.*member = to; }, what);
        });
    }

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(4);
    const std::initializer_list<std::pair<QString, QWidget*>> fields{
        {tr("Tempo"), tempo_}, {tr("Swing"), swing_}, {tr("Beats"), beats_}, {tr("Steps"), steps_}, {tr("Key"), root_}};
    for (const auto& [caption, field] : fields) {
        row->addSpacing(field == tempo_ ? 0 : 6);
        row->addWidget(makeCaption(caption));
        row->addWidget(field);
    }
    row->addWidget(scale_);
    row->addWidget(lock_);
    row->addStretch(1);
    connect(&session, &TuneSession::changed, this, &TuneSettings::follow);
    follow();
}

void TuneSettings::follow() {
    const Tune& tune = session_.tune();
    tempo_->setValue(tune.tempo);
    swing_->setValue(tune.swing);
    swing_->setEnabled(tune.steps % 2 == 0);
    beats_->setCurrentIndex(tune.beats - 1);
    steps_->setCurrentIndex(tune.steps - 1);
    root_->setCurrentIndex(tune.root);
    scale_->setCurrentIndex(static_cast<int>(tune.scale));
    lock_->setChecked(session_.isScaleLocked());
    lock_->setIcon(icon(session_.isScaleLocked() ? "lock" : "unlock"));
}

void TuneSettings::takeMetre() {
    session_.edit(tr("Set the metre"), [this](Tune& tune) {
        if (const Result<> set = setMetre(tune, beats_->currentIndex() + 1, steps_->currentIndex() + 1); !set)
            session_.sound.studio.showError(set.error());
    });
    follow();
}

void TuneSettings::takeScale() {
    session_.edit(tr("Set the scale"), [this](Tune& tune) {
        // A tune of all notes has no places in a scale to keep.
        const bool movesNotes = session_.isScaleLocked() && tune.scale != Tune::Scale::Chromatic;
        setScale(tune, root_->currentIndex(), static_cast<Tune::Scale>(scale_->currentIndex()), movesNotes);
    });
}

} // namespace footlight::sound
