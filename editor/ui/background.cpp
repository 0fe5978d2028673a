#include "editor/ui/background.h"

#include "editor/ui/waiting.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <future>

namespace footlight {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work) {
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> ended = std::async(std::launch::async, [&] { work(progress); });
    if (ended.wait_for(30ms) != std::future_status::ready)
        waitWithProgress(parent, label, progress, [&] { return ended.wait_for(0ms) == std::future_status::ready; });
    ended.get();
    return !progress.cancelled();
}

void BackgroundJob::cancel() {
    if (progress_)
        std::exchange(progress_, nullptr)->cancel();
}

void BackgroundJob::launch(std::function<void(Progress&)> work, std::function<void()> done) {
    cancel();
    progress_ = std::make_shared<Progress>();
    auto promise = std::make_shared<QPromise<void>>();
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, mine = progress_, done = std::move(done)] {
        watcher->deleteLater();
        if (mine == progress_) {
            progress_ = nullptr;
            done();
        }
    });
    promise->start();
    watcher->setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, progress = progress_, work = std::move(work)] {
        if (!progress->cancelled())
            work(*progress);
        promise->finish();
    });
}

} // namespace footlight
