#include "editor/preview/screen_place.h"

#include "editor/document/document.h"
#include "editor/preview/game_screen.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>

namespace footlight {
namespace {

/// Those who play from these want to see the game and their work together.
bool goesWithTheGame(const WorkspaceType* view) {
    return view && (view->id == ViewId::Cues || view->id == ViewId::Paint);
}

QWidget* makeHolder(QWidget& screen) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(&screen);
    holder->setFocusProxy(&screen);
    return holder;
}

} // namespace

ScreenPlace::ScreenPlace(Workbench& workbench, GameScreen& screen, const QString& title, QObject* parent)
    : QObject(parent), workbench_(workbench), screen_(screen), holder_(makeHolder(screen)),
      panel_(workbench.addPanel({PanelId::Preview, title, PanelSlot::Visitor}, holder_)) {
    Studio& studio = workbench.studio();
    connect(&workbench.tabs(), &QTabWidget::currentChanged, this, &ScreenPlace::arrange);
    connect(&studio.navigation(), &Navigation::pickingChanged, this, &ScreenPlace::arrange);
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (const std::optional<ItemRef> renamed = isInUse_ ? host_.renamedBy(change) : std::nullopt) {
            host_ = *renamed;
            arrange();
        }
    });
    connect(&screen, &GameScreen::stageRequested, this, [this] {
        makeSmall();
        if (Workspace* stage = currentStage())
            stage->setFocus();
    });
    // The user has opened the panel, which would be empty.
    connect(panel_, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        if (visible && isOnStage())
            makeSmall();
    });
}

Workspace* ScreenPlace::currentStage() const {
    const WorkspaceType* view = workbench_.tabs().typeAt(workbench_.tabs().currentIndex());
    return view && view->id == ViewId::Stage ? workbench_.currentWorkspace() : nullptr;
}

void ScreenPlace::bringForward() {
    const WorkspaceTabs& tabs = workbench_.tabs();
    const bool isNew = !std::exchange(isInUse_, true);
    if (const Workspace* stage = currentStage())
        host_ = stage->item();
    else if (isNew && !panel_->isFloating() &&
             (wish_ == Wish::Large || !goesWithTheGame(tabs.typeAt(tabs.currentIndex()))))
        goToStage();
    arrange();
    takeFocus();
}

void ScreenPlace::leave() {
    const bool hadFocus = screen_.hasFocus();
    isInUse_ = false;
    wish_ = wish_ == Wish::Large ? wish_ : Wish::None;
    returnFromStage();
    arrange();
    host_ = {};
    if (Workspace* current = workbench_.currentWorkspace(); current && hadFocus)
        current->setFocus();
}

void ScreenPlace::toggleSize() {
    if (isOnStage() && leftTab_) {
        wish_ = Wish::None;
        returnFromStage();
    } else if (isOnStage()) {
        makeSmall();
    } else {
        if (panel_->isFloating()) {
            panel_->hide();
            panel_->setFloating(false);
        }
        const Workspace* stage = currentStage();
        wish_ = stage ? Wish::None : Wish::Large;
        if (stage)
            host_ = stage->item();
        else
            goToStage();
    }
    arrange();
    takeFocus();
}

void ScreenPlace::followTo(const ItemRef& scene) {
    const Workspace* current = workbench_.currentWorkspace();
    if (!current || current->item().kind != FileKind::Scene || scene.name == workbench_.studio().selection().scene())
        return;
    if (isOnStage())
        host_ = scene;
    workbench_.studio().navigation().open(scene);
}

void ScreenPlace::goToStage() {
    Studio& studio = workbench_.studio();
    leftTab_ = workbench_.currentWorkspace();
    if (host_.kind != FileKind::Scene || !host_.in(studio.document().project()))
        host_ = {FileKind::Scene, studio.selection().scene()};
    studio.navigation().open(ItemRef(host_), ViewId::Stage);
}

void ScreenPlace::returnFromStage() {
    if (Workspace* left = std::exchange(leftTab_, {}); left && isOnStage() && workbench_.tabs().indexOf(left) >= 0)
        workbench_.tabs().setCurrentWidget(left);
}

void ScreenPlace::makeSmall() {
    wish_ = Wish::Small;
    leftTab_ = nullptr;
    arrange();
}

void ScreenPlace::arrange() {
    Workspace* stage = currentStage();
    const bool isLarge = isInUse_ && stage && stage->item() == host_ && wish_ != Wish::Small && !panel_->isFloating() &&
                         !workbench_.studio().navigation().isPickingPoint();
    const bool isBeside = isInUse_ && !isLarge;
    const bool hadFocus = screen_.hasFocus();
    const bool wasOnStage = screen_.parentWidget() != holder_;
    const bool wasBeside = std::exchange(isBeside_, isBeside);
    if (isLarge || (wasBeside && !isBeside))
        panel_->hide();
    cover(isLarge ? stage : nullptr);
    if (isBeside && !wasBeside)
        workbench_.showPanel(PanelId::Preview);
    markTab();
    if (isLarge == wasOnStage && isBeside == wasBeside)
        return;
    if (isInUse_ && (hadFocus || isLarge))
        screen_.setFocus();
    emit moved();
}

void ScreenPlace::cover(Workspace* stage) {
    if (Workspace* old = std::exchange(covered_, stage); old && old != stage) {
        old->setFocusProxy(proxyOfCovered_);
        old->setVisible(old == workbench_.currentWorkspace());
    }
    // It lies beside the tab's page and not in it, so that keys meant for the game are no commands of the stage.
    QWidget* parent = stage ? stage->parentWidget() : holder_;
    if (screen_.parentWidget() != parent) {
        screen_.parentWidget()->removeEventFilter(this);
        screen_.setParent(parent);
        if (stage)
            parent->installEventFilter(this);
        else
            holder_->layout()->addWidget(&screen_);
        screen_.setCoversStage(stage != nullptr);
        screen_.show();
    }
    if (!stage)
        return;
    if (stage->focusProxy() != &screen_) {
        proxyOfCovered_ = stage->focusProxy();
        stage->setFocusProxy(&screen_);
    }
    screen_.setGeometry(parent->rect());
    stage->hide();
    stage->setHint({});
}

void ScreenPlace::markTab() {
    WorkspaceTabs& tabs = workbench_.tabs();
    for (int index = 0; index < tabs.count(); ++index) {
        if (const WorkspaceType* view = tabs.typeAt(index); view && view->id == ViewId::Stage) {
            const bool plays = isInUse_ && wish_ != Wish::Small && tabs.workspace(index)->item() == host_;
            tabs.setTabIcon(index, plays ? icon("play", &Theme::accent) : icon(view->icon));
        }
    }
}

void ScreenPlace::takeFocus() {
    if (!isOnStage())
        workbench_.showPanel(PanelId::Preview);
    if (panel_->isFloating())
        screen_.activateWindow();
    screen_.setFocus();
}

bool ScreenPlace::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        screen_.setGeometry(static_cast<QWidget*>(watched)->rect());
    return false;
}

} // namespace footlight
