#include "editor/preview/rehearsal/rehearser.h"

#include <QThread>
#include <mutex>

namespace footlight {
namespace {

constexpr double longestSeconds = 60;
constexpr std::size_t mostKnownWays = 16;

} // namespace

struct Rehearser::Mailbox {
    std::mutex mutex;
    std::optional<RehearsalReport> latest;
};

int spareCores() {
    return std::max(1, QThread::idealThreadCount() - 1);
}

Rehearser::Rehearser(QObject* parent) : QObject(parent) {
    timer_.setInterval(100);
    timer_.callOnTimeout(this, &Rehearser::takeMail);
}

void Rehearser::start(SharedGame game, Goal goal, Take from) {
    stop();
    stop_ = {};
    game_ = std::move(game);
    hasGoal_ = !std::holds_alternative<std::monostate>(goal);
    report_ = {};
    mailbox_ = std::make_shared<Mailbox>();
    RehearsalOptions options{.goal = std::move(goal),
                             .isThorough = true,
                             .start = std::move(from),
                             .knownWays = knownWays_,
                             .seconds = longestSeconds,
                             .cores = spareCores(),
                             .stop = stop_.get_token(),
                             .progress = [mailbox = mailbox_](const RehearsalReport& report) {
                                 const std::scoped_lock lock(mailbox->mutex);
                                 mailbox->latest = report;
                             }};
    job_.start(
        [game = game_, options = std::move(options)](Progress&) mutable {
            std::ranges::move(knownWaysOf(*game), std::back_inserter(options.knownWays));
            return rehearse(game, options);
        },
        [this](Result<RehearsalReport> report) {
            timer_.stop();
            adopt(report.value_or(RehearsalReport()));
            if (!report)
                emit refused(report.error());
        });
    timer_.start();
    emit reported();
}

void Rehearser::takeMail() {
    std::unique_lock lock(mailbox_->mutex);
    std::optional<RehearsalReport> latest = std::exchange(mailbox_->latest, {});
    lock.unlock();
    if (latest)
        adopt(std::move(*latest));
}

void Rehearser::adopt(RehearsalReport report) {
    for (const Finding& finding :
         std::span(report.findings).subspan(std::min(report.findings.size(), report_.findings.size())))
        knownWays_.insert(knownWays_.begin(), finding.take);
    knownWays_.resize(std::min(knownWays_.size(), mostKnownWays));
    report_ = std::move(report);
    emit reported();
}

} // namespace footlight
