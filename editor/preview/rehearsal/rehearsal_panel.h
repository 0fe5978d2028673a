#pragma once

#include "editor/preview/rehearsal/rehearser.h"

#include <QWidget>
#include <set>

class QCheckBox;
class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight {

class EmptyState;
class GoalButton;
class Preview;

/// Starts and stops rehearsals, and lists what they find. While it is in view, the stage and the diagram show that too.
class RehearsalPanel : public QWidget {
    Q_OBJECT

public:
    explicit RehearsalPanel(Preview& preview, QWidget* parent = nullptr);

    /// Or stops the one that is running.
    void rehearse();
    const Rehearser& rehearser() const { return rehearser_; }

signals:
    /// Whatever is half typed should be handed over now.
    void aboutToStart();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// A game seldom uses all that a behaviour can do, so what it leaves out is listed apart.
    enum class Group { Own, InBehaviours };

    void showReport();
    void showSummary();
    void listFindings();
    void listNotReached();
    void listGroup(Group group);
    void markViews();
    void offerActions();
    const Finding* currentFinding() const;
    const NotReached* currentNotReached() const;
    void openCurrent();
    void findWayToCurrent();

    Preview& preview_;
    Rehearser rehearser_;
    QToolButton* start_;
    GoalButton* goal_;
    QCheckBox* fromPreview_;
    QProgressBar* progress_;
    QLabel* summary_;
    QTreeWidget* tree_;
    EmptyState* empty_;
    QAction* keep_ = nullptr;
    QAction* findWay_ = nullptr;
    std::size_t listedFindings_ = 0;
    std::vector<NotReached> listedNotReached_;
    std::set<Group> openGroups_{Group::Own};
    bool isOutdated_ = false;
};

} // namespace footlight
