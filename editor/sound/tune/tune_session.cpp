#include "editor/sound/tune/tune_session.h"

namespace footlight::sound {

TuneSession::TuneSession(OpenSound& open, QObject* parent) : QObject(parent), sound(open) {
    connect(&sound, &OpenSound::changed, this, &TuneSession::soundChanged);
    connect(&sound, &OpenSound::changed, this, &TuneSession::changed);
}

void TuneSession::showEntry(int entry) {
    entry_ = std::max(entry, 0);
    emit changed();
}

void TuneSession::showVoice(int voice) {
    voice_ = std::max(voice, 0);
    emit changed();
}

void TuneSession::setMuted(const std::string& voice, bool muted) {
    if (muted ? muted_.insert(voice).second : muted_.erase(voice) > 0)
        emit soundChanged();
}

void TuneSession::setScaleLocked(bool locked) {
    scaleLocked_ = locked;
    emit changed();
}

void TuneSession::edit(const QString& label, const std::function<void(Tune&)>& change, const QString& mergeKey) {
    Tune changed = tune();
    change(changed);
    sound.set(std::move(changed), label, mergeKey);
}

void TuneSession::editPattern(const QString& label, const std::function<void(Tune::Pattern&)>& change,
                              const QString& mergeKey) {
    edit(label, [&](Tune& tune) { change(tune.patterns[tune.order[entry()]]); }, mergeKey);
}

void TuneSession::editVoice(const QString& label, const std::function<void(Tune::Voice&)>& change,
                            const QString& mergeKey) {
    if (voice())
        edit(label, [&](Tune& tune) { change(tune.voices[voiceIndex()]); }, mergeKey);
}

SharedSound TuneSession::tryNote(int key, int length) {
    if (!voice() || key < 0 || key > (playsDrums() ? std::ssize(voice()->drums) - 1 : Tune::highestKey))
        return nullptr;
    SharedSound note = sound.playable({Tune{.tempo = tune().tempo,
                                            .beats = 1,
                                            .steps = tune().steps,
                                            .voices = {*voice()},
                                            .patterns = {{.bars = 1, .notes = {{.key = key, .length = length}}}},
                                            .order = {0}}});
    sound.audition.startNote(note);
    return note;
}

} // namespace footlight::sound
