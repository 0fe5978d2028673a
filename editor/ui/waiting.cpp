#include "editor/ui/waiting.h"

#include "editor/document/document.h"
#include "editor/document/long_work.h"
#include "editor/ui/background.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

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

void waitWithProgress(QWidget* parent, const QString& label, Progress& progress, const std::function<bool()>& isOver) {
    const QDeadlineTimer moment(170ms);
    QEventLoop quiet;
    QTimer glance;
    glance.callOnTimeout([&] {
        if (isOver() || moment.hasExpired())
            quiet.quit();
    });
    glance.start(5ms);
    quiet.exec(QEventLoop::ExcludeUserInputEvents);
    glance.stop();
    if (isOver())
        return;
    ProgressDialog dialog(parent, label, progress);
    QTimer poll;
    poll.callOnTimeout([&] {
        dialog.showProgress();
        if (isOver())
            dialog.accept();
    });
    poll.start(30ms);
    dialog.exec();
}

void showProgressOf(Document& document) {
    LongWork::of(document).setRunner([](const QString& label, const auto& work) {
        runWithProgress(QApplication::activeWindow(), label, [&](Progress& progress) {
            work([&](double done) {
                progress.setFraction(done);
                return !progress.cancelled();
            });
        });
    });
}

bool awaitCheck(const Document& document) {
    if (workOfCompiling(document.lastCheck().references.size()) == LongWork::Amount::Little || document.checkSoon())
        return true;
    Progress progress;
    const QObject listener;
    QObject::connect(&document, &Document::changed, &listener, [&] { progress.cancel(); });
    waitWithProgress(QApplication::activeWindow(), QCoreApplication::translate("Waiting", "Checking the game…"),
                     progress, [&] { return progress.cancelled() || document.checkSoon(); });
    return !progress.cancelled();
}

} // namespace footlight
