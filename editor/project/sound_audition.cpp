#include "editor/project/sound_audition.h"

#include "editor/document/document.h"
#include "editor/ui/studio/studio.h"
#include "engine/audio/sound.h"
#include "player/desktop/sound_device.h"

namespace footlight {

using namespace std::chrono_literals;

SoundAudition::SoundAudition(Studio& studio, QObject* parent)
    : QObject(parent), studio_(studio), device_(std::make_unique<SoundDevice>()) {
    connect(&studio, &Studio::soundRequested, this, &SoundAudition::play);
    untilSilent_.setInterval(500ms);
    untilSilent_.callOnTimeout(this, [this] {
        if (device_->silent())
            stop();
    });
}

SoundAudition::~SoundAudition() = default;

void SoundAudition::stop() {
    loading_.cancel();
    untilSilent_.stop();
    device_->stop();
}

void SoundAudition::play(const std::string& name) {
    stop();
    const Item* item = studio_.document().project().find(FileKind::Sound, name);
    if (!item)
        return;
    loading_.start([file = item->content](Progress&) { return file->hold().and_then(loadAudioFile); },
                   [this](Result<AudioFile> sound) {
                       if (!sound) {
                           studio_.showError(sound.error());
                           return;
                       }
                       device_->tell([&](Mixer& mixer) { mixer.play(shareSound(wholeOf(std::move(*sound)))); });
                       untilSilent_.start();
                   });
}

} // namespace footlight
