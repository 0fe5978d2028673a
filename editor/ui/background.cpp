#include "editor/ui/background.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressBar>
#include <QPromise>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>
#include <future>

namespace footlight {
namespace {

using namespace std::chrono_literals;

/// Stays open after Cancel, until the work has noticed.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& label, Progress& progress)
        : QDialog(parent), progress_(progress), bar_(new QProgressBar),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        bar_->setTextVisible(false);
        bar_->setMinimumWidth(320);
        bar_->setAccessibleName(label);
        // It appears by itself, so a space or Enter was meant for something else.
        QPushButton* cancel = buttons_->button(QDialogButtonBox::Cancel);
        cancel->setAutoDefault(false);
        cancel->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(this);
        column->addWidget(text);
        column->addWidget(bar_);
        column->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void showProgress() {
        bar_->setMaximum(progress_.fraction() < 0 ? 0 : 1000);
        bar_->setValue(qRound(progress_.fraction() * 1000));
    }

    void reject() override {
        progress_.cancel();
        buttons_->setEnabled(false);
    }

private:
    Progress& progress_;
    QProgressBar* bar_;
    QDialogButtonBox* buttons_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work) {
    Progress progress;
    std::future<void> ended = std::async(std::launch::async, [&] { work(progress); });
    if (ended.wait_for(200ms) != std::future_status::ready) {
        ProgressDialog dialog(parent, label, progress);
        QTimer poll;
        poll.callOnTimeout([&] {
            dialog.showProgress();
            if (ended.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
        });
        poll.start(30ms);
        dialog.exec();
    }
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
