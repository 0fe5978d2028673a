#pragma once

#include "editor/ui/studio/window_ids.h"

#include <QObject>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace footlight {

/// Panels that share a slot are tabs of it.
enum class PanelSlot {
    Left,        ///< The browser.
    LeftBottom,  ///< The cast list.
    Visitor,     ///< The preview. It shares the cast list's place, and has room only while it is open.
    RightBottom, ///< The inspector.
    Bottom, ///< The drawer, opened from the status bar, which shows one at a time: the timeline, problems, the log.
};

struct PanelSpec {
    PanelId id{};
    QString title{};
    PanelSlot slot = PanelSlot::Bottom;
    bool aboutScene = false; ///< It steps aside for workspaces that do not want panels.
};

/// Neither closed, nor behind another panel's tab.
bool isInView(const QDockWidget* panel);

/// Where a window's panels stand, how large they are, and which of them are in view.
class Panels : public QObject {
public:
    explicit Panels(QMainWindow& window) : window_(window) {}
    ~Panels() override;

    /// Takes the widget.
    QDockWidget* add(const PanelSpec& spec, QWidget* content);
    std::vector<PanelId> ids() const;
    /// Null if there is none of this id.
    QDockWidget* find(PanelId id) const;
    /// Opens it if it is closed, and brings it to the front of its slot.
    void show(PanelId id);
    /// Hides those that are about the scene, or brings them back at the sizes that they had.
    void setAside(bool aside);

    /// Puts each panel in its slot, at its usual size.
    void reset();
    /// The same, if they have not been laid out yet.
    void arrangeOnce();
    /// For `restore`, in a later run.
    QByteArray state();
    void restore(const QByteArray& state);

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock;
        bool isAside = false;
        int height = 0; ///< From before any panel was set aside, or the visitor came.
    };

    void place(const Panel& panel);
    void giveUsualSizes();
    bool isAsUsual() const;
    void welcome(const Panel& visitor);
    void takeBackVisitorsRoom();
    void measureHeights();
    void restoreHeights();
    void suitTitleBars();

    QMainWindow& window_;
    std::vector<Panel> panels_;
    bool arranged_ = false;
    bool hasVisitor_ = false;  ///< It is open, and not floating.
    int widthBeforeVisit_ = 0; ///< Of the left column.
};

} // namespace footlight
