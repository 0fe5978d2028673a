#pragma once

#include "editor/ui/workspace.h"

#include <QMainWindow>

class QDockWidget;

namespace footlight {

class StatusBar;
class WorkspaceTabs;

/// Panels that share a slot are tabs of it.
enum class PanelSlot {
    Left,        ///< The browser.
    RightTop,    ///< The preview, which stays beside any workspace.
    RightMiddle, ///< The cast list.
    RightBottom, ///< The inspector.
    Bottom,      ///< One at a time, opened from the status bar: the timeline, problems, the log.
};

struct PanelSpec {
    QString id{}; ///< Stable: "cast". It also gets the action "view.cast".
    QString title{};
    PanelSlot slot = PanelSlot::Bottom;
    bool aboutScene = false; ///< It steps aside for workspaces that do not want panels.
};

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
    /// Null if there is none of this id.
    QDockWidget* panel(const QString& id) const;
    /// Opens it if it is closed, and brings it to the front of its slot.
    void showPanel(const QString& id);
    /// Puts each panel back in its slot, at its usual size.
    void resetLayout();
    /// For `restoreLayout`, in a later run.
    QByteArray layoutState();
    void restoreLayout(const QByteArray& state);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock;
        bool setAside = false;
        int height = 0; ///< From before any panel was set aside.
    };

    void addEditActions();
    void addTabActions();
    void place(const Panel& panel);
    void sizePanels();
    void suitTitleBars();
    void setScenePanelsAside(bool aside);

    Studio& studio_;
    WorkspaceTabs* tabs_;
    StatusBar* status_;
    std::vector<Panel> panels_;
    std::array<QToolBar*, 3> sides_{};
    bool arranged_ = false;
};

} // namespace footlight
