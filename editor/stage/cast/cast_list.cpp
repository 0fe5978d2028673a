#include "editor/stage/cast/cast_list.h"

#include "editor/stage/cast/cast_model.h"
#include "editor/stage/edits/arrange.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/stage/scene_commands.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/widgets/empty_state.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/open_object.h"
#include <QApplication>
#include <QContextMenuEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace footlight {
namespace {

constexpr int rowHeight = 24;
constexpr int flagWidth = 22;
constexpr int indentWidth = 14;
constexpr std::array flagRoles{CastModel::HiddenRole, CastModel::LockedRole};

class CastDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, std::max(rowHeight, option.fontMetrics.height() + 4)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        QRect row = option.rect;
        if (const QVariant unfolded = index.data(CastModel::UnfoldedRole); unfolded.isValid())
            icon(unfolded.toBool() ? "chevron_down" : "chevron_right")
                .paint(painter, row.x() + 4, row.y(), 12, row.height());
        if (static_cast<const CastModel*>(index.model())->hasParts())
            row.setLeft(row.left() + indentWidth * (1 + index.data(CastModel::DepthRole).toInt()) - 2);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, row.x() + 6, row.center().y() - 9, 20, 20);
        const bool offersFlags = option.state & (QStyle::State_MouseOver | QStyle::State_Selected);
        const int flagsShown = offersFlags || index.data(CastModel::HiddenRole).toBool() ? 2
                               : index.data(CastModel::LockedRole).toBool()              ? 1
                                                                                         : 0;
        QRect words = row.adjusted(32, 0, -flagsShown * flagWidth - 4, 0);
        const auto write = [&](int role, const QColor& color) {
            const QString text =
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, words.width());
            painter->setPen(color);
            painter->drawText(words, Qt::AlignVCenter | Qt::TextSingleLine, text);
            words.setLeft(words.left() + option.fontMetrics.horizontalAdvance(text) + 8);
        };
        write(Qt::DisplayRole, index.data(CastModel::HiddenRole).toBool() ? theme().dimText : theme().text);
        write(CastModel::DetailRole, theme().dimText);
        for (const int role : flagRoles) {
            const QVariant flag = index.data(role);
            const bool isEye = role == CastModel::HiddenRole;
            const QRect place = CastList::flagRect(row, role).adjusted(3, 0, -3, 0);
            if (flag.toBool())
                icon(isEye ? "eye_off" : "lock").paint(painter, place);
            else if (flag.isValid() && offersFlags)
                icon(isEye ? "eye" : "unlock", theme().dimText).paint(painter, place);
        }
    }
};

} // namespace

CastList::CastList(StageContext& context, QWidget* parent)
    : QListView(parent), context_(context), model_(new CastModel(context.studio().thumbnails(), this)),
      commands_(new SceneCommands(context, this)),
      empty_(new EmptyState({}, tr("The scene's players will be listed here."), this)),
      noParts_(new EmptyState({}, tr("Drag a sprite or a role onto the stage to make it a part."), this)) {
    setAccessibleName(tr("Cast, from front to back"));
    setModel(model_);
    setItemDelegate(new CastDelegate(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    empty_->cover(viewport());
    noParts_->cover(viewport());
    connect(&context, &StageContext::settled, this, &CastList::refresh);
    connect(&context.studio().thumbnails(), &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

QRect CastList::flagRect(QRect row, int role) {
    return {row.right() - flagWidth * (role == CastModel::HiddenRole ? 2 : 1), row.top(), flagWidth, row.height()};
}

void CastList::mousePressEvent(QMouseEvent* event) {
    refresh();
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && (toggleFlagAt(event->pos()) || toggleFoldAt(event->pos())))
        return;
    const QModelIndex index = indexAt(event->pos());
    const bool grabs = isLeft && !event->modifiers() && index.isValid();
    // Pressing one of several selected rows must keep them all, for the drag.
    if (!grabs || !selectionModel()->isSelected(index))
        QListView::mousePressEvent(event);
    drag_ = grabs ? std::optional(Drag{event->pos(), index.row()}) : std::nullopt;
}

void CastList::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || drag_->row >= model_->playerCount())
        return;
    if (!drag_->gap && (event->pos() - drag_->start).manhattanLength() < QApplication::startDragDistance())
        return;
    const QRect first = visualRect(model_->index(0));
    drag_->gap =
        std::clamp((event->pos().y() - first.top() + first.height() / 2) / first.height(), 0, model_->playerCount());
    scrollTo(model_->index(
        std::clamp(*drag_->gap - (event->pos().y() < first.height() ? 1 : 0), 0, model_->playerCount() - 1)));
    viewport()->update();
}

void CastList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, {});
    if (drag && drag->gap)
        dropAt(*drag->gap);
    else if (drag)
        selectionModel()->setCurrentIndex(model_->index(drag->row), QItemSelectionModel::ClearAndSelect);
    event->accept();
    viewport()->update();
}

void CastList::mouseDoubleClickEvent(QMouseEvent* event) {
    refresh();
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid() || toggleFlagAt(event->pos()) ||
        toggleFoldAt(event->pos()))
        return;
    if (model_->isPart(index.row()))
        openObject(context_, model_->objectAt(index.row()));
    else
        commands_->action(specOf(Common::Rename).id)->trigger();
}

void CastList::keyPressEvent(QKeyEvent* event) {
    refresh();
    if (isEnter(event->key()) && context_.studio().selection().objects().size() == 1)
        openObject(context_, context_.studio().selection().objects().front());
    else if (currentIndex().isValid() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        setUnfolded(currentIndex().row(), event->key() == Qt::Key_Right);
    else if (event->key() != Qt::Key_Escape)
        QListView::keyPressEvent(event);
    else if (!std::exchange(drag_, {}))
        clearSelection();
    viewport()->update();
}

void CastList::contextMenuEvent(QContextMenuEvent* event) {
    commands_->showMenu(event->globalPos());
}

bool CastList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const std::optional<int> flag = flagAt(help.pos());
    const QModelIndex row = indexAt(help.pos());
    const QString whole = row.data().toString() + "  " + row.data(CastModel::DetailRole).toString();
    const QString advice = !flag ? tr("Front to back. Drag a player to reorder it.")
                           : flag == CastModel::HiddenRole
                               ? tr("Hide it in the editor. The game still shows it.")
                               : tr("Lock it, so that clicks on the stage pass through it.");
    QToolTip::showText(help.globalPos(), plainToolTip((whole + '\n' + advice).trimmed()), this);
    return true;
}

void CastList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    const QRect first = visualRect(model_->index(0));
    const auto rule = [&](int gap, int thickness, const QColor& color) {
        painter.fillRect(0, std::max(0, first.top() + gap * first.height() - 1), viewport()->width(), thickness, color);
    };
    if (model_->playerCount() > 0 && model_->playerCount() < model_->rowCount())
        rule(model_->playerCount(), 1, theme().border);
    if (drag_ && drag_->gap)
        rule(*drag_->gap, 2, theme().accent);
}

void CastList::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    refresh();
}

void CastList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    viewport()->update();
    if (following_)
        return;
    QListView::selectionChanged(selected, deselected);
    Selection objects;
    std::set<SceneObject> seen;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        if (seen.insert(model_->objectAt(index.row())).second)
            objects.push_back(model_->objectAt(index.row()));
    }
    context_.studio().selection().select(std::move(objects));
}

void CastList::refresh() {
    if (!isVisible())
        return;
    const QScopedValueRollback guard(following_, true);
    if (SharedLayout layout = context_.layout(); layout != model_->layout()) {
        drag_.reset();
        model_->setLayout(std::move(layout));
    }
    const bool isRole = model_->layout() && model_->layout()->isRole();
    empty_->setVisible(model_->rowCount() == 0 && !isRole);
    noParts_->setVisible(model_->rowCount() == 0 && isRole);
    const std::set<SceneObject> wanted(context_.studio().selection().objects().begin(),
                                       context_.studio().selection().objects().end());
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!wanted.contains(model_->objectAt(row)) || model_->isPart(row))
            continue;
        const bool continues = !rows.isEmpty() && rows.last().bottom() == row - 1;
        const QModelIndex top = continues ? QModelIndex(rows.takeLast().topLeft()) : model_->index(row);
        rows.select(top, model_->index(row));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && !(currentIndex().isValid() && wanted.contains(model_->objectAt(currentIndex().row()))))
        selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
}

std::optional<int> CastList::flagAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    for (const int role : flagRoles) {
        if (index.data(role).isValid() && flagRect(visualRect(index), role).contains(point))
            return role;
    }
    return {};
}

bool CastList::toggleFlagAt(QPoint point) {
    const std::optional<int> role = flagAt(point);
    if (!role)
        return false;
    const bool isEye = role == CastModel::HiddenRole;
    const bool on = !indexAt(point).data(*role).toBool();
    const SceneObject object = model_->objectAt(indexAt(point).row());
    context_.edit(isEye ? (on ? tr("Hide") : tr("Show")) : (on ? tr("Lock") : tr("Unlock")),
                  [&](Edit& edit, const SceneLayout& layout) {
                      setEditorFlag(edit, layout, {object}, isEye ? "hidden" : "locked", on);
                  });
    return true;
}

bool CastList::toggleFoldAt(QPoint point) {
    const QVariant unfolded = indexAt(point).data(CastModel::UnfoldedRole);
    const bool toggles = unfolded.isValid() && point.x() < indentWidth + 4;
    if (toggles)
        setUnfolded(indexAt(point).row(), !unfolded.toBool());
    return toggles;
}

void CastList::setUnfolded(int row, bool unfolded) {
    const QScopedValueRollback guard(following_, true);
    model_->setUnfolded(row, unfolded);
    refresh();
}

void CastList::dropAt(int gap) {
    // Between two layers the players keep their own, if it is one of the two; else they join the row below.
    const Selection& dragged = context_.studio().selection().objects();
    const std::set<SceneObject> moved(dragged.begin(), dragged.end());
    const auto isDragged = [&](int row) { return moved.contains(model_->objectAt(row)); };
    while (gap < model_->playerCount() && model_->isPart(gap))
        ++gap;
    int below = gap;
    int above = gap - 1;
    while (below < model_->playerCount() && isDragged(below))
        ++below;
    while (above >= 0 && isDragged(above))
        --above;
    const std::vector<std::size_t> players = playersOf(context_.studio().selection().objects());
    const bool hasBelow = below < model_->playerCount();
    if (players.empty() || (!hasBelow && above < 0))
        return;
    const auto layerOf = [&](std::size_t player) { return model_->layout()->value(player, "layer").number; };
    const bool joinsAbove =
        !hasBelow || (above >= 0 && layerOf(model_->objectAt(above).index) == layerOf(players.front()));
    const std::size_t beside = model_->objectAt(joinsAbove ? above : below).index;
    if (model_->layout()->info().sortByY && layerOf(beside) == layerOf(players.front()))
        context_.studio().showStatus(
            tr("This scene sorts by y, so the order only settles ties. Change the layer to override it."));
    context_.edit(tr("Reorder"), [&](Edit& edit, const SceneLayout& layout) {
        return restack(edit, layout, context_.studio().selection().objects(), beside, !joinsAbove);
    });
}

} // namespace footlight
