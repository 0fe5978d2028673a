#include "engine/rehearsal/searching/attempt.h"

#include "engine/rehearsal/playing/improviser.h"
#include "engine/rehearsal/playing/mishaps.h"
#include "engine/rehearsal/playing/steering.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {
namespace {

constexpr int ticksBetweenLooks = 8;
constexpr int ticksToBeIdle = 24;
constexpr int leastPatience = 40;
/// Attempts are kept alike in length, since a round waits for its longest.
constexpr int usualLength = 400;
constexpr int longestSegment = 256;
constexpr int longestWay = 60 * 60 * 60;
constexpr std::size_t detailsInPassing = 2;

Manner mannerAfter(const Moment& from, const Brief& brief, Random& random) {
    Manner manner = from.segment->manner && random.fraction() < 0.5 ? *from.segment->manner : Manner::invent(random);
    manner.shunsMenus = brief.headway != nullptr;
    return manner;
}

} // namespace

Digest identityOfFault(const Diagnostic& fault) {
    return digestOfSource(fault.place.file, fault.place.span);
}

class Attempter::Run {
public:
    Run(Attempter& attempter, const Brief& brief, const Errand& errand)
        : brief_(brief), errand_(errand), world_(*attempter.world_), state_(world_.state()),
          observer_(attempter.observer_), nearness_(attempter.nearness_), random_(errand.seed),
          manner_(mannerAfter(*errand.from, brief, random_)),
          improviser_(brief.knowledge.survey, world_, manner_, random_.next()), met_(errand.from->met),
          start_(world_.tick()), lastNews_(start_), lastInput_(start_) {
        beginSegment(errand.from);
        // Now and then it waits long, for the end of a slow scene.
        while (patience_ < 1 << 12 && random_.fraction() < 0.3)
            patience_ *= 2;
    }

    Outcome play() && {
        finder_.addOfTick(state_, happenings_);
        look();
        if (observer_.steered().empty() || random_.below(32) == 0)
            learnSteering();
        while (!isOver()) {
            step();
            const int since = world_.tick() - lastLook_;
            if (since >= ticksBetweenLooks || hasLanded() ||
                (since > 1 && !look_.isInTheAir && !errand_.script && improviser_.isAboutToMove(state_) &&
                 !isHolding()))
                look();
        }
        if (world_.tick() > lastLook_)
            look();
        if (world_.fault())
            sight({Finding::Kind::Fault, identityOfFault(*world_.fault())});
        outcome_.hasQuit = world_.status() == World::Status::Quit;
        outcome_.ticks += std::max(1, world_.tick() - start_);
        outcome_.tallies = observer_.takeTallies();
        return std::move(outcome_);
    }

private:
    bool isHolding() const { return state_.held.any() || state_.pointerDown; }

    bool hasLanded() const {
        return look_.isInTheAir && std::ranges::all_of(observer_.steered(), [&](Slot slot) {
                   return state_.cast.properties[slot].is(Property::OnFloor);
               });
    }

    bool isOver() const {
        const int tick = world_.tick();
        if (world_.status() != World::Status::Playing || isDone_ || tick >= longestWay)
            return true;
        if (errand_.script)
            return tick >= errand_.script->ticks;
        if (tick - start_ >= usualLength + patience_)
            return true;
        return tick - lastNews_ >= patience_ * (look_.isInTheAir ? 2 : 1) && !improviser_.isEngaged(state_);
    }

    void step() {
        if (world_.tick() - segment_->from->tick >= longestSegment)
            beginSegment(now());
        input_.clear();
        if (errand_.script) {
            const auto due = std::ranges::equal_range(errand_.script->input, world_.tick() + 1, {}, &TimedInput::tick);
            std::ranges::transform(due, std::back_inserter(input_), &TimedInput::event);
        } else {
            improviser_.play(state_, look_.isCalm && lastLook_ > lastInput_ + 2, input_);
        }
        world_.step(input_);
        for (InputEvent& event : input_)
            segment_->input.push_back({world_.tick(), std::move(event)});
        if (!input_.empty() || isHolding())
            lastInput_ = world_.tick();
        finder_.addOfTick(state_, happenings_);
        // The steered players are others then.
        if (world_.report().sceneChanged)
            look();
        advanceGoal();
    }

    void advanceGoal() {
        const int met = brief_.goal.advance(world_, observer_.steered(), met_);
        if (std::exchange(met_, met) == met)
            return;
        if (met == brief_.goal.milestones())
            win();
        else
            merits_.push_back({Shelf::Firsts, 0, digestOf(met, Shelf::Firsts)});
    }

    void win() {
        outcome_.sightings.push_back({Finding::Kind::Way, identityOfWay, now()});
        // What comes after the goal is worth a look too, unless the way to it is all that is asked.
        isDone_ = brief_.safe != nullptr || !brief_.sighted.contains(identityOfWay);
    }

    void sight(Sighting sighting) {
        sighting.moment = now();
        if (!brief_.sighted.contains(sighting.identity))
            outcome_.sightings.push_back(std::move(sighting));
    }

    void learnSteering() {
        if (brief_.safe || !state_.dialogues.empty() ||
            (observer_.steered().empty() && random_.below(4) > 0 && start_ > 0))
            return;
        const Steering steering = findWhoIsSteered(brief_.knowledge.survey, world_);
        outcome_.ticks += steering.ticksPlayed;
        for (const PlayerId player : steering.players)
            outcome_.steered.push_back(state_.cast.identities[player.slot].casting);
    }

    void look() {
        if (std::exchange(lastLook_, world_.tick()) == lastLook_)
            return;
        const Glimpse before = std::exchange(look_, observer_.look(state_, lastLook_ - lastInput_ >= ticksToBeIdle));
        HappeningsFinder::addLasting(state_, happenings_);
        for (const Happening& happening : happenings_) {
            if (!brief_.knowledge.happened.contains(happening.withOwner) && seen_.insert(happening.withOwner).second) {
                outcome_.happenings.push_back(happening);
                merits_.push_back({Shelf::Firsts, 0, happening.withOwner});
            }
        }
        happenings_.clear();
        if (world_.status() != World::Status::Playing)
            return;
        if (brief_.safe && brief_.safe->contains(look_.situation()))
            win();
        isDone_ |= brief_.mustStop();
        if (const Headway* headway = brief_.headway) {
            findGains(*headway);
            if (headway->scene && headway->scene != state_.stages.front().scene) {
                merits_.clear();
                return;
            }
        }
        findMerits();
        const bool isNewPlace = keepIfWanted();
        for (const Slot slot : observer_.steered()) {
            tread(slot);
            if (before.story == look_.story && (isNewPlace || random_.below(16) == 0))
                checkForMishap(slot);
        }
    }

    void findGains(const Headway& before) {
        Headway& made = outcome_.headway;
        if (state_.dismissed.size() < std::max(before.removed, made.removed))
            return;
        for (const Digest gain : observer_.gains()) {
            if (!before.gains.contains(gain) && made.gains.insert(gain).second) {
                made.moment = now();
                made.removed = state_.dismissed.size();
                made.scene = state_.stages.front().scene;
            }
        }
    }

    void findMerits() {
        // To a vanguard, every value of every passer-by would be new again after each gain.
        for (const Digest value : brief_.headway ? std::span<const Digest>() : observer_.newValues())
            merits_.push_back({Shelf::Firsts, 0, value});
        merits_.push_back({Shelf::Places, 0, digestOf(look_.place, met_)});
        merits_.push_back({Shelf::Stories, digestOf(look_.story, met_), look_.place});
        if (!brief_.headway && !isHolding() && (errand_.seeksDetails || details_ < detailsInPassing))
            merits_.push_back({Shelf::Details, 0, digestOf(look_.detail, met_)});
        gaps_.clear();
        nearness_.measure(state_, observer_.steered(), gaps_);
        brief_.goal.measure(world_, observer_.steered(), met_, gaps_);
        for (const Gap& gap : gaps_)
            merits_.push_back({Shelf::Nearest, digestOf(gap.of, look_.isInTheAir), 0, gap.size});
        for (Merit& merit : merits_)
            merit.isInTheAir = look_.isInTheAir;
    }

    /// Whether this attempt has not yet kept a moment that is as good for the same reason.
    bool isFirstOfRun(const Merit& merit) {
        if (merit.shelf != Shelf::Nearest)
            return seen_.insert(digestOf(merit.shelf, merit.row, merit.key)).second;
        const auto [nearest, isNew] = nearest_.try_emplace(merit.row, merit.gap);
        return isNew || std::exchange(nearest->second, std::min(nearest->second, merit.gap)) > merit.gap;
    }

    /// Says whether the place is new.
    bool keepIfWanted() {
        bool isNewPlace = false;
        std::erase_if(merits_, [&](const Merit& merit) {
            const Archive::Interest interest = brief_.archive.interestIn(merit, world_.tick());
            if (interest == Archive::Interest::None || !isFirstOfRun(merit))
                return true;
            if (interest == Archive::Interest::New && (merit.shelf != Shelf::Details || errand_.seeksDetails))
                lastNews_ = world_.tick();
            isNewPlace |= interest == Archive::Interest::New && merit.shelf == Shelf::Places;
            details_ += merit.shelf == Shelf::Details ? 1 : 0;
            return false;
        });
        if (merits_.empty())
            return isNewPlace;
        outcome_.kept.push_back({now(), std::exchange(merits_, {})});
        return isNewPlace;
    }

    SharedMoment now() const { return std::make_shared<Moment>(Moment{segment_, world_.tick(), met_}); }

    /// Its world is kept, so that going back to what follows is quick.
    void beginSegment(SharedMoment from) {
        if (!from->world && keptBytes_ < brief_.bytesToKeep)
            keptBytes_ += outcome_.worlds.emplace_back(from, world_).bytes;
        segment_ = std::make_shared<Segment>();
        segment_->from = std::move(from);
        if (!errand_.script)
            segment_->manner = manner_;
    }

    void tread(Slot slot) {
        const Box box = boxOf(state_, slot);
        const Point first = toPixel(Vec2{box.left, box.top} * (1.0 / troddenSquare));
        const Point last = toPixel(Vec2{box.right - 0.5, box.bottom - 0.5} * (1.0 / troddenSquare));
        const Outcome::Tread now{
            state_.stageOf(slot).scene,
            Rect::between(first.x, first.y, std::max(first.x, last.x) + 1, std::max(first.y, last.y) + 1)};
        if (outcome_.treads.empty() || outcome_.treads.back() != now)
            outcome_.treads.push_back(now);
    }

    void checkForMishap(Slot slot) {
        const std::optional<Finding::Kind> kind =
            brief_.safe || hasConfirmed_ ? std::nullopt : suspectMishap(state_, slot);
        if (!kind)
            return;
        const CastingId player = state_.cast.identities[slot].casting;
        const Digest identity = digestOf(*kind, digestOfCasting(player), state_.stageOf(slot).scene.value);
        if (brief_.sighted.contains(identity))
            return;
        hasConfirmed_ = true;
        if (confirmMishap(brief_.knowledge, world_, state_.cast.idOf(slot), *kind))
            sight({.kind = *kind, .identity = identity, .player = player});
    }

    const Brief& brief_;
    const Errand& errand_;
    World& world_;
    WorldState& state_;
    Observer& observer_;
    Nearness& nearness_;
    Random random_;
    Manner manner_;
    Improviser improviser_;
    HappeningsFinder finder_;

    Outcome outcome_;
    std::shared_ptr<Segment> segment_;
    int met_;
    int start_;
    int lastNews_;
    int lastInput_;
    int lastLook_ = -1;
    int patience_ = leastPatience;
    Glimpse look_;
    bool isDone_ = false;
    bool hasConfirmed_ = false;
    std::size_t details_ = 0;
    std::size_t keptBytes_ = 0;
    std::unordered_set<Digest> seen_;
    std::unordered_map<Digest, double> nearest_;

    std::vector<InputEvent> input_;
    std::vector<Happening> happenings_;
    std::vector<Merit> merits_;
    std::vector<Gap> gaps_;
};

Outcome Attempter::attempt(const Brief& brief, const Errand& errand) {
    goBackTo(*errand.from, brief.knowledge.survey.game, world_);
    return Run(*this, brief, errand).play();
}

} // namespace footlight
