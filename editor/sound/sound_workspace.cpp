#include "editor/sound/sound_workspace.h"

#include "editor/sound/effect/effect_page.h"
#include "editor/sound/recording/recording_page.h"
#include "editor/sound/tune/tune_page.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/empty_state.h"

namespace footlight::sound {

SoundWorkspace::SoundWorkspace(Studio& studio, const ItemRef& item, SoundAudition& audition)
    : Workspace(studio, item), sound_(studio, item, audition) {
    // As a child, it is silenced along with the workspace.
    sound_.setParent(this);
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    connect(&sound_, &OpenSound::replaced, this, &SoundWorkspace::showPage);
    showPage();
}

SoundWorkspace::~SoundWorkspace() {
    // The page uses the sound, which would otherwise go first.
    delete page_;
}

void SoundWorkspace::showPage() {
    delete std::exchange(page_, nullptr);
    const OpenSound::Content& content = sound_.content();
    SoundPage* editor = nullptr;
    if (std::holds_alternative<Instrument>(content))
        editor = new EffectPage(sound_);
    else if (std::holds_alternative<Tune>(content))
        editor = new TunePage(sound_);
    else if (std::holds_alternative<RecordingSettings>(content))
        editor = new RecordingPage(sound_);
    page_ = editor ? editor : makeFaultPage(std::get<Diagnostic>(content));
    layout()->addWidget(page_);
    setFocusProxy(page_);
    setHint(editor ? editor->hint() : QString());
}

QWidget* SoundWorkspace::makeFaultPage(const Diagnostic& fault) {
    auto* page = new EmptyState("error", tr("This sound cannot be played: %1").arg(translated(fault)));
    connect(page->addButton(tr("Show the Text")), &QPushButton::clicked, this,
            [this, place = fault.place] { studio().navigation().goTo(place); });
    return page;
}

} // namespace footlight::sound
