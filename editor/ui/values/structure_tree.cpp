#include "editor/ui/values/structure_tree.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/literal_text.h"
#include "editor/ui/values/type_menu.h"
#include "editor/ui/values/value_cells.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace footlight {

class StructureTree::Row : public QTreeWidgetItem {
public:
    explicit Row(StructureTree& tree) : tree_(tree) {}

    QVariant data(int column, int role) const override { return tree_.dataOf(part, column, role); }
    void setData(int column, int role, const QVariant& value) override {
        // A copy, since the edit may remove this row.
        tree_.take(Part(part), column, textOfCellData(value, role));
    }
    Row& inner(int index) const { return *static_cast<Row*>(child(index)); }

    Part part;

private:
    StructureTree& tree_;
};

namespace {

/// The flags of a tree's item are those of all its columns, so this keeps the wrong ones from being edited.
class PartDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        return index.data(Qt::EditRole).isValid() ? CellDelegate::createEditor(parent, option, index) : nullptr;
    }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, option.fontMetrics.height() + 10};
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        return index.data(typeRole).isValid() && CellDelegate::editorEvent(event, model, option, index);
    }
};

} // namespace

StructureTree::StructureTree(Studio& studio, QString name, bool changesFields)
    : studio_(studio), name_(std::move(name)), changesFields_(changesFields) {
    setAccessibleName(tr("Items and fields"));
    setHeaderLabels({tr("Name"), tr("Value")});
    header()->resizeSection(NameColumn, 190);
    header()->setSectionsMovable(false);
    setUniformRowHeights(true);
    setIndentation(16);
    setIconSize({16, 16});
    setSelectionBehavior(SelectItems);
    auto* delegate = new PartDelegate(studio, this);
    setItemDelegate(delegate);
    addTopLevelItem(new Row(*this));
    connect(delegate, &CellDelegate::opened, this, [this](const QModelIndex& index) {
        itemFromIndex(index)->setExpanded(!itemFromIndex(index)->isExpanded());
    });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](QTreeWidgetItem* row) { showPartsOf(*static_cast<Row*>(row)); });
}

void StructureTree::setValue(TypedLiteral value) {
    const bool isFirst = !value_.literal;
    value_ = std::move(value);
    plain_ = toPlain(value_.literal, value_.type);
    Row& whole = *static_cast<Row*>(topLevelItem(0));
    whole.part.type = value_.type;
    showPartsOf(whole);
    if (isFirst) {
        whole.setExpanded(true);
        constexpr int mostOpened = 3;
        for (int i = 0; whole.childCount() <= mostOpened && i < whole.childCount(); ++i)
            whole.child(i)->setExpanded(true);
        setCurrentItem(&whole, ValueColumn);
    }
    viewport()->update();
}

std::size_t StructureTree::countPartsIn(const Part& part) const {
    const Json& literal = valueAt(value_.literal, part.path);
    const bool showsPattern = changesFields_ && part.type.base == Type::Base::Record;
    return part.type.isRecord() || literal.kind == Json::Kind::List || showsPattern ? literal.items.size() : 0;
}

StructureTree::Part StructureTree::partIn(const Part& outer, std::size_t index) const {
    const Json& literal = valueAt(value_.literal, outer.path);
    if (literal.kind == Json::Kind::List)
        return {Part::Kind::Item, outer.type.item(), outer.path / index, outer.fields, outer.hasValue};
    if (outer.type.isList())
        return {Part::Kind::Pattern, outer.type.item(), outer.path / emptyListKey, outer.fields, false};
    const std::string& name = literal.items[index].key;
    Part field{Part::Kind::Field, findField(outer.type, name)->type, outer.path / name, outer.fields, outer.hasValue};
    field.fields.push_back(name);
    return field;
}

void StructureTree::showPartsOf(Row& row) {
    const int count = static_cast<int>(countPartsIn(row.part));
    row.setFlags(cellFlags(row.part.type) | Qt::ItemIsEditable);
    row.setChildIndicatorPolicy(count > 0 ? QTreeWidgetItem::ShowIndicator
                                          : QTreeWidgetItem::DontShowIndicatorWhenChildless);
    // Rows are reused, so that the selection, what is open and what is being typed all last.
    const int shown = row.isExpanded() ? count : 0;
    while (row.childCount() > shown)
        delete row.takeChild(row.childCount() - 1);
    QList<QTreeWidgetItem*> added;
    for (int i = 0; i < shown; ++i) {
        Row& inner = i < row.childCount() ? row.inner(i) : *static_cast<Row*>(added.emplace_back(new Row(*this)));
        inner.part = partIn(row.part, i);
        showPartsOf(inner);
    }
    row.addChildren(added);
}

QVariant StructureTree::dataOf(const Part& part, int column, int role) const {
    if (role == Qt::ToolTipRole)
        return plainToolTip(translated(describe(part.type)));
    if (role == Qt::ForegroundRole) {
        const bool isDim =
            column == ValueColumn ? part.type.isList() || part.type.isRecord() : part.kind == Part::Kind::Item;
        return isDim || !part.hasValue ? theme().dimText : QVariant();
    }
    if (column == ValueColumn && part.hasValue)
        return part.type == Type::Base::Player && role != Qt::DisplayRole
                   ? QVariant()
                   : cellData(studio_, valueAt(plain_, part.path), part.type, role);
    if (column == ValueColumn)
        return role == Qt::DisplayRole ? labelOfType(part.type) : QVariant();
    if (role == Qt::DecorationRole)
        return iconOfType(part.type);
    if (role != Qt::DisplayRole && (role != Qt::EditRole || part.kind != Part::Kind::Field || !changesFields_))
        return {};
    switch (part.kind) {
    case Part::Kind::Item: return QString::number(*part.path.back().index);
    case Part::Kind::Field: return toQt(part.fields.back());
    case Part::Kind::Pattern: return tr("Each item");
    default: return name_;
    }
}

void StructureTree::take(const Part& part, int column, const QString& text) {
    if (column == NameColumn)
        emit renameRequested(part.fields, text.trimmed());
    else if (const std::optional<Json> literal = literalFromText(text, part.type))
        emit edited(withPart(value_.literal, part.path, *literal));
    else
        studio_.showError(tr("“%1” is not %2.").arg(text, translated(describe(part.type))));
}

std::vector<StructureTree::Part> StructureTree::currentParts() const {
    std::vector<Part> parts;
    for (const QTreeWidgetItem* row = currentItem() ? currentItem() : topLevelItem(0); row; row = row->parent())
        parts.push_back(static_cast<const Row*>(row)->part);
    return parts;
}

void StructureTree::select(const JsonPath& path, Column column) {
    Row* row = static_cast<Row*>(topLevelItem(0));
    for (const JsonStep& step : path) {
        row->setExpanded(true);
        int index = 0;
        while (index < row->childCount() && row->inner(index).part.path.back() != step)
            ++index;
        if (index == row->childCount())
            break;
        row = &row->inner(index);
    }
    setCurrentItem(row, column);
    setFocus();
}

void StructureTree::keyPressEvent(QKeyEvent* event) {
    if (!isReturn(*event))
        QTreeWidget::keyPressEvent(event);
    else if (state() != EditingState)
        edit(currentIndex(), EditKeyPressed, event);
}

void StructureTree::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTreeWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::NoHint || hint == QAbstractItemDelegate::RevertModelCache)
        return;
    const QModelIndex at = currentIndex().siblingAtColumn(NameColumn);
    const QModelIndex next = currentColumn() == NameColumn                     ? at
                             : hint == QAbstractItemDelegate::EditPreviousItem ? indexAbove(at)
                                                                               : indexBelow(at);
    if (next.isValid())
        setCurrentIndex(next.siblingAtColumn(ValueColumn));
}

} // namespace footlight
