#pragma once

#include "editor/ui/window/panels.h"
#include "editor/ui/window/workspace.h"

#include <QMainWindow>

namespace footlight {

class StatusBar;
class WorkspaceTabs;

/// The window of one open game: menus, tool bar, tabs and panels. Each layer fills it with one function, such as
/// `void installStage(Workbench&)`, and a test may show one that has only its own layer.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    explicit Workbench(Studio& studio, QWidget* parent = nullptr);
    ~Workbench() override;

    Studio& studio() const { return studio_; }

    void addWorkspaceType(WorkspaceType type);
    /// Takes the widget.
    QDockWidget* addPanel(const PanelSpec& spec, QWidget* content);
    enum class Side { Left, Centre, Right };
    /// `labelled` shows the text beside the icon.
    void addToToolBar(Side side, QAction* action, bool labelled = false);

    /// The views that can show a kind of item, the usual one first.
    std::vector<const WorkspaceType*> typesFor(FileKind kind) const;
    /// Null if no tab is open.
    Workspace* currentWorkspace() const;
    WorkspaceTabs& tabs() const { return *tabs_; }
    Panels& panels() const { return *panels_; }
    /// Null if there is none of this id.
    QDockWidget* panel(PanelId id) const { return panels_->find(id); }
    /// Opens it if it is closed, and brings it to the front of its slot.
    void showPanel(PanelId id) const { panels_->show(id); }

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addEditActions();
    void addTabActions();
    void suitPanels();

    Studio& studio_;
    WorkspaceTabs* tabs_;
    StatusBar* status_;
    std::unique_ptr<Panels> panels_;
    std::array<QToolBar*, 3> sides_{};
};

} // namespace footlight
