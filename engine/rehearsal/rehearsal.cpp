#include "engine/rehearsal/rehearsal.h"

#include "engine/cues/compile.h"
#include "engine/rehearsal/searching/findings.h"
#include "engine/rehearsal/searching/vanguard.h"
#include "engine/sim/replay.h"

namespace footlight {
namespace {

constexpr double secondsBetweenReports = 0.25;
/// With nothing new for this long, and for three times as long as it took to find the rest, there is nothing more.
constexpr long long ticksToBeSure = 2'000'000;
/// After a finding that answers the question, it looks this much longer for others.
constexpr long long ticksAfterFinding = 100'000;

class Rehearsal {
public:
    Rehearsal(const SharedGame& game, GoalCheck goal, const RehearsalOptions& options)
        : options_(options), context_(game, std::move(goal), options) {}

    RehearsalReport run() && {
        const SharedMoment first = firstMoment();
        Search search(context_, first);
        if (hasGoal() && first->met == context_.goal.milestones())
            addWay(*first, Shortening::No);
        search.follow(options_.knownWays);
        // A known way is somebody's own, or has been shortened before.
        if (search.way() && !report_.hasReachedGoal)
            addWay(*search.way(), Shortening::No);
        Vanguard vanguard(search, first);
        for (collect(search); !isOver(search); collect(search)) {
            if (!search.way() && vanguard.isDue())
                vanguard.playRound();
            else
                search.playRound();
        }
        if (search.way() && options_.isThorough)
            findDeadEnds(search);
        refresh();
        return std::move(report_);
    }

private:
    bool hasGoal() const { return context_.goal.milestones() > 0; }

    SharedMoment firstMoment() {
        World world = beginObserved(context_.knowledge.survey.game, options_.start);
        // What happens on the way there has been reached too.
        HappeningsFinder finder;
        std::vector<Happening> happenings;
        while (world.tick() < options_.start.ticks && world.status() == World::Status::Playing) {
            finder.addOfTick(world.state(), happenings);
            HappeningsFinder::addLasting(world.state(), happenings);
            for (const Happening& happening : std::exchange(happenings, {}))
                context_.knowledge.happened.insert(happening.what);
            stepWith(world, options_.start.input);
        }
        Take start = options_.start;
        start.ticks = world.tick();
        SharedMoment first = endOf(std::move(start), context_.goal.advance(world, {}, 0));
        context_.worlds.keep({first, world});
        return first;
    }

    bool isOver(const Search& search) const {
        const bool hasWay = report_.hasReachedGoal;
        if (context_.budget.isSpent() || (hasWay && !options_.isThorough))
            return true;
        const long long sinceAnything = std::min(search.ticksSinceNews(), search.ticksSinceDetail());
        if (sinceAnything > ticksToBeSure && sinceAnything > search.ticks() / 4 * 3)
            return true;
        // Half of what is left after the way is for dead ends.
        if (hasWay)
            return context_.budget.share() >= (1 + shareAtGoal_) / 2 || search.ticksSinceNews() > ticksToBeSure / 10;
        return !hasGoal() && !options_.isThorough && !report_.findings.empty() &&
               search.ticks() > ticksAtFinding_ + ticksAfterFinding;
    }

    void collect(const Search& search) {
        if (search.way() && !report_.hasReachedGoal)
            addWay(*search.way(), Shortening::Yes);
        collectSightings();
    }

    void collectSightings() {
        for (const Sighting& sighting : std::exchange(context_.sightings, {}))
            add(findingOf(context_, sighting));
        if (context_.budget.seconds() >= nextReport_)
            tell();
    }

    void addWay(const Moment& end, Shortening shortening) {
        report_.hasReachedGoal = true;
        report_.ticksToGoal = context_.budget.ticks();
        report_.secondsToGoal = context_.budget.seconds();
        shareAtGoal_ = context_.budget.share();
        context_.sighted.insert(identityOfWay);
        tell();
        add(findingOfWay(context_, end, shortening));
    }

    void add(Finding finding) {
        ticksAtFinding_ = context_.budget.ticks();
        report_.findings.push_back(std::move(finding));
        tell();
    }

    void findDeadEnds(const Search& search) {
        for (DeadEndFinder finder(context_, search, report_.ticksToGoal);
             !finder.isDone() && !context_.budget.isSpent();) {
            if (const std::optional<DeadEnd> deadEnd = finder.examineNext())
                add(findingOf(context_, *deadEnd));
            collectSightings();
        }
    }

    void refresh() {
        report_.ticks = context_.budget.ticks();
        report_.share = std::min(1.0, context_.budget.share());
        report_.notReached = listNotReached(context_.knowledge);
        report_.trodden.clear();
        for (const auto& squares : context_.trodden) {
            std::vector<Point>& points = report_.trodden.emplace_back();
            for (const auto& [y, x] : squares)
                points.push_back({x, y});
        }
    }

    void tell() {
        if (options_.progress) {
            refresh();
            options_.progress(report_);
        }
        nextReport_ = context_.budget.seconds() + secondsBetweenReports;
    }

    const RehearsalOptions& options_;
    SearchContext context_;
    RehearsalReport report_;
    long long ticksAtFinding_ = 0;
    double shareAtGoal_ = 0;
    double nextReport_ = 0;
};

} // namespace

const Finding* RehearsalReport::find(Finding::Kind kind) const {
    const auto found = std::ranges::find(findings, kind, &Finding::kind);
    return found == findings.end() ? nullptr : &*found;
}

Result<RehearsalReport> rehearse(const SharedGame& game, const RehearsalOptions& options) {
    return GoalCheck::of(*game, options.goal).map([&](GoalCheck goal) {
        return Rehearsal(game, std::move(goal), options).run();
    });
}

std::vector<Take> knownWaysOf(const Game& game) {
    std::vector<Take> takes;
    for (const Item& item : game.project.items(FileKind::Take)) {
        if (Result<Take> take = readTake(game, *item.source))
            takes.push_back(std::move(*take));
    }
    for (Take& take : takes) {
        std::erase_if(take.input, [](const TimedInput& timed) {
            return timed.event.kind == InputEvent::Kind::Send || timed.event.kind == InputEvent::Kind::Set;
        });
    }
    return takes;
}

RehearsalOptions toMend(const Take& take) {
    RehearsalOptions options{.start = take, .knownWays = {take}};
    options.start.ticks = 0;
    options.start.input.clear();
    ConditionsGoal goal;
    for (const Expectation& expectation : take.expect)
        goal.conditions.push_back(expectation.that);
    options.goal = std::move(goal);
    return options;
}

} // namespace footlight
