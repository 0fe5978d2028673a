#include "editor/sound/tune/tune_playback.h"

namespace footlight::sound {

TunePlayback::TunePlayback(TuneSession& session, QObject* parent) : QObject(parent), session_(session) {
    // Each change starts the sounding notes anew, which at every move of a drag would buzz.
    resting_.setInterval(std::chrono::milliseconds(120));
    resting_.setSingleShot(true);
    resting_.callOnTimeout(this, [this] {
        if (stale_)
            follow();
    });
    connect(&session, &TuneSession::soundChanged, this, &TunePlayback::follow);
    connect(&session, &TuneSession::changed, this, [this] {
        if (onlyEntry_ && onlyEntry_ != session_.entry())
            follow();
    });
}

void TunePlayback::start() {
    playFrom({session_.entry(), 0});
}

void TunePlayback::setPatternOnly(bool only) {
    patternOnly_ = only;
    follow();
}

std::optional<TunePlayback::Place> TunePlayback::place() const {
    const SoundAudition& audition = session_.sound.audition;
    if (!audition.isPlaying(played_))
        return {};
    const Tune& tune = *played_->tune();
    const double steps = audition.seconds() / tune.stepSeconds();
    const Tune::Position position = tune.positionOf(static_cast<std::int64_t>(steps));
    return Place{onlyEntry_.value_or(position.entry), position.step + steps - std::floor(steps)};
}

void TunePlayback::follow() {
    stale_ = resting_.isActive();
    if (const std::optional<Place> now = place(); now && !stale_) {
        playFrom(*now);
        resting_.start();
    }
}

void TunePlayback::playFrom(Place place) {
    Tune tune = session_.tune();
    for (Tune::Voice& voice : tune.voices)
        voice.volume = session_.isMuted(voice) ? 0 : voice.volume;
    onlyEntry_ = patternOnly_ ? std::optional(session_.entry()) : std::nullopt;
    if (onlyEntry_) {
        tune.order = {tune.order[*onlyEntry_]};
        tune.loop = 0;
    }
    const int entry = std::min(place.entry, static_cast<int>(tune.order.size()) - 1);
    const double seconds = (tune.startOf(entry) + place.step) * tune.stepSeconds();
    played_ = session_.sound.playable({std::move(tune)});
    session_.sound.audition.loop(played_, seconds);
}

} // namespace footlight::sound
