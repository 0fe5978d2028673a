#include "editor/ui/window/panels.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace footlight {
namespace {

constexpr int drawerHeight = 110;

bool isLarge(QSize window) {
    return window.width() >= 1800 && window.height() >= 1000;
}

QSize usualSize(PanelSlot slot, QSize window) {
    constexpr int barsHeight = 66;
    constexpr QSize usualScreenTwice(644, 508);
    const int leftWidth = isLarge(window) ? 240 : 196;
    const int height = window.height() - barsHeight;
    switch (slot) {
    case PanelSlot::Left: return {leftWidth, height - height / 3};
    case PanelSlot::LeftBottom: return {leftWidth, height / 3};
    case PanelSlot::Visitor: return isLarge(window) ? usualScreenTwice : QSize(leftWidth, height / 3);
    case PanelSlot::RightBottom: return {isLarge(window) ? 400 : 324, height};
    case PanelSlot::Bottom: break;
    }
    return {window.width(), drawerHeight};
}

Qt::DockWidgetArea areaOf(PanelSlot slot) {
    return slot == PanelSlot::Bottom        ? Qt::BottomDockWidgetArea
           : slot == PanelSlot::RightBottom ? Qt::RightDockWidgetArea
                                            : Qt::LeftDockWidgetArea;
}

/// It would have nothing to show yet.
bool startsClosed(PanelSlot slot) {
    return slot == PanelSlot::Bottom || slot == PanelSlot::Visitor;
}

/// What `QMainWindow::resizeDocks` means by a panel's height.
int heightWithTabs(const QMainWindow& window, const QDockWidget* panel) {
    for (const QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->isVisible() && tabs->geometry().bottomLeft() + QPoint(0, 1) == panel->pos())
            return panel->height() + tabs->height();
    }
    return panel->height();
}

/// A stored layout is dropped if it has other panels, or is from before the slots were as they are.
int versionOfLayout(std::size_t panels) {
    constexpr int versionOfSlots = 1;
    return 100 * versionOfSlots + static_cast<int>(panels);
}

QWidget* makeNothing() {
    auto* nothing = new QWidget;
    (new QHBoxLayout(nothing))->setContentsMargins({});
    return nothing;
}

} // namespace

bool isInView(const QDockWidget* panel) {
    // Qt keeps a panel that is behind a tab visible, and moves it out of the window.
    return panel->isVisible() && (panel->isFloating() || panel->geometry().right() >= 0);
}

Panels::~Panels() {
    for (const Panel& panel : panels_)
        panel.dock->disconnect(this);
    for (const Panel& panel : std::exchange(panels_, {}))
        delete panel.dock;
}

QDockWidget* Panels::add(const PanelSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &window_);
    dock->setObjectName(keyOf(spec.id));
    dock->setWidget(content);
    if (spec.slot == PanelSlot::Bottom)
        dock->setFeatures(QDockWidget::DockWidgetClosable);
    if (startsClosed(spec.slot))
        dock->hide();
    panels_.push_back({spec, dock});
    const auto suitOnceArranged = [this] {
        if (arranged_)
            suitTitleBars();
    };
    connect(dock, &QDockWidget::visibilityChanged, this, suitOnceArranged);
    connect(dock, &QDockWidget::dockLocationChanged, this, suitOnceArranged);
    if (spec.slot == PanelSlot::Visitor) {
        connect(dock, &QDockWidget::visibilityChanged, this, [this, dock] {
            if (arranged_ && (dock->isHidden() || dock->isFloating()))
                takeBackVisitorsRoom();
            else if (arranged_ && widthBeforeVisit_ > 0)
                hasVisitor_ = true;
        });
    }
    if (arranged_)
        reset();
    return dock;
}

std::vector<PanelId> Panels::ids() const {
    std::vector<PanelId> all;
    std::ranges::transform(panels_, std::back_inserter(all), [](const Panel& panel) { return panel.spec.id; });
    return all;
}

QDockWidget* Panels::find(PanelId id) const {
    const auto found = std::ranges::find_if(panels_, [&](const Panel& panel) { return panel.spec.id == id; });
    return found == panels_.end() ? nullptr : found->dock;
}

void Panels::show(PanelId id) {
    arrangeOnce();
    const auto wanted = std::ranges::find(panels_, find(id), &Panel::dock);
    if (wanted == panels_.end())
        return;
    const bool opensDrawer = wanted->spec.slot == PanelSlot::Bottom && wanted->dock->isHidden();
    int height = drawerHeight;
    for (const Panel& other : panels_) {
        if (opensDrawer && other.spec.slot == PanelSlot::Bottom && !other.dock->isHidden()) {
            height = other.dock->height();
            other.dock->hide();
        }
    }
    if (wanted->spec.slot == PanelSlot::Visitor && wanted->dock->isHidden() && !wanted->dock->isFloating())
        welcome(*wanted);
    wanted->isAside = false;
    wanted->dock->show();
    wanted->dock->raise();
    if (opensDrawer)
        window_.resizeDocks({wanted->dock}, {height}, Qt::Vertical);
}

bool Panels::isAsUsual() const {
    return !hasVisitor_ && std::ranges::none_of(panels_, &Panel::isAside);
}

void Panels::welcome(const Panel& visitor) {
    if (isAsUsual())
        measureHeights();
    const QDockWidget* first = panels_.front().dock;
    const bool isMeasured = window_.isVisible() && isInView(first) && !first->isFloating();
    widthBeforeVisit_ = isMeasured ? first->width() : usualSize(PanelSlot::Left, window_.size()).width();
    hasVisitor_ = true;
    visitor.dock->show();
    const QSize size = usualSize(PanelSlot::Visitor, window_.size());
    window_.resizeDocks({visitor.dock}, {std::max(size.width(), widthBeforeVisit_)}, Qt::Horizontal);
    window_.resizeDocks({visitor.dock}, {size.height()}, Qt::Vertical);
    // Qt leaves the old separator painted on the panels that have grown over it.
    QMetaObject::invokeMethod(&window_, qOverload<>(&QWidget::update), Qt::QueuedConnection);
}

void Panels::takeBackVisitorsRoom() {
    if (!std::exchange(hasVisitor_, false))
        return;
    window_.layout()->invalidate();
    if (isAsUsual())
        restoreHeights();
    QList<QDockWidget*> column;
    for (const Panel& panel : panels_) {
        if (!panel.dock->isHidden() && !panel.dock->isFloating() &&
            window_.dockWidgetArea(panel.dock) == Qt::LeftDockWidgetArea)
            column.append(panel.dock);
    }
    window_.resizeDocks(column, QList<int>(column.size(), widthBeforeVisit_), Qt::Horizontal);
}

void Panels::setAside(bool aside) {
    arrangeOnce();
    const bool wasAsUsual = isAsUsual();
    if (wasAsUsual)
        measureHeights();
    // From the last, so that the first of a slot ends up in front.
    for (Panel& panel : std::views::reverse(panels_)) {
        const bool goes = aside && panel.spec.aboutScene && !panel.dock->isFloating();
        if (goes != panel.isAside && (panel.isAside || !panel.dock->isHidden())) {
            panel.isAside = goes;
            panel.dock->setVisible(!goes);
            panel.dock->raise();
        }
    }
    for (const Panel& panel : panels_) {
        if (panel.spec.slot == PanelSlot::Visitor && !panel.dock->isHidden() && !panel.dock->isFloating())
            panel.dock->raise();
    }
    // Those that stayed have grown into the room of the others.
    if (isAsUsual() && !wasAsUsual)
        restoreHeights();
}

void Panels::measureHeights() {
    if (window_.isVisible())
        window_.layout()->activate();
    for (Panel& panel : panels_) {
        // Until the window is shown, there is nothing to measure.
        panel.height = !window_.isVisible()   ? usualSize(panel.spec.slot, window_.size()).height()
                       : isInView(panel.dock) ? heightWithTabs(window_, panel.dock)
                                              : 0;
    }
}

void Panels::restoreHeights() {
    // Each gets the share of its column that it had, since the drawer or the window may have changed.
    struct Column {
        int before = 0;
        int now = 0;
    };
    window_.layout()->activate();
    std::map<Qt::DockWidgetArea, Column> columns;
    std::vector<const Panel*> measured;
    for (const Panel& panel : panels_) {
        if (panel.height == 0 || startsClosed(panel.spec.slot) || panel.dock->isHidden() || panel.dock->isFloating())
            continue;
        measured.push_back(&panel);
        Column& column = columns[window_.dockWidgetArea(panel.dock)];
        column.before += panel.height;
        column.now += heightWithTabs(window_, panel.dock);
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const Panel* panel : measured) {
        const Column& column = columns[window_.dockWidgetArea(panel->dock)];
        docks.append(panel->dock);
        heights.append(std::max(1, qRound(1.0 * panel->height * column.now / column.before)));
    }
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

void Panels::reset() {
    std::vector<PanelId> visitors;
    for (const Panel& panel : panels_) {
        if (panel.spec.slot == PanelSlot::Visitor && !panel.dock->isHidden())
            visitors.push_back(panel.spec.id);
    }
    hasVisitor_ = false;
    if (std::exchange(arranged_, false)) {
        for (const Panel& panel : panels_)
            window_.removeDockWidget(panel.dock);
    }
    std::ranges::stable_sort(panels_, {}, [](const Panel& panel) { return panel.spec.slot; });
    for (const Panel& panel : panels_)
        place(panel);
    arranged_ = true;
    suitTitleBars();
    giveUsualSizes();
    for (const PanelId visitor : visitors)
        show(visitor);
}

void Panels::arrangeOnce() {
    if (!arranged_)
        reset();
}

void Panels::place(const Panel& panel) {
    const PanelSlot slot = panel.spec.slot;
    const auto first = std::ranges::find_if(panels_, [slot](const Panel& other) {
        return other.spec.slot == slot || (slot == PanelSlot::Visitor && other.spec.slot == PanelSlot::LeftBottom);
    });
    panel.dock->setFloating(false);
    window_.addDockWidget(areaOf(slot), panel.dock);
    if (first->dock != panel.dock && slot != PanelSlot::Bottom)
        window_.tabifyDockWidget(first->dock, panel.dock);
    panel.dock->setVisible(!startsClosed(slot) && !panel.isAside);
    first->dock->raise();
}

void Panels::giveUsualSizes() {
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Panel& panel : panels_) {
        if (!startsClosed(panel.spec.slot)) {
            const QSize size = usualSize(panel.spec.slot, window_.size());
            docks.append(panel.dock);
            widths.append(size.width());
            heights.append(size.height());
        }
    }
    window_.resizeDocks(docks, widths, Qt::Horizontal);
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

QByteArray Panels::state() {
    for (const Panel& panel : panels_) {
        if (panel.spec.slot == PanelSlot::Visitor)
            panel.dock->hide();
    }
    setAside(false);
    window_.layout()->activate();
    return window_.saveState(versionOfLayout(panels_.size()));
}

void Panels::restore(const QByteArray& state) {
    arrangeOnce();
    window_.restoreState(state, versionOfLayout(panels_.size()));
    // From the last, so that the first of a slot ends up in front.
    for (const Panel& panel : std::views::reverse(panels_)) {
        if (startsClosed(panel.spec.slot))
            panel.dock->hide();
        else if (!panel.dock->isHidden())
            panel.dock->raise();
    }
    suitTitleBars();
}

void Panels::suitTitleBars() {
    // A panel that has a tab, or a button in the status bar, needs no title as well.
    for (const Panel& panel : panels_) {
        const bool hasTab =
            std::ranges::any_of(window_.tabifiedDockWidgets(panel.dock), std::not_fn(&QWidget::isHidden));
        const bool bare = panel.spec.slot == PanelSlot::Bottom || (hasTab && !panel.dock->isFloating());
        if (QWidget* old = panel.dock->titleBarWidget(); bare != (old != nullptr)) {
            panel.dock->setTitleBarWidget(bare ? makeNothing() : nullptr);
            if (old)
                old->deleteLater();
        }
    }
}

} // namespace footlight
