#pragma once

#include "engine/project/type.h"

#include <QStyledItemDelegate>

/// Typed values in the cells of a table or a tree.
namespace footlight {

class Studio;

/// A cell's `Type`. One that has none is typed into as text.
inline constexpr int typeRole = Qt::UserRole;

/// What a model answers for a cell with this plain value. One of another type is shown as it is.
QVariant cellData(Studio& studio, const Json& plain, Type type, int role);
Qt::ItemFlags cellFlags(Type type);
/// The text that `setData` was given, or that stands for its tick.
QString textOfCellData(const QVariant& value, int role);

/// Edits a cell as its type asks: by typing, ticking or picking from pictures. The model is always given text or a
/// tick.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(Studio& studio, QAbstractItemView* view);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    /// The user wants to edit a list or a record.
    void opened(const QModelIndex& index);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pick(const QPersistentModelIndex& index, Type type, const QString& typed);

    Studio& studio_;
    QAbstractItemView* view_;
};

bool isReturn(const QKeyEvent& event);

} // namespace footlight
