#include "editor/preview/run/playback.h"

#include "editor/preview/run/renamed_assignments.h"
#include "engine/sim/storage/stored_variables.h"

namespace footlight {
namespace {

/// What is played during a replay is made up on the UI thread if it is no more than this.
constexpr int ticksToCatchUpAtOnce = 60;
/// During a replay there are two recordings, which share the memory of one.
constexpr std::size_t bytesDuringReplay = Recording::usualBytes / 2;

} // namespace

Playback::Playback(SharedGame game, Take take, int tick)
    : recording_(game, std::move(take)), world_(recording_.at(0)), wantedTick_(tick), newestGame_(std::move(game)),
      scene_(recording_.take().scene), locale_(recording_.take().locale),
      saved_(stampSaved(*newestGame_, recording_.take().saved)) {
    if (recording_.take().ticks > 0)
        replay({});
}

void Playback::seek(int tick) {
    recording_.seek(world_, tick);
    wantedTick_ = world_.tick();
}

void Playback::advance() {
    recording_.advance(world_);
    wantedTick_ = world_.tick();
}

void Playback::record(std::span<const InputEvent> input) {
    if (std::ssize(baseline_) > world_.tick() + 1)
        baseline_.resize(world_.tick() + 1);
    if (firstDifference_ > world_.tick())
        firstDifference_.reset();
    recording_.record(world_, input);
    wantedTick_ = world_.tick();
}

void Playback::assign(Assignment assignment) {
    std::vector<InputEvent> input;
    for (const TimedInput& timed :
         std::ranges::equal_range(recording_.take().input, world_.tick(), {}, &TimedInput::tick))
        input.push_back(timed.event);
    input.push_back(InputEvent::ofAssignment(std::move(assignment)));
    seek(world_.tick() - 1);
    record(input);
}

void Playback::replayWith(SharedGame game) {
    newestGame_ = std::move(game);
    replay({});
}

void Playback::replayIn(std::string locale) {
    locale_ = std::move(locale);
    replay({});
}

void Playback::repaint(const SharedGame& game) {
    newestGame_ = game;
    if (game->code == world_.game()->code || !isReplaying()) {
        recording_.repaint(game);
        world_.repaint(game);
    }
}

Take Playback::script() const {
    Take take = recording_.take();
    take.locale = locale_;
    take.saved = carrySaved(*newestGame_, saved_);
    take.scene = newestGame_->findScene(scene_) ? scene_ : std::string();
    for (TimedInput& timed : take.input) {
        if (const auto& assignment = timed.event.assignment)
            timed.event = InputEvent::ofAssignment(followRenames(*assignment, *recording_.game(), *newestGame_));
    }
    return take;
}

void Playback::replay(std::optional<Recording> soFar) {
    recording_.setAllowedBytes(bytesDuringReplay);
    job_.start(
        [game = newestGame_, take = script(),
         recording = std::make_shared<std::optional<Recording>>(std::move(soFar))](Progress& progress) {
            if (!*recording)
                recording->emplace(game, take, bytesDuringReplay);
            (*recording)->conformTo(take, progress);
            return std::move(**recording);
        },
        [this](Recording fresh) { adopt(std::move(fresh)); });
}

void Playback::adopt(Recording fresh) {
    const Take take = script();
    const bool wasOvertaken = Recording::lastSharedTick(fresh.take(), take) < std::max(take.ticks, fresh.take().ticks);
    if (wasOvertaken && fresh.ticksBehind(take) > ticksToCatchUpAtOnce) {
        replay(std::move(fresh));
        return;
    }
    fresh.repaint(newestGame_);
    if (wasOvertaken)
        fresh.conformTo(take, Progress());
    recording_ = std::move(fresh);
    recording_.setAllowedBytes(Recording::usualBytes);
    world_ = recording_.at(wantedTick_);
    firstDifference_ = footlight::firstDifference(baseline_, recording_.tracks().fingerprints());
    emit replayed();
}

} // namespace footlight
