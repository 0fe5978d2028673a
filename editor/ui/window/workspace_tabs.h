#pragma once

#include "editor/ui/window/workspace.h"

#include <QPointer>
#include <QTabWidget>
#include <deque>

namespace footlight {

class EmptyState;
struct Change;

/// The open workspaces. It answers Navigation's requests to show things, and follows renames and deletions.
class WorkspaceTabs : public QTabWidget {
    Q_OBJECT

public:
    struct Tab {
        ItemRef item;
        ViewId view;
    };

    WorkspaceTabs(Studio& studio, QWidget* parent);

    void addType(WorkspaceType type) { types_.push_back(std::move(type)); }
    /// The usual one first.
    std::vector<const WorkspaceType*> typesFor(FileKind kind) const;

    /// Null if the item is gone, or nothing shows it in a tab.
    Workspace* open(const ItemRef& item, ViewId view = ViewId::Usual);
    void closeTab(int index);
    /// Hands whatever is half typed, in a workspace or a panel, to the document.
    void flush();

    Workspace* workspace(int index) const;
    /// Null if there is no such tab.
    const WorkspaceType* typeAt(int index) const;
    std::vector<Tab> openTabs() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const WorkspaceType* findType(FileKind kind, ViewId view) const;
    Workspace* insert(int index, const ItemRef& item, const WorkspaceType& type);
    void retire(Workspace* old);
    void goTo(const Place& place, ViewId view);
    void revealUndone(const Place& place);
    void follow(const Change& change);
    void followPicking();
    void enterCurrentTab();
    void updateTitles();
    void updatePictures();

    Studio& studio_;
    std::deque<WorkspaceType> types_;
    EmptyState* empty_;
    QPointer<Workspace> last_;
    QPointer<Workspace> pickingFor_;
    bool changedPictureInView_ = false; ///< By the last change.
};

} // namespace footlight
