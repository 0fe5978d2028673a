#include "editor/project/browser_tree.h"

#include "editor/document/document.h"
#include "editor/project/item_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

#include <QBuffer>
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
        const bool isItem = entry.sort == Sort::Item;
        setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                 (isItem ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::NoItemFlags));
    }

    BrowserTree::Entry entry;
};

bool hasPlus(const BrowserTree::Entry& entry) {
    return entry.sort == Sort::Group && entry.item.kind != FileKind::Game && entry.item.kind != FileKind::Take;
}

/// Where a row's plus or its mark of a fault stands.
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
        const QRect end = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, endOf(option.rect));
        if (hasPlus(entry))
            icon("add", &Theme::dimText).paint(painter, end);
        else if (entry.sort == Sort::Missing || (entry.sort == Sort::Item && tree_->faults_.contains(entry.item)))
            icon("error", &Theme::error).paint(painter, end);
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
        const auto request = [tree = tree_, item = entryAt(index).item,
                              name = static_cast<QLineEdit*>(editor)->text()] {
            emit tree->renameRequested(item, name.trimmed());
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
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);

    Studio& studio = workbench.studio();
    settled_.setSingleShot(true);
    settled_.setInterval(250ms);
    settled_.callOnTimeout(this, &BrowserTree::findFaults);
    settled_.start();
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (change.addsOrRemoves())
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
    const auto noteFolding = [this](const QTreeWidgetItem* row) {
        if (search_.isEmpty() && row->isExpanded())
            folded_.erase(entryOf(row).item.kind);
        else if (search_.isEmpty())
            folded_.insert(entryOf(row).item.kind);
    };
    connect(this, &QTreeWidget::itemExpanded, this, noteFolding);
    connect(this, &QTreeWidget::itemCollapsed, this, noteFolding);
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
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (entryOf(row).sort == Sort::Item)
            items.push_back(entryOf(row).item);
    }
    return items;
}

QTreeWidgetItem* BrowserTree::rowOf(const Entry& entry) const {
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem* group = topLevelItem(i);
        for (int j = -1; j < group->childCount(); ++j) {
            if (QTreeWidgetItem* row = j < 0 ? group : group->child(j); entryOf(row) == entry)
                return row;
        }
    }
    return nullptr;
}

void BrowserTree::setSearch(const QString& search) {
    search_ = search.trimmed();
    rebuild();
    if (!search_.isEmpty() && topLevelItemCount() > 0)
        setCurrentItem(topLevelItem(0)->child(0));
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
    QList<QTreeWidgetItem*> rows;
    for (const auto& [entry, text] : members) {
        if (text.contains(search_, Qt::CaseInsensitive))
            rows.append(new Row(entry, text));
    }
    if (rows.empty() && (!search_.isEmpty() || std::ranges::count(mainKinds, kind) == 0))
        return;
    auto* group = new Row({Sort::Group, {kind}}, kindPlural(kind));
    group->addChildren(rows);
    addTopLevelItem(group);
    group->setExpanded(!search_.isEmpty() || !folded_.contains(kind));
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

bool BrowserTree::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QTreeWidget::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const QTreeWidgetItem* row = itemAt(help->pos()))
        QToolTip::showText(help->globalPos(), toolTipOf(entryOf(row)), viewport(), visualItemRect(row));
    return true;
}

} // namespace footlight
