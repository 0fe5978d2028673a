#include "editor/ui/values/value_cells.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/literal_text.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/project/name_kinds.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>

namespace footlight {
namespace {

bool isTyped(Type type) {
    return type == Type::Base::Nothing || type == Type::Base::Number || type == Type::Base::Text;
}

} // namespace

QVariant cellData(Studio& studio, const Json& plain, Type type, int role) {
    const bool isTick = type == Type::Base::Boolean && plain.kind == Json::Kind::Boolean;
    switch (role) {
    case typeRole: return QVariant::fromValue(type);
    case Qt::DisplayRole: return isTick ? QString() : briefOf(plain);
    case Qt::AccessibleTextRole: return briefOf(plain);
    case Qt::EditRole: return textOfPlain(plain);
    case Qt::CheckStateRole: return isTick ? QVariant(plain.number != 0 ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::DecorationRole:
        if (type.isAsset() && !plain.text.empty())
            return studio.thumbnails().icon({*fileKindOf(namesOf(type)), plain.text});
        return {};
    default: return {};
    }
}

Qt::ItemFlags cellFlags(Type type) {
    const Qt::ItemFlags always = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (type == Type::Base::Player)
        return always;
    return always | (type == Type::Base::Boolean ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QString textOfCellData(const QVariant& value, int role) {
    return role == Qt::CheckStateRole ? textOfPlain(Json::ofBoolean(value.toInt() == Qt::Checked)) : value.toString();
}

bool isReturn(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

CellDelegate::CellDelegate(Studio& studio, QAbstractItemView* view)
    : QStyledItemDelegate(view), studio_(studio), view_(view) {
    view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                          QAbstractItemView::AnyKeyPressed);
    connect(&studio.thumbnails(), &Thumbnails::changed, view->viewport(), qOverload<>(&QWidget::update));
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const {
    if (!isTyped(index.data(typeRole).value<Type>()))
        return nullptr;
    auto* field = new QLineEdit(parent);
    field->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    field->setMaxLength(INT_MAX);
    return field;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* field = static_cast<QLineEdit*>(editor);
    const QString text = index.data(Qt::EditRole).toString().replace('\n', lineBreakSymbol);
    if (!field->isModified() && field->text() != text) {
        field->setText(text);
        field->selectAll();
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    // A question that the edit asks takes the focus, which would hand the text over again.
    if (auto* field = static_cast<QLineEdit*>(editor); field->isModified()) {
        field->setModified(false);
        model->setData(index, field->text().replace(lineBreakSymbol, '\n'));
    }
}

bool CellDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
    const Type type = index.data(typeRole).value<Type>();
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const QString typed = key && !key->text().isEmpty() && key->text().at(0).isPrint() ? key->text() : QString();
    const bool asks =
        key ? isReturn(*key) || key->key() == Qt::Key_F2 || typed == " " : event->type() == QEvent::MouseButtonDblClick;
    // A cell that holds something else has no box to click.
    const QVariant tick = index.data(Qt::CheckStateRole);
    if (index.flags().testFlag(Qt::ItemIsUserCheckable) && asks && (key || !tick.isValid()))
        return model->setData(index, tick.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    if (isTyped(type) || !index.flags().testFlag(Qt::ItemIsEditable) || (!asks && typed.isEmpty()))
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    if (type.isAsset())
        pick(index, type, typed.trimmed());
    else
        emit opened(index);
    return true;
}

bool CellDelegate::eventFilter(QObject* watched, QEvent* event) {
    auto* field = qobject_cast<QLineEdit*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!field || !key || !isReturn(*key) || !key->modifiers().testFlag(Qt::AltModifier))
        return QStyledItemDelegate::eventFilter(watched, event);
    field->insert(lineBreakSymbol);
    return true;
}

void CellDelegate::pick(const QPersistentModelIndex& index, Type type, const QString& typed) {
    SearchPopup* popup =
        makeNamePopup(studio_, namesOf(type), QStringList{QString()} + namesIn(studio_, namesOf(type)), view_);
    connect(popup, &SearchPopup::chosen, this, [this, index](const QString& name) {
        if (index.isValid())
            view_->model()->setData(index, name);
    });
    popup->setCurrent(index.data(Qt::EditRole).toString());
    const QRect cell = view_->visualRect(index);
    popup->showAt(view_->viewport()->mapToGlobal(cell.bottomLeft()), std::max(cell.width(), 240));
    if (!typed.isEmpty())
        popup->findChild<QLineEdit*>()->insert(typed);
}

} // namespace footlight
