#include "editor/sound/sound_audition.h"

#include "editor/document/document.h"
#include "editor/ui/studio/studio.h"
#include "player/desktop/sound_device.h"

namespace footlight::sound {

using namespace std::chrono_literals;

SoundAudition::SoundAudition(Studio& studio, QObject* parent)
    : QObject(parent), studio_(studio), device_(std::make_unique<SoundDevice>()) {
    connect(&studio, &Studio::soundRequested, this, &SoundAudition::playNamed);
    watching_.setInterval(30ms);
    watching_.callOnTimeout(this, &SoundAudition::watch);
    // An open device keeps the processor awake.
    untilClosing_.setInterval(30s);
    untilClosing_.setSingleShot(true);
    untilClosing_.callOnTimeout(this, [this] { playing_ ? untilClosing_.start() : device_->stop(); });
}

SoundAudition::~SoundAudition() = default;

void SoundAudition::prepare() {
    device_->open();
    untilClosing_.start();
}

void SoundAudition::play(const SharedSound& sound, double fromSeconds) {
    begin(sound, fromSeconds, false);
}

void SoundAudition::loop(const SharedSound& sound, double fromSeconds) {
    begin(sound, fromSeconds, true);
}

void SoundAudition::stop() {
    begin(nullptr, 0, false);
}

void SoundAudition::startNote(const SharedSound& note) {
    device_->tell([&](Mixer& mixer) { mixer.play(note); });
    untilClosing_.start();
}

void SoundAudition::endNote(const SharedSound& note) {
    if (note)
        device_->tell([&](Mixer& mixer) { mixer.stop(note); });
}

double SoundAudition::seconds() const {
    return startSeconds_ + static_cast<double>(sinceStart_.nsecsElapsed()) / 1e9;
}

void SoundAudition::playNamed(const std::string& name) {
    stop();
    const Document& document = studio_.document();
    if (!document.project().find(FileKind::Sound, name))
        return;
    loading_.start(
        [project = document.project(), cache = document.stagedGame()->cache, name](Progress&) {
            return cache->sound(project, *project.find(FileKind::Sound, name));
        },
        [this](const Result<SharedSound>& sound) { sound ? play(*sound) : studio_.showError(sound.error()); });
}

void SoundAudition::begin(const SharedSound& sound, double fromSeconds, bool loops) {
    loading_.cancel();
    const SharedSound old = std::exchange(playing_, sound);
    if (!old && !sound)
        return;
    const Mixer::Loop loop{.id = ++loopId_, .sound = loops ? sound : nullptr, .seconds = fromSeconds};
    device_->tell([&](Mixer& mixer) {
        if (old)
            mixer.stop(old);
        mixer.setLoops({&loop, 1});
        mixer.play(loops ? nullptr : sound, {}, fromSeconds);
    });
    loops_ = loops;
    startSeconds_ = fromSeconds;
    sinceStart_.start();
    untilClosing_.start();
    if (!watching_.isActive())
        watching_.start();
    emit advanced();
}

void SoundAudition::watch() {
    if (!loops_ && device_->silent())
        playing_ = nullptr;
    if (!playing_)
        watching_.stop();
    emit advanced();
}

} // namespace footlight::sound
