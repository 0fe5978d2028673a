#include "editor/app/commands.h"
#include "editor/app/junit.h"
#include "editor/document/json_layout.h"
#include "editor/preview/run/take_files.h"
#include "engine/base/files.h"
#include "engine/project/package.h"
#include "engine/rehearsal/rehearsal.h"
#include "player/headless/loading.h"

#include <iostream>

namespace footlight {
namespace {

constexpr std::array findingKeys{"way", "fault", "lost", "stuck", "dead_end"};
constexpr std::array notReachedKeys{"scene", "state", "cue", "line", "pick_up"};

Result<RehearsalOptions> optionsOf(const RehearseArguments& arguments, const Game& game) {
    RehearsalOptions options{.isThorough = arguments.isThorough,
                             .shortens = arguments.json || !arguments.output.empty(),
                             .knownWays = knownWaysOf(game),
                             .seed = arguments.seed,
                             .ticks = arguments.ticks,
                             .cores = arguments.cores};
    options.seconds = arguments.seconds.value_or(arguments.ticks > 0 ? 0 : options.seconds);
    if (!arguments.until.empty())
        options.goal = ConditionsGoal{{arguments.until}};
    if (arguments.after.empty())
        return options;
    return loadTake(game, arguments.after, fileOnDisk(toPath(arguments.after))).map([&](Take start) {
        options.start = std::move(start);
        options.start.expect.clear();
        options.knownWays.clear();
        return options;
    });
}

Json entryOf(const char* kind, const Diagnostic& what) {
    Json entry = Json::object().set("kind", Json::ofText(kind));
    const Json problem = problemToJson(what);
    for (const char* key : {"file", "line", "column", "message"})
        entry.set(key, problem[key]);
    return entry;
}

void printJson(const RehearsalReport& report) {
    Json findings = Json::list();
    for (const Finding& finding : report.findings) {
        findings.items.push_back(entryOf(findingKeys.at(static_cast<std::size_t>(finding.kind)), finding.what)
                                     .set("take", toJsonWithExpectations(finding.take)));
    }
    Json notReached = Json::list();
    for (const NotReached& entry : report.notReached)
        notReached.items.push_back(entryOf(notReachedKeys.at(static_cast<std::size_t>(entry.kind)), entry.what));
    std::cout << toJsonText(Json::object()
                                .set("ticks", Json::ofNumber(static_cast<double>(report.ticks)))
                                .set("findings", std::move(findings))
                                .set("not_reached", std::move(notReached)))
              << '\n';
}

void printLines(const RehearsalReport& report, const RehearseArguments& arguments) {
    for (const Finding& finding : report.findings)
        std::cout << "found in tick " << finding.take.ticks << ": " << toText(finding.what) << '\n';
    // A search that stops at its goal has passed much by, which says nothing of the game.
    const bool hasWay = report.find(Finding::Kind::Way) != nullptr;
    if (!hasWay || arguments.isThorough) {
        for (const NotReached& entry : report.notReached)
            std::cout << "not reached: " << toText(entry.what) << '\n';
    }
    if (!hasWay && !arguments.until.empty())
        std::cout << "not reached: the goal\n";
    std::cout << "played " << report.ticks << " ticks" << (report.findings.empty() ? ", and found nothing\n" : "\n");
}

std::vector<TestCase> casesOf(const RehearsalReport& report, const RehearseArguments& arguments) {
    std::vector<TestCase> cases{{"faults", {}}, {"steered players", {}}};
    Diagnostics deadEnds;
    for (const auto& [kind, what, take] : report.findings) {
        if (kind != Finding::Kind::Way)
            (kind == Finding::Kind::DeadEnd ? deadEnds : cases[kind == Finding::Kind::Fault ? 0 : 1].failures)
                .push_back(what);
    }
    if (arguments.until.empty())
        return cases;
    cases.push_back({"a way to " + arguments.until, {}});
    if (!report.find(Finding::Kind::Way))
        cases.back().failures.push_back({"the goal was not reached"_msg});
    else if (arguments.isThorough)
        cases.push_back({"dead ends", std::move(deadEnds)});
    return cases;
}

} // namespace

int runRehearseCommand(const RehearseArguments& arguments) {
    const auto game = loadPlayable(openGameFiles(toPath(arguments.game)), {.takes = true});
    if (!game)
        return refuse(game.error());
    const Result<RehearsalReport> report = optionsOf(arguments, **game).and_then([&](const RehearsalOptions& options) {
        return rehearse(*game, options);
    });
    if (!report)
        return refuse({report.error()});
    arguments.json ? printJson(*report) : printLines(*report, arguments);

    const Finding* way = report->find(Finding::Kind::Way);
    Result<> written = writeJunit(arguments.junit, (*game)->title, casesOf(*report, arguments));
    if (written && !arguments.output.empty() && !report->findings.empty()) {
        const Take& take = (way ? *way : report->findings.front()).take;
        written = writeFile(toPath(arguments.output), asBytes(JsonLayout().writeFile(toJsonWithExpectations(take))));
    }
    if (!written)
        return refuse({written.error()});
    const bool hasTrouble = std::ssize(report->findings) > (way ? 1 : 0);
    if (arguments.until.empty())
        return hasTrouble ? inputAtFault : 0;
    return !way || (hasTrouble && arguments.isThorough) ? inputAtFault : 0;
}

} // namespace footlight
