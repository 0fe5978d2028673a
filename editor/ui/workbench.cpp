#include "editor/ui/workbench.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/key_editor.h"
#include "editor/ui/menu_bar.h"
#include "editor/ui/status_bar.h"
#include "editor/ui/studio.h"
#include "editor/ui/theme.h"
#include "editor/ui/workspace_tabs.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace footlight {
namespace {

constexpr int drawerHeight = 110;

/// The preview's slot fits the usual 320x240 screen, twice over if the window is large.
QSize usualSize(PanelSlot slot, QSize window) {
    constexpr int barsHeight = 66;
    constexpr int titleHeight = 28;
    const int zoom = window.width() >= 1800 && window.height() >= 1000 ? 2 : 1;
    const QSize preview(320 * zoom + 4, 240 * zoom + titleHeight);
    const int rest = std::max(200, window.height() - barsHeight - preview.height());
    switch (slot) {
    case PanelSlot::RightTop: return preview;
    case PanelSlot::RightMiddle: return {preview.width(), rest / 3};
    case PanelSlot::RightBottom: return {preview.width(), rest - rest / 3};
    default: return {zoom > 1 ? 240 : 196, drawerHeight};
    }
}

Qt::DockWidgetArea areaOf(PanelSlot slot) {
    return slot == PanelSlot::Left     ? Qt::LeftDockWidgetArea
           : slot == PanelSlot::Bottom ? Qt::BottomDockWidgetArea
                                       : Qt::RightDockWidgetArea;
}

QWidget* makeNothing() {
    auto* nothing = new QWidget;
    (new QHBoxLayout(nothing))->setContentsMargins({});
    return nothing;
}

QStringList filesIn(const QMimeData* data) {
    QStringList files;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

/// Menus and tool bars share the first row, which leaves more height for the work.
QWidget* makeTopRow(QMenuBar* menus, const std::array<QToolBar*, 3>& sides) {
    auto* top = new QWidget;
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    auto* left = new QHBoxLayout;
    menus->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    left->addWidget(menus, 0, Qt::AlignVCenter);
    left->addWidget(sides[0]);
    left->addStretch();
    row->addLayout(left, 1);
    row->addWidget(sides[1]);
    row->addWidget(sides[2], 1, Qt::AlignRight);
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(line);
    return top;
}

} // namespace

Workbench::Workbench(Studio& studio, QWidget* parent)
    : QMainWindow(parent), studio_(studio), tabs_(new WorkspaceTabs(studio, this)),
      status_(new StatusBar(statusBar())) {
    if (parent)
        setWindowFlags(Qt::Widget);
    resize(1280, 720);
    setCentralWidget(tabs_);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks | GroupedDragging);
    setDocumentMode(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* menus = new MenuBar(studio.actions(), this);
    std::ranges::generate(sides_, [this] { return makeToolBar(this); });
    setMenuWidget(makeTopRow(menus, sides_));

    connect(&studio.actions(), &Actions::added, this, [this](const Actions::Entry& entry) {
        if (!entry.scope)
            addAction(entry.action);
    });
    connect(&studio, &Studio::statusRequested, status_, &StatusBar::showMessage);
    const auto suitPanels = [this] {
        const WorkspaceType* type = tabs_->typeAt(tabs_->currentIndex());
        setScenePanelsAside(type && !type->wantsPanels);
    };
    connect(&studio, &Studio::liveWorldChanged, this, [this, suitPanels, wasLive = false]() mutable {
        if (const bool isLive = studio_.liveWorld(); std::exchange(wasLive, isLive) != isLive)
            suitPanels();
    });
    connect(tabs_, &QTabWidget::currentChanged, this, [this, menus, suitPanels] {
        suitPanels();
        status_->showHintOf(currentWorkspace());
        menus->scheduleUpdate();
    });
    addEditActions();
    addTabActions();
}

Workbench::~Workbench() {
    // Workspaces and panels may still use the window as they go, and their going must not call back into it.
    studio_.disconnect(this);
    tabs_->disconnect();
    while (tabs_->count() > 0)
        delete tabs_->widget(0);
    for (const Panel& panel : panels_)
        panel.dock->disconnect(this);
    for (const Panel& panel : std::exchange(panels_, {}))
        delete panel.dock;
}

void Workbench::addEditActions() {
    Document& document = studio_.document();
    QAction* undo = studio_.actions().add({"edit.undo", tr("Undo"), "undo", "Ctrl+Z", Menu::Edit}, this,
                                          [&document] { document.undo(); });
    QAction* redo = studio_.actions().add({"edit.redo", tr("Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y", Menu::Edit}, this,
                                          [&document] { document.redo(); });
    const auto update = [undo, redo, &stack = document.undoStack()] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? tr("Undo: %1").arg(stack.undoText().replace('&', "&&")) : tr("Undo"));
        redo->setText(stack.canRedo() ? tr("Redo: %1").arg(stack.redoText().replace('&', "&&")) : tr("Redo"));
    };
    update();
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, update);
    addToToolBar(Side::Right, undo);
    addToToolBar(Side::Right, redo);
}

void Workbench::addTabActions() {
    Actions& actions = studio_.actions();
    const auto cycle = [this](int step) {
        if (tabs_->count() > 0) {
            tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabs_->count()) % tabs_->count());
            tabs_->currentWidget()->setFocus();
        }
    };
    actions.add({"view.next_tab", tr("Next Tab"), {}, "Ctrl+Tab; Ctrl+PgDown", Menu::View, 70}, this,
                [cycle] { cycle(1); });
    actions.add({"view.previous_tab", tr("Previous Tab"), {}, "Ctrl+Shift+Tab; Ctrl+PgUp", Menu::View, 70}, this,
                [cycle] { cycle(-1); });
    actions.add({"view.close_tab", tr("Close Tab"), {}, "Ctrl+W", Menu::View, 70}, this,
                [this] { tabs_->closeTab(tabs_->currentIndex()); });
    actions.add({"view.reset_layout", tr("Reset Panels"), {}, {}, Menu::View, 81}, this, [this] { resetLayout(); });
}

void Workbench::addWorkspaceType(WorkspaceType type) {
    tabs_->addType(std::move(type));
}

std::vector<const WorkspaceType*> Workbench::typesFor(FileKind kind) const {
    return tabs_->typesFor(kind);
}

Workspace* Workbench::currentWorkspace() const {
    return tabs_->workspace(tabs_->currentIndex());
}

void Workbench::addToToolBar(Side side, QAction* action, bool labelled) {
    QToolBar* bar = sides_[static_cast<std::size_t>(side)];
    bar->addAction(action);
    if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action)); button && labelled)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QDockWidget* Workbench::addPanel(const PanelSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, this);
    dock->setObjectName(spec.id);
    dock->setWidget(content);
    panels_.push_back({spec, dock});

    const ActionSpec action{"view." + spec.id, spec.title, {}, {}, Menu::View, 80, true};
    QAction* toggle = studio_.actions().add(action, dock, [this, dock] {
        if (dock->isHidden() || dock->visibleRegion().isEmpty()) {
            showPanel(dock->objectName());
            dock->widget()->setFocus();
        } else {
            dock->hide();
        }
        studio_.actions().find("view." + dock->objectName())->setChecked(!dock->isHidden());
    });
    connect(dock, &QDockWidget::visibilityChanged, this, [this, dock, toggle] {
        toggle->setChecked(!dock->isHidden());
        suitTitleBars();
    });
    connect(dock, &QDockWidget::dockLocationChanged, this, &Workbench::suitTitleBars);
    if (spec.slot == PanelSlot::Bottom) {
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        status_->addPanelButton(dock, toggle);
    }
    if (arranged_)
        resetLayout();
    else
        place(panels_.back());
    return dock;
}

QDockWidget* Workbench::panel(const QString& id) const {
    const auto found = std::ranges::find_if(panels_, [&](const Panel& panel) { return panel.spec.id == id; });
    return found == panels_.end() ? nullptr : found->dock;
}

void Workbench::showPanel(const QString& id) {
    const auto wanted = std::ranges::find_if(panels_, [&](const Panel& panel) { return panel.spec.id == id; });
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
    wanted->setAside = false;
    wanted->dock->show();
    wanted->dock->raise();
    if (opensDrawer)
        resizeDocks({wanted->dock}, {height}, Qt::Vertical);
}

void Workbench::place(const Panel& panel) {
    const PanelSlot slot = panel.spec.slot;
    const auto first = std::ranges::find(panels_, slot, [](const Panel& other) { return other.spec.slot; });
    panel.dock->setFloating(false);
    addDockWidget(areaOf(slot), panel.dock);
    if (first->dock != panel.dock && slot != PanelSlot::Bottom)
        tabifyDockWidget(first->dock, panel.dock);
    panel.dock->setVisible(slot != PanelSlot::Bottom && !panel.setAside);
    first->dock->raise();
}

void Workbench::resetLayout() {
    arranged_ = true;
    std::ranges::stable_sort(panels_, {}, [](const Panel& panel) { return panel.spec.slot; });
    for (const Panel& panel : panels_)
        removeDockWidget(panel.dock);
    for (const Panel& panel : panels_)
        place(panel);
    suitTitleBars();
    sizePanels();
}

void Workbench::sizePanels() {
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Panel& panel : panels_) {
        if (panel.spec.slot != PanelSlot::Bottom) {
            docks.append(panel.dock);
            widths.append(usualSize(panel.spec.slot, size()).width());
            heights.append(usualSize(panel.spec.slot, size()).height());
        }
    }
    resizeDocks(docks, widths, Qt::Horizontal);
    resizeDocks(docks, heights, Qt::Vertical);
}

QByteArray Workbench::layoutState() {
    setScenePanelsAside(false);
    return saveState(static_cast<int>(panels_.size()));
}

void Workbench::restoreLayout(const QByteArray& state) {
    resetLayout();
    restoreState(state, static_cast<int>(panels_.size()));
    // They would have nothing to show yet.
    for (const Panel& panel : panels_) {
        if (panel.spec.slot == PanelSlot::Bottom)
            panel.dock->hide();
    }
    suitTitleBars();
}

void Workbench::suitTitleBars() {
    // A panel that has a tab, or a button in the status bar, needs no title as well.
    for (const Panel& panel : panels_) {
        const bool hasTab = std::ranges::any_of(tabifiedDockWidgets(panel.dock), std::not_fn(&QWidget::isHidden));
        const bool bare = panel.spec.slot == PanelSlot::Bottom || (hasTab && !panel.dock->isFloating());
        if (QWidget* old = panel.dock->titleBarWidget(); bare != (old != nullptr)) {
            panel.dock->setTitleBarWidget(bare ? makeNothing() : nullptr);
            if (old)
                old->deleteLater();
        }
    }
}

void Workbench::setScenePanelsAside(bool aside) {
    const bool wereAllHere = std::ranges::none_of(panels_, &Panel::setAside);
    // From the last, so that the first of a slot ends up in front.
    for (Panel& panel : std::views::reverse(panels_)) {
        // Until the window is shown, there is nothing to measure.
        if (wereAllHere && !isVisible())
            panel.height = usualSize(panel.spec.slot, size()).height();
        else if (wereAllHere)
            panel.height = panel.dock->visibleRegion().isEmpty() ? 0 : panel.dock->height();
        const bool isIdle = areaOf(panel.spec.slot) == Qt::RightDockWidgetArea && !studio_.liveWorld();
        const bool goes = aside && (panel.spec.aboutScene || isIdle) && !panel.dock->isFloating();
        if (goes != panel.setAside && (panel.setAside || !panel.dock->isHidden())) {
            panel.setAside = goes;
            panel.dock->setVisible(!goes);
            panel.dock->raise();
        }
    }
    if (!aside && !wereAllHere) {
        // Those that stayed have grown into the room of the others.
        QList<QDockWidget*> docks;
        QList<int> heights;
        for (const Panel& panel : panels_) {
            if (panel.height > 0 && areaOf(panel.spec.slot) == Qt::RightDockWidgetArea) {
                docks.append(panel.dock);
                heights.append(panel.height);
            }
        }
        resizeDocks(docks, heights, Qt::Vertical);
    }
}

void Workbench::showEvent(QShowEvent* event) {
    if (!arranged_) {
        const auto drawer = std::ranges::find_if(panels_, [](const Panel& panel) {
            return panel.spec.slot == PanelSlot::Bottom && !panel.dock->isHidden();
        });
        const QString opened = drawer == panels_.end() ? QString() : drawer->spec.id;
        resetLayout();
        showPanel(opened);
    }
    QMainWindow::showEvent(event);
}

void Workbench::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!filesIn(event->mimeData()).empty());
}

void Workbench::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that the files came from waits until the drop returns.
    QMetaObject::invokeMethod(
        this, [this, files = filesIn(event->mimeData())] { studio_.importFiles(files); }, Qt::QueuedConnection);
}

void Workbench::keyPressEvent(QKeyEvent* event) {
    // A letter of another script stands for the Latin one on the same key.
    const bool isOtherScript = event->key() > Qt::Key_ydiaeresis && event->key() < Qt::Key_Escape;
    static const QHash<QString, QString> signs{
        {"left_bracket", "["}, {"right_bracket", "]"}, {"comma", ","}, {"period", "."}, {"semicolon", ";"}};
    const QString name = toQt(nameOf(keyOf(*event)));
    const QKeySequence letter(signs.value(name, name));
    QAction* action =
        isOtherScript && !letter.isEmpty() ? studio_.actions().boundTo(event->modifiers() | letter[0].key()) : nullptr;
    if (action)
        action->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

} // namespace footlight
