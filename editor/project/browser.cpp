#include "editor/project/browser.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "editor/project/item_edits.h"
#include "editor/project/library_dialog.h"
#include "editor/project/new_item_dialog.h"
#include "editor/project/ready_made_menu.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace footlight {
namespace {

using Sort = BrowserTree::Entry::Sort;

QMenu* makeMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QToolButton* makeButton(const QString& picture, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(picture));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QMenu* makeSoundMenu(Studio& studio, const std::string& name, QWidget* parent) {
    QMenu* menu = qobject_cast<QMenu*>(parent) ? new QMenu(parent) : makeMenu(parent);
    menu->setIcon(icon("sound"));
    for (const SoundRequest::Origin origin : SoundRequest::origins) {
        const ActionSpec spec = specOf(origin);
        menu->addAction(icon(spec.icon), spec.text, &studio,
                        [&studio, origin, name] { studio.navigation().newSound({origin, name}); });
    }
    return menu;
}

bool canBeMade(FileKind kind) {
    return !NewItemDialog::titleFor(kind).isEmpty();
}

} // namespace

Browser::Browser(Workbench& workbench)
    : workbench_(workbench), studio_(workbench.studio()), search_(new QLineEdit), tree_(new BrowserTree(workbench)),
      folders_(studio_, *tree_) {
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the game"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    QToolButton* plus = makeButton("add", tr("Add to the game"));
    QToolButton* pages = makeButton("settings", tr("The game's own pages"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 2, 2, 4);
    top->setSpacing(2);
    top->addWidget(search_);
    top->addWidget(plus);
    top->addWidget(pages);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(tree_);
    setFocusProxy(tree_);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    addActions();

    connect(plus, &QToolButton::clicked, this,
            [this, plus] { showAddMenu(plus->mapToGlobal(plus->rect().bottomLeft())); });
    connect(pages, &QToolButton::clicked, this, [this, pages] {
        QMenu* menu = makeMenu(this);
        addViews(menu, {});
        menu->popup(pages->mapToGlobal(pages->rect().bottomLeft()));
    });
    connect(search_, &QLineEdit::textChanged, tree_, &BrowserTree::setSearch);
    connect(tree_, &QWidget::customContextMenuRequested, this, &Browser::showContextMenu);
    connect(tree_, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* row) { activate(Entry(tree_->entryOf(row))); });
    connect(tree_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) {
        const Entry entry = tree_->entryOf(row);
        const bool isSound = entry.sort == Sort::Item && entry.item.kind == FileKind::Sound;
        if (entry.sort == Sort::View)
            activate(entry);
        else
            studio_.playSound(isSound ? entry.item.name : std::string());
    });
    connect(tree_, &BrowserTree::addRequested, this, [this](FileKind kind) {
        if (kind == FileKind::Scene || kind == FileKind::Role) {
            QMenu* menu = makeMenu(this);
            menu->addAction(studio_.actions().find("project.new_" + kindIcon(kind)));
            offerReadyMade(*menu, studio_, kind);
            menu->popup(QCursor::pos());
            return;
        }
        // A font may be imported or painted.
        kind == FileKind::Font ? showAddMenu(QCursor::pos()) : add({kind});
    });
    connect(tree_, &BrowserTree::renameRequested, this, &Browser::rename);
    connect(tree_, &BrowserTree::moveRequested, this,
            [this](const Entry& folder) { folders_.moveSelectedInto(folder); });
    connect(&workbench.tabs(), &QTabWidget::currentChanged, this, &Browser::highlightCurrentTab);
}

void Browser::addActions() {
    Actions& actions = studio_.actions();
    for (const FileKind kind : {FileKind::Scene, FileKind::Role, FileKind::Sprite, FileKind::Background,
                                FileKind::Behaviour, FileKind::Emitter, FileKind::Table, FileKind::Font}) {
        const ActionSpec spec{"project.new_" + kindIcon(kind),
                              tr("%1…").arg(NewItemDialog::titleFor(kind)),
                              kindIcon(kind),
                              {},
                              Menu::File,
                              3};
        makers_.append(actions.add(spec, this, [this, kind] { add({kind}); }));
    }
    makers_.append(actions.add({"project.library", tr("Sprite from the Library…"), "package", {}, Menu::File, 3}, this,
                               [this] { (new LibraryDialog(studio_, FileKind::Sprite, this))->open(); }));
    connect(&studio_.navigation(), &Navigation::newItemRequested, this, [this](FileKind kind) { add({kind}); });
    rename_ = actions.addTo(tree_, specOf(Common::Rename), [this] { tree_->editItem(tree_->currentItem()); });
    duplicate_ = actions.addTo(tree_, specOf(Common::Duplicate), [this] { duplicateSelected(); });
    remove_ = actions.addTo(tree_, specOf(Common::Delete), [this] { removeSelected(); });
    newFolder_ = actions.addTo(tree_, {"project.new_folder", tr("New Folder"), "folder", "Ctrl+Shift+N"}, [this] {
        search_->clear();
        folders_.addFolder();
    });
    moveToFolder_ = actions.addTo(tree_, {"project.move_to_folder", tr("Move to Folder…"), "move", "Ctrl+Shift+F"},
                                  [this] { folders_.askWhereToMove(); });
    findUses_ = actions.addTo(tree_, {"project.find_uses", tr("Find Uses"), "search", "Shift+F12", Menu::Edit, 13},
                              [this] { findUsesOfCurrent(); });
    actions.addTo(this, specOf(Common::Find), [this] { search_->setFocus(); });
    const auto enable = [this] {
        const std::optional<Entry> current = tree_->currentEntry();
        const bool isItem = current && current->sort == Sort::Item;
        const bool isMovable = isItem || (current && current->sort == Sort::Folder);
        rename_->setEnabled(isMovable);
        duplicate_->setEnabled(isItem);
        remove_->setEnabled(isMovable);
        newFolder_->setEnabled(current && current->item.kind != FileKind::Game);
        moveToFolder_->setEnabled(isMovable);
        findUses_->setEnabled(current && (current->sort == Sort::Item || current->sort == Sort::Missing));
    };
    enable();
    connect(tree_, &QTreeWidget::currentItemChanged, this, enable);
}

void Browser::showAddMenu(const QPoint& where) {
    QMenu* menu = makeMenu(this);
    menu->addActions(makers_);
    menu->addMenu(makeSoundMenu(studio_, {}, menu))->setText(kindName(FileKind::Sound));
    menu->addAction(newFolder_);
    menu->addSeparator();
    QMenu* readyMade = menu->addMenu(icon(kindIcon(FileKind::Scene)), tr("Ready-Made"));
    for (const FileKind kind : {FileKind::Scene, FileKind::Role})
        offerReadyMade(*readyMade, studio_, kind);
    readyMade->setEnabled(!readyMade->isEmpty());
    menu->addAction(icon("import"), tr("Import Files…"), this, [this] { studio_.importFiles({}); });
    menu->popup(where);
}

void Browser::showContextMenu(const QPoint& point) {
    const QPoint where = tree_->viewport()->mapToGlobal(point);
    const std::optional<Entry> entry = tree_->currentEntry();
    if (!entry || entry->sort == Sort::Group || entry->sort == Sort::View || tree_->selectedItems().empty()) {
        showAddMenu(where);
        return;
    }
    QMenu* menu = makeMenu(this);
    const ItemRef item = entry->item;
    if (entry->sort == Sort::Folder) {
        menu->addActions({rename_, remove_, moveToFolder_, newFolder_});
        menu->popup(where);
        return;
    }
    if (entry->sort == Sort::Item) {
        addViews(menu, item);
        if (item.kind == FileKind::Sprite)
            menu->addAction(icon("font"), tr("Use as a Font…"), this,
                            [this, item] { add({FileKind::Font, item.name}); });
        if (item.kind == FileKind::Scene)
            menu->addAction(icon("flag"), tr("Start the Game Here"), this, [this, item] {
                Edit edit(studio_.document(), tr("Set the first scene"));
                edit.set("game.json", {"start"}, Json::ofText(item.name));
                edit.commit();
            });
        menu->addSeparator();
        menu->addActions({rename_, duplicate_, remove_, moveToFolder_, newFolder_});
        menu->addSeparator();
    }
    menu->addAction(findUses_);
    addMendingActions(menu, *entry);
    menu->popup(where);
}

void Browser::addViews(QMenu* menu, const ItemRef& item) {
    for (const WorkspaceType* type : workbench_.typesFor(item.kind))
        menu->addAction(icon(type->icon), type->title, this,
                        [this, item, type] { studio_.navigation().open(item, type->id); });
}

void Browser::addMendingActions(QMenu* menu, const Entry& entry) {
    const ItemRef item = entry.item;
    const bool missing = entry.sort == Sort::Missing;
    menu->addAction(icon("open"), missing ? tr("Locate Its File…") : tr("Replace with a File…"), this,
                    [this, item] { locateFile(item); });
    if (missing)
        menu->addAction(icon("link"), tr("Use Another Instead…"), this, [this, item] { relinkToAnother(item); });
    if (missing && (canBeMade(item.kind) || item.kind == FileKind::Sound))
        menu->addAction(icon("new"), tr("Make It Anew…"), this, [this, item] { add(item); });
}

void Browser::highlightCurrentTab() {
    const Workspace* current = workbench_.currentWorkspace();
    if (!current)
        return;
    const WorkspaceTabs& tabs = workbench_.tabs();
    const bool isGame = current->item().kind == FileKind::Game;
    const Entry entry =
        isGame ? Entry{Sort::View, {}, tabs.typeAt(tabs.currentIndex())->id} : Entry{Sort::Item, current->item()};
    if (QTreeWidgetItem* row = tree_->rowOf(entry))
        tree_->setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect);
}

void Browser::activate(const Entry& entry) {
    if (entry.sort == Sort::Missing)
        showContextMenu(tree_->visualItemRect(tree_->rowOf(entry)).bottomLeft());
    else if (entry.sort != Sort::Group && entry.sort != Sort::Folder)
        studio_.navigation().open(entry.item, entry.view);
}

void Browser::add(const ItemRef& proposal) {
    search_->clear();
    if (canBeMade(proposal.kind))
        (new NewItemDialog(studio_, proposal, window()))->open();
    else if (proposal.kind == FileKind::Sound)
        makeSoundMenu(studio_, proposal.name, this)->popup(QCursor::pos());
    else if (proposal.kind == FileKind::Strings)
        studio_.navigation().open({}, ViewId::Translations);
    else
        studio_.importFiles({});
}

void Browser::rename(const Entry& entry, const QString& name) {
    if (entry.sort == Sort::Folder) {
        folders_.rename(entry, name);
        return;
    }
    const ItemRef& item = entry.item;
    const Item* found = item.in(studio_.document().project());
    if (!found)
        return;
    if (renameAsking(studio_, Item(*found), name.toStdString()))
        tree_->setCurrentItem(tree_->rowOf({Sort::Item, {item.kind, name.toStdString()}}));
}

void Browser::duplicateSelected() {
    const Project& project = studio_.document().project();
    Edit edit(studio_.document(), tr("Duplicate"));
    std::vector<ItemRef> copies;
    for (const ItemRef& item : tree_->selectedGameItems()) {
        copies.push_back({item.kind, freeName(item.name, [&](const std::string& name) {
                              return project.find(item.kind, name) ||
                                     std::ranges::count(copies, ItemRef{item.kind, name}) > 0;
                          })});
        duplicateItem(edit, *item.in(project), copies.back().name);
    }
    BrowserFolders::fileCopies(edit, tree_->selectedGameItems(), copies);
    if (edit.commit() && copies.size() == 1) {
        tree_->setCurrentItem(tree_->rowOf({Sort::Item, copies[0]}));
        tree_->editItem(tree_->currentItem());
    }
}

void Browser::removeSelected() {
    Document& document = studio_.document();
    const std::vector<ItemRef> items = tree_->selectedGameItems();
    QStringList names;
    std::vector<Place> uses;
    for (const ItemRef& item : items) {
        names.append(toQt(item.name));
        std::ranges::copy(findUses(document.compilation(), *item.in(document.project())), std::back_inserter(uses));
    }
    for (const Entry& folder : tree_->selectedEntries(Sort::Folder))
        names.append(toQt(folder.folder));
    std::erase_if(uses, [&](const Place& use) { return std::ranges::count(items, ItemRef::ofPath(use.file)) > 0; });
    constexpr int mostNamed = 3;
    const QString named = names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "");
    if (names.empty() || !confirmRemoval(studio_, this, named, uses))
        return;
    Edit edit(document, tr("Delete %1").arg(named));
    for (const ItemRef& item : items) {
        if (const Item* found = item.in(document.project()))
            removeItem(edit, *found);
    }
    folders_.forgetSelected(edit);
    if (edit.commit())
        studio_.showStatus(tr("Deleted %1. Undo brings it back.").arg(named));
}

void Browser::findUsesOfCurrent() {
    const ItemRef item = tree_->currentEntry()->item;
    const Compilation& compilation = studio_.document().compilation();
    const Item* found = item.in(studio_.document().project());
    studio_.navigation().showUses(toQt(item.name),
                                  found ? findUses(compilation, *found) : usesOfMissing(compilation, item));
}

void Browser::relinkToAnother(const ItemRef& missing) {
    const NameKind kind = nameKindOf(missing.kind);
    SearchPopup* popup = makeNamePopup(studio_, kind, namesIn(studio_, kind), this);
    connect(popup, &SearchPopup::chosen, this, [this, missing, kind](const QString& name) {
        if (const Result<> linked = relink(studio_.document(), kind, missing.name, name.toStdString()); !linked)
            studio_.showError(linked.error());
    });
    popup->showAt(tree_->viewport()->mapToGlobal(tree_->visualItemRect(tree_->currentItem()).bottomLeft()), 260);
}

void Browser::locateFile(const ItemRef& item) {
    QStringList patterns;
    for (const std::string_view extension : describe(item.kind).extensions)
        patterns.append('*' + toQt(extension));
    const QString file = QFileDialog::getOpenFileName(this, tr("Choose the File for “%1”").arg(toQt(item.name)),
                                                      toQt(studio_.document().folder()),
                                                      kindPlural(item.kind) + " (" + patterns.join(' ') + ')');
    if (file.isEmpty())
        return;
    Edit edit(studio_.document(), tr("Replace %1").arg(toQt(item.name)));
    takeFileAs(edit, item, toPath(file));
    edit.commit();
}

bool Browser::eventFilter(QObject*, QEvent* event) {
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Down: tree_->setFocus(); return true;
    case Qt::Key_Escape: search_->clear(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<Entry> entry = tree_->currentEntry())
            activate(*entry);
        return true;
    default: return false;
    }
}

} // namespace footlight
