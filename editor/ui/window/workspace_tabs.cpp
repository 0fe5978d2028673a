#include "editor/ui/window/workspace_tabs.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/typing.h"
#include "editor/ui/widgets/empty_state.h"

#include <QMouseEvent>
#include <QTabBar>

namespace footlight {
namespace {

constexpr const char* viewProperty = "view";

bool lists(const std::vector<FileKind>& kinds, FileKind kind) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool isPicture(const ItemRef& item) {
    return item.kind == FileKind::Sprite || item.kind == FileKind::Background;
}

} // namespace

WorkspaceTabs::WorkspaceTabs(Studio& studio, QWidget* parent)
    : QTabWidget(parent), studio_(studio),
      empty_(new EmptyState("scene", tr("Double-click a scene, role or sprite in the browser to open it."))) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    tabBar()->setAccessibleName(tr("Open tabs"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->installEventFilter(this);
    empty_->cover(this);

    connect(this, &QTabWidget::tabCloseRequested, this, &WorkspaceTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &WorkspaceTabs::enterCurrentTab);
    connect(&studio.navigation(), &Navigation::openRequested, this, &WorkspaceTabs::open);
    // Leaving a tab may edit the game, and the caller's place may not outlast that.
    connect(&studio.navigation(), &Navigation::goToRequested, this,
            [this](const Place& place, ViewId view) { goTo(Place(place), view); });
    connect(&studio.navigation(), &Navigation::pickingChanged, this, &WorkspaceTabs::followPicking);
    connect(&studio.document(), &Document::changed, this, &WorkspaceTabs::follow);
    connect(&studio.document(), &Document::revealRequested, this, &WorkspaceTabs::revealUndone);
    connect(&studio.document(), &Document::saveStateChanged, this, &WorkspaceTabs::updateTitles);
    connect(&studio.thumbnails(), &Thumbnails::changed, this, &WorkspaceTabs::updatePictures);
}

std::vector<const WorkspaceType*> WorkspaceTabs::typesFor(FileKind kind) const {
    std::vector<const WorkspaceType*> found;
    for (const WorkspaceType& type : types_) {
        if (lists(type.usualFor, kind))
            found.insert(found.begin(), &type);
        else if (lists(type.alsoFor, kind))
            found.push_back(&type);
    }
    return found;
}

const WorkspaceType* WorkspaceTabs::findType(FileKind kind, ViewId view) const {
    for (const WorkspaceType* type : typesFor(kind)) {
        if (view == ViewId::Usual || type->id == view)
            return type;
    }
    return nullptr;
}

Workspace* WorkspaceTabs::workspace(int index) const {
    return qobject_cast<Workspace*>(widget(index));
}

const WorkspaceType* WorkspaceTabs::typeAt(int index) const {
    const Workspace* shown = workspace(index);
    return shown ? findType(shown->item().kind, shown->property(viewProperty).value<ViewId>()) : nullptr;
}

std::vector<WorkspaceTabs::Tab> WorkspaceTabs::openTabs() const {
    std::vector<Tab> tabs;
    tabs.reserve(count());
    for (int i = 0; i < count(); ++i)
        tabs.push_back({workspace(i)->item(), typeAt(i)->id});
    return tabs;
}

Workspace* WorkspaceTabs::open(const ItemRef& item, ViewId view) {
    const Item* found = item.in(studio_.document().project());
    const WorkspaceType* type = findType(item.kind, view);
    if (!found || !type)
        return nullptr;
    const ItemRef spelt = ItemRef::of(*found);
    Workspace* shown = nullptr;
    for (int i = 0; i < count(); ++i) {
        if (workspace(i)->item() == spelt && typeAt(i) == type)
            shown = workspace(i);
    }
    if (!shown)
        shown = insert(currentIndex() + 1, spelt, *type);
    if (shown) {
        setCurrentWidget(shown);
        if (spelt.kind == FileKind::Scene)
            studio_.selection().setScene(spelt.name);
        shown->setFocus();
    }
    return shown;
}

Workspace* WorkspaceTabs::insert(int index, const ItemRef& item, const WorkspaceType& type) {
    Workspace* made = type.create(item);
    if (!made)
        return nullptr;
    made->setProperty(viewProperty, QVariant::fromValue(type.id));
    const bool usual = lists(type.usualFor, item.kind) && item.kind != FileKind::Game;
    insertTab(index, made, icon(usual ? kindIcon(item.kind) : type.icon), {});
    updateTitles();
    updatePictures();
    return made;
}

void WorkspaceTabs::closeTab(int index) {
    flush();
    if (Workspace* old = workspace(index))
        retire(old);
}

void WorkspaceTabs::retire(Workspace* old) {
    // It may be running one of its own handlers, so it must stay for now, but deaf and mute.
    QList<QObject*> parts = old->findChildren<QObject*>();
    parts.append(old);
    for (QObject* part : parts) {
        studio_.silenceFor(part);
        if (part->isWidgetType())
            part->blockSignals(true);
    }
    if (last_ == old)
        last_ = nullptr;
    removeTab(indexOf(old));
    old->hide();
    old->deleteLater();
    updateTitles();
}

void WorkspaceTabs::flush() {
    finishTyping(*window());
    for (int i = 0; i < count(); ++i)
        workspace(i)->flush();
}

void WorkspaceTabs::goTo(const Place& place, ViewId view) {
    const std::optional<FileRole> role = roleOfPath(place.file);
    if (!role)
        return;
    ViewId wanted = view;
    for (const WorkspaceType* type : typesFor(role->kind)) {
        if (wanted == ViewId::Usual && role->isJson && type->showsText)
            wanted = type->id;
    }
    if (Workspace* shown = open(*ItemRef::ofPath(place.file), wanted))
        shown->reveal(place);
}

void WorkspaceTabs::revealUndone(const Place& place) {
    const std::optional<ItemRef> item = ItemRef::ofPath(place.file);
    if (!item)
        return;
    if (count() > 0 && workspace(currentIndex())->guest == item)
        return;
    // One step may change many pictures, as with a palette that they share.
    if (isPicture(*item) && changedPictureInView_ && count() > 0 && workspace(currentIndex())->item() != *item)
        return;
    for (int i = 0; i < count(); ++i) {
        const int index = (currentIndex() + i) % count();
        if (workspace(index)->item() == *item) {
            setCurrentIndex(index);
            workspace(index)->reveal(place);
            return;
        }
    }
    // A take's usual view would start to play it.
    if (const WorkspaceType* usual = findType(item->kind, ViewId::Usual); usual && item->kind != FileKind::Take)
        goTo(place, usual->id);
}

void WorkspaceTabs::follow(const Change& change) {
    changedPictureInView_ = count() > 0 && isPicture(workspace(currentIndex())->item()) &&
                            std::ranges::any_of(change.files, [this](const FileChange& file) {
                                return ItemRef::ofPath(file.path) == workspace(currentIndex())->item();
                            });
    if (!change.addsOrRemoves())
        return;
    for (int i = count() - 1; i >= 0; --i) {
        Workspace* old = workspace(i);
        const Item* item = old->item().in(studio_.document().project());
        if (item && ItemRef::of(*item) == old->item())
            continue;
        const std::optional<ItemRef> successor = item ? ItemRef::of(*item) : old->item().renamedBy(change);
        Workspace* made = successor ? insert(i + 1, *successor, *typeAt(i)) : nullptr;
        if (last_ == old)
            last_ = nullptr;
        if (made && currentWidget() == old)
            setCurrentWidget(made);
        retire(old);
    }
}

void WorkspaceTabs::followPicking() {
    if (studio_.navigation().isPickingPoint() && studio_.selection().scene().empty()) {
        studio_.showError(tr("Make a scene first, then pick a point on its stage."));
        pickingFor_ = nullptr;
        studio_.navigation().finishPicking({});
    } else if (studio_.navigation().isPickingPoint()) {
        pickingFor_ = workspace(currentIndex());
        open({FileKind::Scene, studio_.selection().scene()});
    } else if (pickingFor_ && indexOf(pickingFor_) >= 0) {
        setCurrentWidget(pickingFor_);
    }
}

void WorkspaceTabs::enterCurrentTab() {
    if (const QPointer<Workspace> left = std::exchange(last_, workspace(currentIndex())); left && left != last_)
        flush();
    // A rename that was being typed may have given the tab a new workspace.
    const Workspace* current = workspace(currentIndex());
    empty_->setVisible(count() == 0);
    if (current && current->item().kind == FileKind::Scene && current->item().in(studio_.document().project()))
        studio_.selection().setScene(current->item().name);
}

void WorkspaceTabs::updateTitles() {
    const Document& document = studio_.document();
    const std::vector<Tab> tabs = openTabs();
    for (int i = 0; i < count(); ++i) {
        const ItemRef& item = workspace(i)->item();
        const WorkspaceType& type = *typeAt(i);
        const bool isGame = item.kind == FileKind::Game;
        const QString name = isGame ? kindName(item.kind) : toQt(item.name);
        const bool isUsual = lists(type.usualFor, item.kind);
        const QString full = QStringLiteral("%1 · %2").arg(name, isUsual && !isGame ? kindName(item.kind) : type.title);
        const bool hasNamesake = std::ranges::any_of(
            tabs, [&](const Tab& other) { return other.item.name == item.name && other.item.kind != item.kind; });
        QString title = isGame && !type.showsText ? type.title : isUsual && !hasNamesake ? name : full;
        const auto isModified = [&](std::string_view extension) {
            return document.isModified(pathOf(item.kind, item.name, extension));
        };
        const bool modified = isModified(".json") || std::ranges::any_of(describe(item.kind).extensions, isModified);
        title = title.replace('&', "&&") + (modified ? QStringLiteral(" •") : QString());
        if (tabText(i) != title) {
            setTabText(i, title);
            setTabToolTip(i, plainToolTip(full));
        }
    }
}

void WorkspaceTabs::updatePictures() {
    for (int i = 0; i < count(); ++i) {
        const ItemRef& item = workspace(i)->item();
        const bool isPicture = item.kind == FileKind::Sprite || item.kind == FileKind::Background;
        if (isPicture && lists(typeAt(i)->usualFor, item.kind))
            setTabIcon(i, studio_.thumbnails().icon(item));
    }
}

bool WorkspaceTabs::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::MiddleButton)
            closeTab(tabBar()->tabAt(mouse->position().toPoint()));
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace footlight
