#include "editor/sound/effect/effect_page.h"

#include "editor/sound/effect/effect_presets.h"
#include "editor/sound/effect/instrument_panel.h"
#include "editor/ui/studio/studio.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace footlight::sound {

EffectPage::EffectPage(OpenSound& sound)
    : SoundPage(sound), panel_(new InstrumentPanel(sound.studio)), random_(QRandomGenerator::global()->generate64()) {
    bar_->addSeparator();
    for (const EffectPreset& preset : effectPresets()) {
        addToBar({QString("sound.make_") + preset.name, preset.title()}, [this, &preset] {
            sound_.set(preset.make(random_), tr("Make an effect"));
        })->setToolTip(tr("Each click makes another. Undo brings back the last."));
    }
    bar_->addSeparator();
    addToBar({"sound.vary", tr("Vary"), "wand"}, [this] {
        sound_.set(varied(effect(), random_), tr("Vary the effect"));
    })->setToolTip(tr("Change it a little, by chance"));
    auto* body = new QVBoxLayout;
    body->addWidget(panel_);
    setBody(body);
    setFocusProxy(panel_);

    connect(panel_, &InstrumentPanel::edited, this,
            [this](const Instrument& effect, const QString& label, const QString& mergeKey) {
                const QScopedValueRollback whileSetting(dragging_, !mergeKey.isEmpty());
                sound_.set(effect, label, mergeKey);
            });
    connect(panel_, &InstrumentPanel::finished, &sound, &OpenSound::endMerging);
    connect(&sound, &OpenSound::changed, this, &EffectPage::follow);
    connect(&sound.audition, &SoundAudition::advanced, this,
            [this] { panel_->setPlayhead(isPlaying() ? std::optional(sound_.audition.seconds()) : std::nullopt); });
    panel_->setInstrument(effect(), false);
}

QString EffectPage::hint() const {
    return tr("Draw on a curve, or drag a slider  ·  Space plays");
}

void EffectPage::play() {
    played_ = sound_.playable({effect()});
    sound_.audition.play(played_);
}

void EffectPage::follow() {
    if (isVisible() && isActiveWindow()) {
        // Starting again at each move of a drag would play nothing but its first instant. Its quiet end is not waited
        // for.
        const double reached = isPlaying() && dragging_ ? sound_.audition.seconds() : 0;
        const double share = reached / effect().seconds;
        const bool isOver = share >= 1 || (share > 0.5 && effect().volumeAt(share) < 0.15);
        played_ = sound_.playable({effect()});
        sound_.audition.play(played_, isOver ? 0 : reached);
    }
    panel_->setInstrument(effect(), false);
}

} // namespace footlight::sound
