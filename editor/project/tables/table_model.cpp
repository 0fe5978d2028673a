#include "editor/project/tables/table_model.h"

#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/project/tables/table_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/type_menu.h"
#include "editor/ui/values/value_cells.h"
#include "editor/ui/waiting.h"

#include <cstring>

namespace footlight {
namespace {

/// A quick test that spares a long table the two checks of a rename. A name that needs escapes may be spelt otherwise.
bool mayBeUsedOutside(const Project& project, const std::string& table, const std::string& name) {
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && !std::strchr("\"'\\{/", letter); };
    return !std::ranges::all_of(name, isPlain) || std::ranges::any_of(project.files(), [&](const auto& file) {
        const SharedSource source = project.source(file.first);
        return source && file.first != table && source->text().find(name) != std::string_view::npos;
    });
}

} // namespace

TableModel::TableModel(Studio& studio, const std::string& file, QObject* parent)
    : QAbstractTableModel(parent), studio_(studio), content_(studio.document().project(), file) {
    refresh();
}

void TableModel::refresh() {
    const TableContent before = std::exchange(content_, {studio_.document().project(), content_.file()});
    faults_.clear();
    firstError_.reset();
    resizeTo(static_cast<int>(content_.rows().size()) + 1, static_cast<int>(content_.columns().size()));
    if (columnCount_ > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount_ - 1);
    announceCells();
    const auto isSame = [](const TableColumn& a, const TableColumn& b) { return a.name == b.name && a.type == b.type; };
    if (!std::ranges::equal(before.columns(), content_.columns(), isSame))
        emit columnsChanged();
}

void TableModel::resizeTo(int rows, int columns) {
    if (columns < columnCount_) {
        beginRemoveColumns({}, columns, columnCount_ - 1);
        columnCount_ = columns;
        endRemoveColumns();
    } else if (columns > columnCount_) {
        beginInsertColumns({}, columnCount_, columns - 1);
        columnCount_ = columns;
        endInsertColumns();
    }
    if (rows < rowCount_) {
        beginRemoveRows({}, rows, rowCount_ - 1);
        rowCount_ = rows;
        endRemoveRows();
    } else if (rows > rowCount_) {
        beginInsertRows({}, rowCount_, rows - 1);
        rowCount_ = rows;
        endInsertRows();
    }
}

void TableModel::announceCells() {
    if (columnCount_ > 0)
        emit dataChanged(index(0, 0), index(rowCount_ - 1, columnCount_ - 1));
}

void TableModel::refreshFaults() {
    if (!studio_.document().checkSoon())
        return;
    faults_.clear();
    firstError_.reset();
    for (const Diagnostic& fault : studio_.document().compilation().diagnostics) {
        if (fault.place.file != content_.file() || fault.severity == Severity::Hint)
            continue;
        if (const std::optional<TableCell> cell = content_.cellAt(fault.place.span.begin);
            cell && (!faults_.contains(*cell) || warnsOf(*cell)))
            faults_[*cell] = fault;
        if (!firstError_ && fault.severity == Severity::Error)
            firstError_ = fault;
    }
    announceCells();
}

QString TableModel::faultOf(TableCell cell) const {
    if (const auto fault = faults_.find(cell); fault != faults_.end())
        return toSentence(fault->second);
    // A check lists only a file's first faults, and that of a large game takes a while.
    if (isShown(cell) && !content_.literal(cell))
        return tr("This is not %1.").arg(translated(describe(content_.columns()[cell.column].type)));
    return {};
}

bool TableModel::warnsOf(TableCell cell) const {
    return faults_.contains(cell) && faults_.at(cell).severity == Severity::Warning;
}

TableCell TableModel::cellOf(const QModelIndex& index) {
    return {static_cast<std::size_t>(std::max(index.row(), 0)), static_cast<std::size_t>(std::max(index.column(), 0))};
}

QModelIndex TableModel::indexOf(TableCell cell) const {
    return index(static_cast<int>(cell.row), static_cast<int>(cell.column));
}

bool TableModel::isShown(TableCell cell) const {
    return cell.row < content_.rows().size() && cell.column < content_.columns().size();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rowCount_;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columnCount_;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        if (role != Qt::DisplayRole)
            return {};
        return section < std::ssize(content_.rows()) ? QString::number(section) : QStringLiteral("+");
    }
    if (section < 0 || section >= std::ssize(content_.columns()))
        return {};
    const TableColumn& column = content_.columns()[section];
    switch (role) {
    case Qt::DisplayRole: return toQt(column.name);
    case Qt::DecorationRole: return iconOfType(column.type);
    case Qt::ToolTipRole:
        return plainToolTip(tr("Each cell is %1. Right-click for more.").arg(translated(describe(column.type))));
    default: return {};
    }
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const std::size_t column = cellOf(index).column;
    return index.isValid() && column < content_.columns().size() ? cellFlags(content_.columns()[column].type)
                                                                 : Qt::NoItemFlags;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const TableCell cell = cellOf(index);
    if (!index.isValid() || cell.column >= content_.columns().size())
        return {};
    const Type type = content_.columns()[cell.column].type;
    if (!isShown(cell))
        return cellData(studio_, {}, type, role);
    switch (role) {
    case Qt::FontRole:
    case Qt::SizeHintRole: return {};
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (type == Type::Base::Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole: return content_.written(cell) ? QVariant() : theme().dimText;
    case Qt::BackgroundRole:
        return faultOf(cell).isEmpty() || warnsOf(cell) ? QVariant() : blend(theme().base, theme().error, 0.3);
    case Qt::AccessibleDescriptionRole: return faultOf(cell);
    case Qt::ToolTipRole: {
        const QString tip = faultOf(cell).isEmpty() ? briefOf(content_.plain(cell)) : faultOf(cell);
        return tip.isEmpty() ? QVariant() : plainToolTip(tip);
    }
    default: return cellData(studio_, content_.plain(cell), type, role);
    }
}

bool TableModel::renameRow(TableCell cell, const std::string& name) {
    const Json& old = content_.written(cell);
    if (!content_.columns()[cell.column].namesRows() || old.textOr().empty() || name.empty())
        return false;
    const auto countCalled = [&](const std::string& wanted) {
        return std::ranges::count(content_.rows(), wanted, [](const Json& row) { return row[nameField].textOr(); });
    };
    // Of two rows with one name, the other keeps the uses.
    if (countCalled(old.text) > 1)
        return false;
    if (countCalled(name) == 0 && !mayBeUsedOutside(studio_.document().project(), content_.file(), old.text))
        return false;
    if (!awaitCheck(studio_.document()))
        return true;
    const std::optional<Reference> row =
        referenceAt(studio_.document().compilation(), content_.file(), old.span.begin + 1);
    if (row)
        renameAsking(studio_, *row, name);
    return row.has_value();
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const TableCell cell = cellOf(index);
    const QString text = textOfCellData(value, role);
    if (renameRow(cell, text.toStdString()))
        return true;
    CellReader reader(studio_.document().project(), {});
    Edit edit(studio_.document(), tr("Set %1").arg(toQt(content_.columns()[cell.column].name)));
    setCell(edit, content_, cell, reader.read(text, content_.columns()[cell.column], cell.row));
    return edit.commit().has_value();
}

} // namespace footlight
