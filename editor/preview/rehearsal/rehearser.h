#pragma once

#include "editor/ui/background.h"
#include "engine/rehearsal/rehearsal.h"

#include <QTimer>

namespace footlight {

/// Runs one rehearsal at a time on the cores that the window does not need, and remembers the ways that it has found.
class Rehearser : public QObject {
    Q_OBJECT

public:
    explicit Rehearser(QObject* parent = nullptr);
    ~Rehearser() override { stop(); }

    /// Drops any that is running.
    void start(SharedGame game, Goal goal, Take from);
    /// It ends in a moment, with what it has found so far.
    void stop() { stop_.request_stop(); }
    bool isRunning() const { return job_.running(); }

    /// The game that the report is about; null before the first start.
    const SharedGame& game() const { return game_; }
    bool hasGoal() const { return hasGoal_; }
    const RehearsalReport& report() const { return report_; }

signals:
    void reported();
    void refused(const footlight::Diagnostic& why);

private:
    struct Mailbox;

    void takeMail();
    void adopt(RehearsalReport report);

    SharedGame game_;
    bool hasGoal_ = false;
    RehearsalReport report_;
    std::vector<Take> knownWays_; ///< The newest first.
    std::shared_ptr<Mailbox> mailbox_;
    std::stop_source stop_;
    QTimer timer_;
    BackgroundJob job_;
};

/// All cores but one, which is the window's.
int spareCores();

} // namespace footlight
