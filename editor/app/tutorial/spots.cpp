#include "editor/app/tutorial/spots.h"

#include "editor/app/tutorial/facts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace footlight::tutorial {
namespace {

template <typename Widget>
Target firstVisible(const QWidget& within, const std::function<bool(const Widget&)>& fits) {
    for (Widget* widget : within.findChildren<Widget*>()) {
        if (widget->isVisible() && widget->window() == within.window() && fits(*widget))
            return {widget, widget->rect()};
    }
    return {};
}

bool isCalled(const QWidget& widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    const QMenu* menu = tool && tool->defaultAction() ? QMenu::menuInAction(tool->defaultAction()) : nullptr;
    return widget.objectName() == name || widget.accessibleName() == name || (button && button->text() == name) ||
           (menu && menu->objectName() == name);
}

Target rowInCast(const Workbench& workbench, const QString& name) {
    const auto* list = workbench.panel(PanelId::Cast)->findChild<QAbstractItemView*>();
    if (!list || !list->isVisible())
        return {};
    const QModelIndexList rows = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, name, 1,
                                                      Qt::MatchExactly | Qt::MatchRecursive);
    const QRect row = rows.empty() ? QRect() : list->visualRect(rows.first()) & list->viewport()->rect();
    return {list->viewport(), row.isEmpty() ? list->viewport()->rect() : row};
}

} // namespace

Spot command(const QString& id) {
    return [id](const Workbench& workbench) {
        const QAction* action = workbench.studio().actions().find(id);
        return firstVisible<QToolButton>(workbench, [action](const QToolButton& button) {
            return action && action->isEnabled() && button.defaultAction() == action;
        });
    };
}

Spot control(const QString& name) {
    return [name](const Workbench& workbench) {
        return firstVisible<QWidget>(workbench, [&](const QWidget& widget) { return isCalled(widget, name); });
    };
}

Spot widgetOf(const char* type, const char* parentType) {
    return [type, parentType](const Workbench& workbench) {
        return firstVisible<QWidget>(workbench, [&](const QWidget& widget) {
            return widget.inherits(type) && widget.parentWidget()->inherits(parentType);
        });
    };
}

Spot stage() {
    return [](const Workbench& workbench) -> Target {
        if (const Target canvas = widgetOf("footlight::StageCanvas")(workbench))
            return canvas;
        const WorkspaceTabs& tabs = workbench.tabs();
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.typeAt(index)->id == ViewId::Stage)
                return {tabs.tabBar(), tabs.tabBar()->tabRect(index)};
        }
        return {};
    };
}

Spot ofPlayer(const std::string& player, Spot spot) {
    return [player, spot = std::move(spot)](const Workbench& workbench) -> Target {
        const Facts facts(workbench.studio());
        const std::vector<std::size_t> indices = facts.indicesOf(player);
        if (indices.empty())
            return command("stage.add_player")(workbench);
        const auto objectAt = [](std::size_t index) { return SceneObject{SceneObject::Kind::Player, index}; };
        if (const Selection& selected = workbench.studio().selection().objects();
            selected.size() == 1 && std::ranges::count(indices, selected.front(), objectAt) > 0)
            return spot(workbench);
        return rowInCast(workbench, toQt(SceneView(facts.scene()).players()[indices.front()].name()));
    };
}

Spot firstOf(std::vector<Spot> spots) {
    return [spots = std::move(spots)](const Workbench& workbench) {
        for (const Spot& spot : spots) {
            if (const Target target = spot(workbench))
                return target;
        }
        return Target();
    };
}

} // namespace footlight::tutorial
