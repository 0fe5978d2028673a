#include "editor/ui/window/reading_order.h"

#include <QWidget>

namespace footlight {
namespace {

/// Parts the widgets at the first gap that runs right across them, and so on within each part.
void sortForReading(std::span<QWidget*> widgets) {
    using Edge = int (QRect::*)() const;
    constexpr std::array<std::pair<Edge, Edge>, 2> axes{{{&QRect::top, &QRect::bottom}, {&QRect::left, &QRect::right}}};
    for (const auto& [start, end] : axes) {
        std::ranges::stable_sort(widgets, {}, [start](const QWidget* widget) { return (widget->geometry().*start)(); });
        int reach = INT_MIN;
        for (std::size_t i = 0; i < widgets.size(); ++i) {
            if (i > 0 && (widgets[i]->geometry().*start)() > reach) {
                sortForReading(widgets.first(i));
                sortForReading(widgets.subspan(i));
                return;
            }
            reach = std::max(reach, (widgets[i]->geometry().*end)());
        }
    }
}

} // namespace

QWidgetList tabStopsIn(QWidget* root, const QWidget* also) {
    // A panel that is behind another's tab is visible to Qt, but lies outside the window.
    const bool holdsPanels = root->inherits("QMainWindow");
    std::vector<QWidget*> parts;
    std::map<const QWidget*, QWidgetList> stopsOfParts;
    for (QWidget* child : root->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow() ||
            (holdsPanels && !root->rect().intersects(child->geometry())))
            continue;
        if (QWidgetList stops = tabStopsIn(child, also); !stops.empty()) {
            parts.push_back(child);
            stopsOfParts[child] = std::move(stops);
        }
    }
    sortForReading(parts);
    // A pane that only scrolls other controls follows the focus by itself.
    const bool onlyScrolls = root->inherits("QScrollArea") && !parts.empty();
    QWidgetList stops;
    if (root == also || ((root->focusPolicy() & Qt::TabFocus) && !root->focusProxy() && !onlyScrolls))
        stops.append(root);
    for (const QWidget* part : parts)
        stops += stopsOfParts[part];
    return stops;
}

} // namespace footlight
