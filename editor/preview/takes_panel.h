#pragma once

#include "editor/ui/background.h"
#include "engine/sim/replay.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight {

class EmptyState;
class Preview;

/// Runs the game's takes, again after each edit while it is in view, and opens one at the tick where it fails.
class TakesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TakesPanel(Preview& preview, QWidget* parent = nullptr);

    void runAll();
    bool isBusy() const { return job_.running() || delay_.isActive(); }
    /// Call it once the preview's actions exist.
    void fillToolBar(QAction* run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Outcome {
        std::vector<TakeFailure> failures{};
        int expectations = 0;
    };

    void runWhenChecked();
    void runFrom(int row, const SharedGame& game);
    void showOutcome(QTreeWidgetItem& item, const Outcome& outcome);
    void open(const QTreeWidgetItem& item);
    void offerMending();

    Preview& preview_;
    QToolBar* bar_;
    QAction* mend_ = nullptr;
    QLabel* summary_;
    QTreeWidget* tree_;
    EmptyState* empty_;
    int failed_ = 0;
    bool stale_ = true;
    QTimer delay_;
    BackgroundJob job_;
};

} // namespace footlight
