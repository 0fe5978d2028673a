#include "editor/ui/window/status_bar.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QPainter>
#include <QStatusBar>
#include <QToolBar>

namespace footlight {
namespace {

using namespace std::chrono_literals;

/// Ends in an ellipsis where a QLabel would be cut off.
class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

StatusBar::StatusBar(QStatusBar* host) : buttons_(makeToolBar(this)), message_(new ElidedLabel), hint_(new QLabel) {
    buttons_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buttons_->setIconSize({14, 14});
    buttons_->layout()->setContentsMargins(0, 0, 0, 0);
    message_->setObjectName("status");
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setTextFormat(Qt::PlainText);
    hint_->setTextFormat(Qt::PlainText);
    setLook(hint_, Look::Dim);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 6, 0);
    row->setSpacing(12);
    row->addWidget(buttons_);
    row->addWidget(message_, 1);
    row->addWidget(hint_);
    host->setSizeGripEnabled(false);
    host->addPermanentWidget(this, 1);
    freshness_.setSingleShot(true);
    expiry_.setSingleShot(true);
    expiry_.callOnTimeout(this, [this] { showMessage({}, false); });
}

void StatusBar::addPanelButton(QDockWidget* panel, QAction* toggle) {
    buttons_->addAction(toggle);
    connect(panel, &QWidget::windowTitleChanged, toggle, &QAction::setIconText);
    connect(panel, &QWidget::windowIconChanged, toggle, &QAction::setIcon);
}

void StatusBar::showMessage(const QString& text, bool isError) {
    message_->setText(text.simplified());
    message_->setToolTip(text.isEmpty() ? text : plainToolTip(text));
    message_->setForegroundRole(isError ? QPalette::BrightText : QPalette::WindowText);
    if (!text.isEmpty())
        expiry_.start(isError ? 12s : 5s);
    freshness_.start(0ms);
}

bool StatusBar::showsError() const {
    return message_->foregroundRole() == QPalette::BrightText;
}

void StatusBar::dropOldError() {
    if (showsError() && !freshness_.isActive())
        showMessage({}, false);
}

void StatusBar::showHintOf(Workspace* workspace) {
    // Advice about one workspace's tool would mislead in another.
    if (!showsError())
        showMessage({}, false);
    dropOldError();
    disconnect(hintConnection_);
    hint_->setText(workspace ? workspace->hint() : QString());
    if (workspace)
        hintConnection_ =
            connect(workspace, &Workspace::hintChanged, this, [this, workspace] { hint_->setText(workspace->hint()); });
}

} // namespace footlight
