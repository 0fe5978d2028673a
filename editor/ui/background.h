#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace footlight {

/// How work on another thread and its owner hear of each other.
class Progress {
public:
    bool cancelled() const { return cancelled_; }
    void cancel() { cancelled_ = true; }
    /// From 0 to 1. Until it is set, the bar only shows that work goes on.
    void setFraction(double fraction) { fraction_ = fraction; }
    double fraction() const { return fraction_; }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = -1;
};

/// Runs `work` on another thread, and returns when it has ended. After 200 ms a dialog shows its progress, with
/// Cancel. The user can change nothing meanwhile. Gives false if it was cancelled.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work);

/// Work that the user does not wait for. Starting anew, or destroying this, cancels what runs and drops its result.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override { cancel(); }

    /// `work(Progress&)` runs on another thread and must own all it uses. `done` gets its result on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, Progress&>>>();
        launch([result, work = std::move(work)](Progress& progress) mutable { result->emplace(work(progress)); },
               [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }
    void cancel();
    bool running() const { return progress_ != nullptr; }

private:
    void launch(std::function<void(Progress&)> work, std::function<void()> done);

    std::shared_ptr<Progress> progress_;
};

} // namespace footlight
