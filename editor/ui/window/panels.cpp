#include "editor/ui/window/panels.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace footlight {
namespace {

constexpr int drawerHeight = 110;

/// The preview's slot fits the usual 320x240 screen, twice over if the window is large.
QSize usualSize(PanelSlot slot, QSize window) {
    constexpr int barsHeight = 66;
    constexpr int titleHeight = 28;
    const bool isLarge = window.width() >= 1800 && window.height() >= 1000;
    const QSize preview = QSize(320, 240) * (isLarge ? 2 : 1) + QSize(4, titleHeight);
    const int leftWidth = isLarge ? 240 : 196;
    const int height = std::max(window.height() - barsHeight, preview.height() + 200);
    switch (slot) {
    case PanelSlot::Left: return {leftWidth, height - height / 3};
    case PanelSlot::LeftBottom: return {leftWidth, height / 3};
    case PanelSlot::RightTop: return preview;
    case PanelSlot::RightBottom: return {preview.width(), height - preview.height()};
    case PanelSlot::Bottom: break;
    }
    return {window.width(), drawerHeight};
}

Qt::DockWidgetArea areaOf(PanelSlot slot) {
    return slot == PanelSlot::Bottom    ? Qt::BottomDockWidgetArea
           : slot < PanelSlot::RightTop ? Qt::LeftDockWidgetArea
                                        : Qt::RightDockWidgetArea;
}

/// What `QMainWindow::resizeDocks` means by a panel's height.
int heightWithTabs(const QMainWindow& window, const QDockWidget* panel) {
    for (const QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->isVisible() && tabs->geometry().bottomLeft() + QPoint(0, 1) == panel->pos())
            return panel->height() + tabs->height();
    }
    return panel->height();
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
    if (spec.slot == PanelSlot::Bottom) {
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->hide();
    }
    panels_.push_back({spec, dock});
    const auto suitOnceArranged = [this] {
        if (arranged_)
            suitTitleBars();
    };
    connect(dock, &QDockWidget::visibilityChanged, this, suitOnceArranged);
    connect(dock, &QDockWidget::dockLocationChanged, this, suitOnceArranged);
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
    wanted->isAside = false;
    wanted->dock->show();
    wanted->dock->raise();
    if (opensDrawer)
        window_.resizeDocks({wanted->dock}, {height}, Qt::Vertical);
}

void Panels::setAside(Aside which) {
    arrangeOnce();
    const bool wereAllHere = std::ranges::none_of(panels_, &Panel::isAside);
    if (wereAllHere)
        measureHeights();
    // From the last, so that the first of a slot ends up in front.
    for (Panel& panel : std::views::reverse(panels_)) {
        const bool isIdle = which == Aside::AboutSceneOrRun && areaOf(panel.spec.slot) == Qt::RightDockWidgetArea;
        const bool goes = which != Aside::None && (panel.spec.aboutScene || isIdle) && !panel.dock->isFloating();
        if (goes != panel.isAside && (panel.isAside || !panel.dock->isHidden())) {
            panel.isAside = goes;
            panel.dock->setVisible(!goes);
            panel.dock->raise();
        }
    }
    // Those that stayed have grown into the room of the others.
    if (which == Aside::None && !wereAllHere)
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
    // One panel of each column takes what the others leave, since the drawer or the window may have changed.
    const auto stretches = [](PanelSlot slot) { return slot == PanelSlot::Left || slot == PanelSlot::RightBottom; };
    window_.layout()->activate();
    std::map<Qt::DockWidgetArea, int> surplus;
    for (const Panel& panel : panels_) {
        if (panel.height > 0 && !stretches(panel.spec.slot) && isInView(panel.dock))
            surplus[window_.dockWidgetArea(panel.dock)] += heightWithTabs(window_, panel.dock) - panel.height;
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const Panel& panel : panels_) {
        if (panel.height == 0 || panel.spec.slot == PanelSlot::Bottom || panel.dock->isHidden())
            continue;
        docks.append(panel.dock);
        heights.append(stretches(panel.spec.slot)
                           ? heightWithTabs(window_, panel.dock) + surplus[window_.dockWidgetArea(panel.dock)]
                           : panel.height);
    }
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

void Panels::reset() {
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
}

void Panels::arrangeOnce() {
    if (!arranged_)
        reset();
}

void Panels::place(const Panel& panel) {
    const PanelSlot slot = panel.spec.slot;
    const auto first = std::ranges::find(panels_, slot, [](const Panel& other) { return other.spec.slot; });
    panel.dock->setFloating(false);
    window_.addDockWidget(areaOf(slot), panel.dock);
    if (first->dock != panel.dock && slot != PanelSlot::Bottom)
        window_.tabifyDockWidget(first->dock, panel.dock);
    panel.dock->setVisible(slot != PanelSlot::Bottom && !panel.isAside);
    first->dock->raise();
}

void Panels::giveUsualSizes() {
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Panel& panel : panels_) {
        if (panel.spec.slot != PanelSlot::Bottom) {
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
    setAside(Aside::None);
    return window_.saveState(static_cast<int>(panels_.size()));
}

void Panels::restore(const QByteArray& state) {
    arrangeOnce();
    window_.restoreState(state, static_cast<int>(panels_.size()));
    // They would have nothing to show yet.
    for (const Panel& panel : panels_) {
        if (panel.spec.slot == PanelSlot::Bottom)
            panel.dock->hide();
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
