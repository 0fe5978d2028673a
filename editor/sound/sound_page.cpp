#include "editor/sound/sound_page.h"

#include "editor/document/document.h"
#include "editor/formats/sound_file.h"
#include "editor/formats/sound_rendering.h"
#include "editor/import/file_prompts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/typing.h"
#include "editor/ui/window/workspace.h"

namespace footlight::sound {
namespace {

void exportSound(OpenSound& sound, QWidget* parent) {
    using namespace importing;
    finishTyping(*parent->window());
    const Project project = sound.studio.document().project();
    const std::string name = sound.name();
    Studio& studio = sound.studio;
    const std::shared_ptr<AssetCache> cache = sound.cache();
    const auto to =
        FilePrompts::askToSave(parent->window(), SoundPage::tr("Export Sound"),
                               {SoundPage::tr("WAV (*.wav)"), SoundPage::tr("Ogg Vorbis (*.ogg)")}, toQt(name));
    Result<Bytes> bytes;
    const auto encode = [&](Progress&) {
        bytes = cache->sound(project, *project.find(FileKind::Sound, name))
                    .and_then(renderSound)
                    .and_then(
                        [&](const LoopedPcm& made) { return encodeSound(made.pcm, extensionOf(to->path), made.loop); });
    };
    if (to && runWithProgress(QApplication::activeWindow(), SoundPage::tr("Exporting…"), encode))
        FilePrompts::save(studio, to->path, bytes);
}

} // namespace

SoundPage::SoundPage(OpenSound& sound) : sound_(sound), bar_(makeToolBar(this)) {
    play_ = addToBar({"sound.play", tr("Listen"), "play", {}, Menu::Play, 9},
                     [this] { isPlaying() ? sound_.audition.stop() : play(); });
    play_->setToolTip(tr("Listen, or stop (Space)"));
    connect(&sound.audition, &SoundAudition::advanced, this, [this, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, isPlaying()) != isPlaying())
            play_->setIcon(icon(isPlaying() ? "stop" : "play"));
    });
}

QAction* SoundPage::addToBar(const ActionSpec& spec, std::function<void()> run) {
    QAction* action = sound_.studio.actions().addTo(this, spec, std::move(run));
    bar_->addAction(action);
    auto* button = static_cast<QToolButton*>(bar_->widgetForAction(action));
    button->setToolButtonStyle(spec.icon.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return action;
}

void SoundPage::setBody(QLayout* body) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar_->addWidget(space);
    addToBar({"sound.export", tr("Export Sound…"), "export", {}, Menu::File, 25}, [this] {
        exportSound(sound_, this);
    })->setToolTip(tr("Save it as WAV or Ogg, for other programs"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addLayout(body, 1);
}

void SoundPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        play_->trigger();
}

void SoundPage::showEvent(QShowEvent*) {
    sound_.audition.prepare();
}

void SoundPage::hideEvent(QHideEvent*) {
    if (isPlaying())
        sound_.audition.stop();
}

} // namespace footlight::sound
