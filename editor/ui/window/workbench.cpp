#include "editor/ui/window/workbench.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/key_editor.h"
#include "editor/ui/window/menu_bar.h"
#include "editor/ui/window/reading_order.h"
#include "editor/ui/window/status_bar.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/take_json.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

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
    : QMainWindow(parent), studio_(studio), tabs_(new WorkspaceTabs(studio, this)), status_(new StatusBar(statusBar())),
      panels_(std::make_unique<Panels>(*this)) {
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
    // An error has had its say once the user has got something else done.
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Reload && change.cause != Change::Cause::Preview)
            status_->dropOldError();
    });
    connect(&studio.debugging(), &Debugging::liveWorldChanged, this, [this, wasLive = false]() mutable {
        if (const bool isLive = studio_.debugging().liveWorld(); std::exchange(wasLive, isLive) != isLive)
            status_->dropOldError();
    });
    connect(tabs_, &QTabWidget::currentChanged, this, [this, menus] {
        suitPanels();
        status_->showHintOf(currentWorkspace());
        menus->scheduleUpdate();
    });
    addEditActions();
    addTabActions();
}

Workbench::~Workbench() {
    // Losing the focus ends a gesture or some typing, which must happen while its workspace is still whole.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    // Workspaces and panels may still use the window as they go, and their going must not call back into it.
    studio_.silenceFor(this);
    tabs_->disconnect();
    while (tabs_->count() > 0)
        delete tabs_->widget(0);
    panels_ = nullptr;
}

void Workbench::suitPanels() {
    const WorkspaceType* type = tabs_->typeAt(tabs_->currentIndex());
    panels_->setAside(type && !type->wantsPanels);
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
        undo->setText(stack.canUndo()           ? tr("Undo: %1").arg(stack.undoText().replace('&', "&&"))
                      : stack.hasDroppedSteps() ? tr("Undo: earlier steps were dropped")
                                                : tr("Undo"));
        redo->setText(stack.canRedo() ? tr("Redo: %1").arg(stack.redoText().replace('&', "&&")) : tr("Redo"));
    };
    update();
    connect(&document.undoStack(), &UndoStack::changed, this, update);
    const auto tellOfLimit = [this] {
        studio_.showError(
            tr("The oldest steps can no longer be undone. Undo keeps at most %1 MiB.").arg(UndoStack::mostBytes >> 20));
    };
    connect(&document.undoStack(), &UndoStack::firstStepDropped, this, tellOfLimit);
    connect(undo, &QAction::triggered, this, [tellOfLimit, &stack = document.undoStack()] {
        if (stack.hasDroppedSteps() && !stack.canUndo())
            tellOfLimit();
    });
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
    actions.add({"view.reset_layout", tr("Reset Panels"), {}, {}, Menu::View, 82}, this, [this] { panels().reset(); });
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
    QDockWidget* dock = panels_->add(spec, content);
    const int group = spec.slot == PanelSlot::Bottom ? 81 : 80;
    QAction* toggle =
        studio_.actions().add({"view." + keyOf(spec.id), spec.title, {}, {}, Menu::View, group, true}, dock, {});
    // The icon is for the status bar. In the menu it would hide the tick.
    toggle->setIconVisibleInMenu(false);
    const auto showState = [dock, toggle] { toggle->setChecked(!dock->isHidden()); };
    connect(dock, &QDockWidget::visibilityChanged, toggle, showState);
    connect(toggle, &QAction::triggered, dock, [this, dock, showState, id = spec.id] {
        if (isInView(dock)) {
            dock->hide();
        } else {
            showPanel(id);
            dock->widget()->setFocus();
        }
        showState();
    });
    if (spec.slot == PanelSlot::Bottom)
        status_->addPanelButton(dock, toggle);
    return dock;
}

void Workbench::showEvent(QShowEvent* event) {
    panels_->arrangeOnce();
    QMainWindow::showEvent(event);
}

bool Workbench::focusNextPrevChild(bool next) {
    QWidget* current = focusWidget();
    const QWidgetList stops = tabStopsIn(this, current);
    const qsizetype index = stops.indexOf(current);
    if (index < 0)
        return QMainWindow::focusNextPrevChild(next);
    stops[(index + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                                 : Qt::BacktabFocusReason);
    // Buttons show the focus only once the keyboard has moved it.
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    return true;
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
        this,
        [this, files = filesIn(event->mimeData())] {
            if (files.size() == 1 && files[0].endsWith(toQt(runExtension), Qt::CaseInsensitive))
                studio_.debugging().openRunFile(files[0]);
            else
                studio_.importFiles(files);
        },
        Qt::QueuedConnection);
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
