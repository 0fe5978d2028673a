#include "engine/rehearsal/searching/shortening.h"

#include "engine/sim/replay.h"

namespace footlight {
namespace {

constexpr long long ticksToSpend = 300'000;
constexpr double longestSeconds = 5;
constexpr std::size_t cutsInRound = 8;
constexpr int fruitlessRounds = 24;
constexpr int ticksBetweenLooks = 16;
/// A shorter run is given up once it has been unlike the longer one for this long.
constexpr int ticksToRejoin = 320;
constexpr int checkpointCount = 32;
/// What stays of a pause, so that a person can tell the moves apart.
constexpr int shortestPause = 6;

using EventKind = InputEvent::Kind;

/// The input of the ticks from `begin` up to `end` goes, or only that of one key. Without a key, so does the time.
struct Cut {
    int begin = 0;
    int end = 0;
    std::optional<Key> key{};

    int ticksSaved() const { return key ? 0 : end - begin; }
};

/// Keys are left as they would have been at the cut's end, and nothing is pressed or let go twice.
Take withCut(const Take& take, const Cut& cut, int firstTick) {
    Take shorter = take;
    shorter.input.clear();
    shorter.ticks -= cut.ticksSaved();
    std::set<Key> down;
    for (auto at = take.input.begin(); at != take.input.end(); ++at) {
        const InputEvent& event = at->event;
        const bool presses = event.kind == EventKind::Press || event.kind == EventKind::Click;
        const bool releases = event.kind == EventKind::Release || event.kind == EventKind::Lift;
        if (at->tick >= cut.begin && at->tick < cut.end && cut.key.value_or(event.key) == event.key && !releases) {
            const auto endsWithin = [&](const TimedInput& later) { return later.event.key == event.key; };
            const auto last = std::ranges::lower_bound(take.input, cut.end, {}, &TimedInput::tick);
            if (cut.key || event.kind != EventKind::Press || std::any_of(at + 1, last, endsWithin))
                continue;
        }
        const bool isIdle = (presses && !down.insert(event.key).second && event.kind == EventKind::Press) ||
                            (releases && down.erase(event.key) == 0);
        if (!isIdle || at->tick <= firstTick)
            shorter.input.push_back(
                {at->tick < cut.begin ? at->tick : std::max(cut.begin, at->tick - cut.ticksSaved()), event});
    }
    return shorter;
}

class Shortener {
public:
    Shortener(SearchContext& context, Take take, const HasArrived& hasArrived)
        : context_(context), hasArrived_(hasArrived), take_(std::move(take)),
          firstTick_(std::min(context.options.start.ticks, take_.ticks)), random_(context.options.seed),
          observers_(context.workers.count(), Observer(context.knowledge)) {
        World world = beginObserved(context.knowledge.survey.game, take_);
        while (world.tick() < firstTick_ && world.status() == World::Status::Playing)
            stepWith(world, take_.input);
        checkpoints_.push_back({std::move(world)});
        hasArrived_(checkpoints_[0].world, checkpoints_[0].met, observers_[0]);
        record(firstTick_ + 1);
    }

    Take shortest() && {
        const double start = context_.budget.seconds();
        const auto goesOn = [&] {
            // In a slow game the ticks would take minutes.
            const bool isLate = context_.options.seconds > 0 && context_.budget.seconds() > start + longestSeconds;
            return spent_ < ticksToSpend && take_.ticks > firstTick_ + 1 && !isLate &&
                   !context_.options.stop.stop_requested();
        };
        for (int fruitless = 0; fruitless < fruitlessRounds && goesOn();)
            fruitless = tryCuts() ? 0 : fruitless + 1;
        return std::move(take_);
    }

private:
    struct Checkpoint {
        World world;
        int met = 0;
    };
    struct Trial {
        Cut cut;
        std::optional<Take> take{}; ///< If it arrived.
        long long ticks = 0;
    };

    const Checkpoint& checkpointBefore(int tick) const {
        return *std::prev(
            std::ranges::lower_bound(checkpoints_, tick, {}, [](const Checkpoint& c) { return c.world.tick(); }));
    }

    /// Notes how the take goes from a tick on, and ends it where it arrives.
    void record(int changedTick) {
        Checkpoint now = checkpointBefore(changedTick);
        std::erase_if(checkpoints_, [&](const Checkpoint& c) { return c.world.tick() > now.world.tick(); });
        const int spacing = std::max(16, (take_.ticks - firstTick_) / checkpointCount);
        looks_.resize(take_.ticks / ticksBetweenLooks + 1);
        for (World& world = now.world; world.tick() < take_.ticks && world.status() == World::Status::Playing;) {
            stepWith(world, take_.input);
            ++spent_;
            if (world.tick() % ticksBetweenLooks == 0)
                looks_[world.tick() / ticksBetweenLooks] = observers_[0].look(world.state());
            if (hasArrived_(world, now.met, observers_[0]))
                break;
            if (world.tick() >= checkpoints_.back().world.tick() + spacing)
                checkpoints_.push_back(now);
        }
        take_.ticks = now.world.tick();
        std::erase_if(take_.input, [&](const TimedInput& timed) { return timed.tick > take_.ticks; });
    }

    /// From 1 to `most`, with short ones as likely as long ones are rare.
    std::size_t spread(std::size_t most) { return 1 + random_.below(1 + random_.below(1 + random_.below(most))); }

    Cut proposeCut() {
        // The ticks in which something is begun, and the ends of the run.
        std::vector<int> moves{firstTick_ + 1};
        std::vector<Key> keys{Key::None};
        for (const auto& [tick, event] : take_.input) {
            if (tick > firstTick_ && event.kind != EventKind::Release && event.kind != EventKind::Lift) {
                moves.push_back(tick);
                keys.push_back(event.key);
            }
        }
        moves.push_back(take_.ticks);
        const std::size_t first = random_.below(moves.size() - 1);
        const std::size_t after = moves.size() - 1 - first;
        switch (random_.below(8)) {
        case 0:
        case 1: return {moves[first], moves[first + spread(after)] + 1, keys[first]};
        case 2: {
            const int spare = std::max(0, moves[first + 1] - moves[first] - shortestPause);
            return {moves[first + 1] - std::min(spare, static_cast<int>(random_.below(2 * spare + 1))),
                    moves[first + 1]};
        }
        case 3:
        case 4: return {moves[first], moves[first + spread(std::min<std::size_t>(after, 12))]};
        default: break;
        }
        // A detour ends where the story is as it was.
        const auto storyAt = [&](int tick) { return looks_[(tick - 1) / ticksBetweenLooks].story; };
        std::vector<int> ends;
        for (const int end : std::span(moves).subspan(first + 1)) {
            if (storyAt(end) == storyAt(moves[first]))
                ends.push_back(end);
        }
        return {moves[first], ends.empty() ? moves[first + 1] : ends[ends.size() - spread(ends.size())]};
    }

    /// Whether the longer run was in this situation at about this tick of its own.
    bool wasIn(Digest situation, int tick) const {
        const int middle = tick / ticksBetweenLooks;
        for (int index = std::max(0, middle - 2); index <= middle + 3 && index < std::ssize(looks_); ++index) {
            if (looks_[index].situation() == situation)
                return true;
        }
        return false;
    }

    void play(Trial& trial, Observer& observer) const {
        Take take = withCut(take_, trial.cut, firstTick_);
        if (trial.cut.begin <= firstTick_ || (take.ticks == take_.ticks && take.input.size() == take_.input.size()))
            return;
        Checkpoint now = checkpointBefore(trial.cut.begin);
        World& world = now.world;
        const int lastTick = std::min(take_.ticks, take.ticks + ticksBetweenLooks);
        for (int lastAlike = trial.cut.begin; world.tick() < std::min(lastTick, lastAlike + ticksToRejoin) &&
                                              world.status() == World::Status::Playing;) {
            stepWith(world, take.input);
            ++trial.ticks;
            if (hasArrived_(world, now.met, observer)) {
                take.ticks = world.tick();
                if (take.ticks < take_.ticks || take.input.size() < take_.input.size())
                    trial.take = std::move(take);
                return;
            }
            if (world.tick() > lastAlike && world.tick() % (2 * ticksBetweenLooks) == 0 &&
                wasIn(observer.look(world.state()).situation(), world.tick() + trial.cut.ticksSaved()))
                lastAlike = world.tick();
        }
    }

    bool tryCuts() {
        std::vector<Trial> trials;
        while (trials.size() < cutsInRound)
            trials.push_back({proposeCut()});
        context_.workers.run(trials.size(),
                             [&](std::size_t job, std::size_t worker) { play(trials[job], observers_[worker]); });
        Trial* best = nullptr;
        const auto lengthOf = [](const Take& take) { return take.ticks + 4 * std::ssize(take.input); };
        for (Trial& trial : trials) {
            spent_ += trial.ticks;
            if (trial.take && (!best || lengthOf(*trial.take) < lengthOf(*best->take)))
                best = &trial;
        }
        if (!best)
            return false;
        take_ = std::move(*best->take);
        record(best->cut.begin);
        return true;
    }

    SearchContext& context_;
    const HasArrived& hasArrived_;
    Take take_;
    int firstTick_;
    Random random_;
    std::vector<Observer> observers_;
    std::vector<Checkpoint> checkpoints_;
    std::vector<Glimpse> looks_; ///< One for every so many ticks.
    long long spent_ = 0;
};

} // namespace

Take shorten(SearchContext& context, Take take, const HasArrived& hasArrived) {
    if (!context.options.shortens || take.ticks <= context.options.start.ticks)
        return take;
    return Shortener(context, std::move(take), hasArrived).shortest();
}

} // namespace footlight
