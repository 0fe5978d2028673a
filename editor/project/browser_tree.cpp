#include "editor/project/browser_tree.h"

#include "editor/document/document.h"
#include "editor/document/folders.h"
#include "editor/project/item_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

#include <QBuffer>
#include <QCollator>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace footlight {
namespace {

using namespace std::chrono_literals;
using Sort = BrowserTree::Entry::Sort;

constexpr int pictureSide = 22;
constexpr int usualRowHeight = 24;

/// Always listed, so that there is a place to add the first.
constexpr std::array mainKinds{FileKind::Scene, FileKind::Role, FileKind::Sprite, FileKind::Background,
                               FileKind::Sound};
constexpr std::array otherKinds{FileKind::Behaviour, FileKind::Table,   FileKind::Emitter,
                                FileKind::Font,      FileKind::Strings, FileKind::Take};

struct Row : QTreeWidgetItem {
    Row(BrowserTree::Entry what, const QString& text) : QTreeWidgetItem({text}), entry(std::move(what)) {
        const bool isMovable = entry.sort == Sort::Item || entry.sort == Sort::Folder;
        setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                 (isMovable ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::NoItemFlags));
    }

    BrowserTree::Entry entry;
};

/// As people count: room2 comes before room10. Folders come first, and then what is missing.
void sortNaturally(std::vector<std::pair<BrowserTree::Entry, QString>>& members) {
    // Qt does not count in the locale C.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const auto rankOf = [](Sort sort) { return sort == Sort::Folder ? 0 : sort == Sort::Missing ? 1 : 2; };
    std::ranges::stable_sort(members, [&](const auto& a, const auto& b) {
        return a.first.sort != b.first.sort ? rankOf(a.first.sort) < rankOf(b.first.sort)
                                            : collator(a.second, b.second);
    });
}

bool hasPlus(const BrowserTree::Entry& entry) {
    return entry.sort == Sort::Group && entry.item.kind != FileKind::Game && entry.item.kind != FileKind::Take;
}

bool startsTheGame(const BrowserTree::Entry& entry, const Document& document) {
    if (entry.sort != Sort::Item || entry.item.kind != FileKind::Scene)
        return false;
    const Project& project = document.project();
    const Item* start =
        project.settings() ? project.find(FileKind::Scene, project.settings()->json()["start"].textOr()) : nullptr;
    return start && start == entry.item.in(project);
}

/// Where a row's plus or its mark stands.
QRect endOf(const QRect& row) {
    return {row.right() - usualRowHeight, row.top(), usualRowHeight, row.height()};
}

} // namespace

class BrowserTree::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(BrowserTree* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, std::max(usualRowHeight, option.fontMetrics.height() + 4)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Entry& entry = entryAt(index);
        const bool isFolder = entry.sort == Sort::Folder || entry.sort == Sort::Group;
        if (isFolder && tree_->state() == DraggingState &&
            tree_->dropTarget_ == Entry::ofFolder(entry.item.kind, entry.folder)) {
            painter->setPen(theme().accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        const QRect end = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, endOf(option.rect));
        if (hasPlus(entry))
            icon("add", &Theme::dimText).paint(painter, end);
        else if (entry.sort == Sort::Missing || (entry.sort == Sort::Item && tree_->faults_.contains(entry.item)))
            icon("error", &Theme::error).paint(painter, end);
        else if (startsTheGame(entry, tree_->workbench_.studio().document()))
            icon("flag", &Theme::dimText).paint(painter, end);
        if (entry.sort == Sort::Group)
            return;
        // Pictures fill their place, and line icons keep their own size.
        QRect place(option.rect.x() + 3, option.rect.center().y() - pictureSide / 2 + 1, pictureSide, pictureSide);
        if (entry.sort != Sort::Item || tree_->workbench_.studio().thumbnails().picture(entry.item).isNull())
            place.adjust(3, 3, -3, -3);
        tree_->pictureOf(entry).paint(painter, place);
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        // The tree is built anew by a rename, which must wait until its editor has closed.
        const auto request = [tree = tree_, entry = entryAt(index), name = static_cast<QLineEdit*>(editor)->text()] {
            emit tree->renameRequested(entry, name.trimmed());
        };
        QMetaObject::invokeMethod(tree_, request, Qt::QueuedConnection);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Sort sort = entryAt(index).sort;
        if (sort == Sort::Group) {
            option->font.setWeight(QFont::DemiBold);
            option->palette.setColor(QPalette::Text, theme().dimText);
        } else {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = {pictureSide, pictureSide};
            option->font.setItalic(sort == Sort::Missing);
        }
    }

private:
    const Entry& entryAt(const QModelIndex& index) const { return tree_->entryOf(tree_->itemFromIndex(index)); }

    BrowserTree* tree_;
};

BrowserTree::BrowserTree(Workbench& workbench) : workbench_(workbench) {
    setAccessibleName(tr("The game's scenes, roles, pictures and sounds"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    setItemDelegate(new Delegate(this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setAutoExpandDelay(700);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);

    Studio& studio = workbench.studio();
    settled_.setSingleShot(true);
    settled_.setInterval(250ms);
    settled_.callOnTimeout(this, &BrowserTree::findFaults);
    settled_.start();
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (change.addsOrRemoves() || (change.find("game.json") &&
                                       !sameValue(allFolders(workbench_.studio().document().project()), shownFolders_)))
            rebuild();
        if (change.cause != Change::Cause::Preview)
            settled_.start();
    });
    connect(&studio.document(), &Document::damageFound, &settled_, qOverload<>(&QTimer::start));
    connect(&studio.document(), &Document::checked, this, [this] {
        if (!settled_.isActive() && awaitsCheck_)
            findFaults();
    });
    connect(&studio.thumbnails(), &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeWidget::itemExpanded, this, &BrowserTree::noteFolding);
    connect(this, &QTreeWidget::itemCollapsed, this, &BrowserTree::noteFolding);
    rebuild();
}

const BrowserTree::Entry& BrowserTree::entryOf(const QTreeWidgetItem* row) const {
    return static_cast<const Row*>(row)->entry;
}

std::optional<BrowserTree::Entry> BrowserTree::currentEntry() const {
    return currentItem() ? std::optional(entryOf(currentItem())) : std::nullopt;
}

std::vector<ItemRef> BrowserTree::selectedGameItems() const {
    std::vector<ItemRef> items;
    for (const Entry& entry : selectedEntries(Sort::Item))
        items.push_back(entry.item);
    return items;
}

std::vector<BrowserTree::Entry> BrowserTree::selectedEntries(Sort sort) const {
    std::vector<Entry> entries;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (entryOf(row).sort == sort)
            entries.push_back(entryOf(row));
    }
    return entries;
}

BrowserTree::Entry BrowserTree::folderAt(const QTreeWidgetItem* row) const {
    const Entry& holder = entryOf(entryOf(row).sort == Sort::Folder || !row->parent() ? row : row->parent());
    return Entry::ofFolder(holder.item.kind, holder.folder);
}

bool BrowserTree::reveal(const Entry& entry) {
    QTreeWidgetItem* row = rowOf(entry);
    if (row) {
        setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect);
        scrollToItem(row);
    }
    return row != nullptr;
}

QTreeWidgetItem* BrowserTree::rowOf(const Entry& entry) const {
    QTreeWidgetItemIterator row(const_cast<BrowserTree*>(this));
    while (*row && entryOf(*row) != entry)
        ++row;
    return *row;
}

void BrowserTree::noteFolding(const QTreeWidgetItem* row) {
    if (!search_.isEmpty())
        return;
    const Entry& entry = entryOf(row);
    if (entry.sort == Sort::Folder && row->isExpanded())
        openFolders_.emplace(entry.item.kind, entry.folder);
    else if (entry.sort == Sort::Folder)
        openFolders_.erase({entry.item.kind, entry.folder});
    else if (row->isExpanded())
        folded_.erase(entry.item.kind);
    else
        folded_.insert(entry.item.kind);
}

void BrowserTree::setSearch(const QString& search) {
    search_ = search.trimmed();
    rebuild();
    if (!search_.isEmpty() && topLevelItemCount() > 0)
        setCurrentItem(*QTreeWidgetItemIterator(this, QTreeWidgetItemIterator::NoChildren));
}

void BrowserTree::rebuild() {
    const std::optional<Entry> current = currentEntry();
    const int scrolled = verticalScrollBar()->value();
    // Another program may add a file while a name is being typed.
    auto* field = state() == EditingState ? qobject_cast<QLineEdit*>(indexWidget(currentIndex())) : nullptr;
    const std::optional<QString> typed = field ? std::optional(field->text()) : std::nullopt;
    const int cursor = field ? field->cursorPosition() : 0;
    const bool allSelected = field && field->selectedText() == typed;
    // Clearing would take the name as finished.
    if (field)
        closeEditor(field, QAbstractItemDelegate::NoHint);
    clear();
    shownFolders_ = allFolders(workbench_.studio().document().project());
    std::vector<std::pair<Entry, QString>> members;
    for (const std::span<const FileKind> kinds : {std::span<const FileKind>(mainKinds), {otherKinds}}) {
        for (const FileKind kind : kinds) {
            members.clear();
            const Project& project = workbench_.studio().document().project();
            for (const ItemRef& item : missing_) {
                if (item.kind == kind && !item.in(project))
                    members.push_back({{Sort::Missing, item}, toQt(item.name)});
            }
            for (const Item& item : project.items(kind))
                members.push_back({{Sort::Item, ItemRef::of(item)}, toQt(item.name)});
            for (const std::string& path : Folders(project, kind).paths())
                members.emplace_back(Entry::ofFolder(kind, path), toQt(Folders::nameOf(path)));
            sortNaturally(members);
            addGroup(kind, members);
        }
    }
    // These come last, so that a short panel shows what is dragged to the stage.
    members.clear();
    for (const WorkspaceType* type : workbench_.typesFor(FileKind::Game))
        members.push_back({{Sort::View, {}, type->id}, type->title});
    addGroup(FileKind::Game, members);
    if (current)
        setCurrentItem(rowOf(*current));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (typed && currentItem())
        editItem(currentItem());
    if (auto* reopened = typed ? qobject_cast<QLineEdit*>(indexWidget(currentIndex())) : nullptr) {
        reopened->setText(*typed);
        reopened->setCursorPosition(cursor);
        if (allSelected)
            reopened->selectAll();
    }
}

void BrowserTree::addGroup(FileKind kind, const std::vector<std::pair<Entry, QString>>& members) {
    const Folders folders(workbench_.studio().document().project(), kind);
    std::map<std::string, std::vector<const std::pair<Entry, QString>*>> contents;
    for (const auto& member : members) {
        const Entry& entry = member.first;
        contents[entry.sort == Sort::Folder ? Folders::parentOf(entry.folder) : folders.folderOf(entry.item.name)]
            .push_back(&member);
    }
    // A search finds all that is in a folder by the folder's name too.
    std::vector<Row*> open;
    const auto fill = [&](const auto& self, Row& holder, bool isFound) -> void {
        for (const auto* member : contents[holder.entry.folder]) {
            auto row = std::make_unique<Row>(member->first, member->second);
            const bool matches = isFound || member->second.contains(search_, Qt::CaseInsensitive);
            if (row->entry.sort == Sort::Folder)
                self(self, *row, matches);
            if (!matches && row->childCount() == 0)
                continue;
            if (row->childCount() > 0 && (!search_.isEmpty() || openFolders_.contains({kind, row->entry.folder})))
                open.push_back(row.get());
            holder.addChild(row.release());
        }
    };
    auto group = std::make_unique<Row>(Entry{Sort::Group, {kind}}, kindPlural(kind));
    fill(fill, *group, false);
    if (group->childCount() == 0 && (!search_.isEmpty() || std::ranges::count(mainKinds, kind) == 0))
        return;
    if (!search_.isEmpty() || !folded_.contains(kind))
        open.push_back(group.get());
    addTopLevelItem(group.release());
    for (Row* row : open)
        row->setExpanded(true);
}

void BrowserTree::findFaults() {
    // Building the rows anew would close the field in which a name is being typed.
    if (state() == EditingState) {
        settled_.start();
        return;
    }
    const Document& document = workbench_.studio().document();
    awaitsCheck_ = !document.checkSoon();
    if (awaitsCheck_)
        return;
    faults_.clear();
    for (const Diagnostic& problem : document.problems()) {
        if (const auto item = ItemRef::ofPath(problem.place.file); item && problem.severity == Severity::Error)
            faults_.try_emplace(*item, toSentence(problem));
    }
    if (const std::vector<ItemRef> missing = missingItems(document.compilation()); missing != missing_) {
        missing_ = missing;
        rebuild();
    }
    viewport()->update();
}

QIcon BrowserTree::pictureOf(const Entry& entry) const {
    if (entry.sort == Sort::Item)
        return workbench_.studio().thumbnails().icon(entry.item);
    if (entry.sort == Sort::Folder)
        return icon("folder");
    for (const WorkspaceType* type : workbench_.typesFor(FileKind::Game)) {
        if (type->id == entry.view)
            return icon(type->icon);
    }
    return icon(kindIcon(entry.item.kind), &Theme::error);
}

QString BrowserTree::toolTipOf(const Entry& entry) const {
    if (entry.sort == Sort::Missing)
        return plainToolTip(tr("The game uses this, but its file is missing. Right-click to relink it."));
    const Item* item = entry.sort == Sort::Item ? entry.item.in(workbench_.studio().document().project()) : nullptr;
    if (!item)
        return {};
    QString tip = plainToolTip(toQt(item->path));
    if (startsTheGame(entry, workbench_.studio().document()))
        tip += plainToolTip(tr("The game starts here."));
    if (const auto fault = faults_.find(entry.item); fault != faults_.end())
        tip += plainToolTip(fault->second);
    if (const QImage picture = workbench_.studio().thumbnails().picture(entry.item); !picture.isNull()) {
        const int times = std::max(1, 128 / std::max(picture.width(), picture.height()));
        QBuffer png;
        picture.scaled(picture.size() * times).save(&png, "PNG");
        tip += "<p><img src='data:image/png;base64," + png.data().toBase64() + "'></p>";
    }
    return tip;
}

QMimeData* BrowserTree::mimeData(const QList<QTreeWidgetItem*>&) const {
    return toMimeData(selectedGameItems());
}

void BrowserTree::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const QTreeWidgetItem* row = itemAt(point);
    if (row && event->button() == Qt::LeftButton && hasPlus(entryOf(row)) && endOf(visualItemRect(row)).contains(point))
        emit addRequested(entryOf(row).item.kind);
    else
        QTreeWidget::mousePressEvent(event);
}

std::optional<BrowserTree::Entry> BrowserTree::folderUnder(const QDropEvent& event) const {
    const QTreeWidgetItem* row = itemAt(event.position().toPoint());
    if (!row || (event.source() && event.source() != this))
        return std::nullopt;
    const Entry folder = folderAt(row);
    const auto mayGo = [&](const QTreeWidgetItem* dragged) {
        return dragged->flags().testFlag(Qt::ItemIsDragEnabled) && entryOf(dragged).item.kind == folder.item.kind &&
               folderAt(dragged->parent()) != folder && entryOf(dragged) != folder;
    };
    return std::ranges::any_of(selectedItems(), mayGo) ? std::optional(folder) : std::nullopt;
}

void BrowserTree::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidget::dragMoveEvent(event);
    dropTarget_ = folderUnder(*event);
    event->setAccepted(dropTarget_.has_value());
    viewport()->update();
}

void BrowserTree::dropEvent(QDropEvent* event) {
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (const std::optional<Entry> folder = folderUnder(*event)) {
        event->accept();
        emit moveRequested(*folder);
    }
}

bool BrowserTree::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QTreeWidget::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const QTreeWidgetItem* row = itemAt(help->pos()))
        QToolTip::showText(help->globalPos(), toolTipOf(entryOf(row)), viewport(), visualItemRect(row));
    return true;
}

} // namespace footlight
