#pragma once

#include "editor/project/browser_folders.h"

class QLineEdit;
class QMenu;

namespace footlight {

class Studio;

/// The panel that lists everything in the game, and opens, makes, renames and deletes it.
class Browser : public QWidget {
    Q_OBJECT

public:
    explicit Browser(Workbench& workbench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Entry = BrowserTree::Entry;

    void addActions();
    void showAddMenu(const QPoint& where);
    void showContextMenu(const QPoint& point);
    void addViews(QMenu* menu, const ItemRef& item);
    void addMendingActions(QMenu* menu, const Entry& entry);
    void highlightCurrentTab();

    void activate(const Entry& entry);
    void add(const ItemRef& proposal);
    void rename(const Entry& entry, const QString& name);
    void duplicateSelected();
    void removeSelected();
    void findUsesOfCurrent();
    void relinkToAnother(const ItemRef& missing);
    void locateFile(const ItemRef& item);

    Workbench& workbench_;
    Studio& studio_;
    QLineEdit* search_;
    BrowserTree* tree_;
    BrowserFolders folders_;
    QList<QAction*> makers_;
    QAction* rename_ = nullptr;
    QAction* duplicate_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* newFolder_ = nullptr;
    QAction* moveToFolder_ = nullptr;
    QAction* findUses_ = nullptr;
};

} // namespace footlight
