#include "editor/paint/widgets/layer_grid.h"

#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"

#include <QScrollBar>
#include <QToolTip>
#include <numeric>

namespace footlight::paint {
namespace {

constexpr int iconWidth = 19;
constexpr int indent = 10;
constexpr int fewestRows = 2;
constexpr int mostRows = 6;

std::vector<int> between(int a, int b) {
    std::vector<int> all(std::abs(a - b) + 1);
    std::iota(all.begin(), all.end(), std::min(a, b));
    return all;
}

/// With `each` added or taken away, and the one that is then current.
std::pair<std::vector<int>, int> toggled(std::vector<int> chosen, int each) {
    if (chosen.size() > 1 && std::erase(chosen, each) > 0)
        return {chosen, chosen.back()};
    return {chosen, each};
}

void bringIntoView(QScrollBar* bar, int start, int length) {
    bar->setValue(std::min(start, std::max(bar->value(), start + length - bar->pageStep())));
}

} // namespace

LayerGrid::LayerGrid(Session& session, LayerCommands& commands)
    : session_(session), easel_(session.easel), commands_(commands) {
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(easel_.isSprite() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verticalScrollBar()->setSingleStep(rowHeight);
    horizontalScrollBar()->setSingleStep(columnWidth);
    Actions& actions = session.studio.actions();
    actions.addTo(this, specOf(Common::Rename), [this] { commands_.rename(); });
    actions.addTo(this, specOf(Common::Delete), [this] {
        const bool meansLayers = pressed_.part != Part::Cel && easel_.layerList().size() > 1;
        session_.studio.actions().find(meansLayers ? "paint.delete_layer" : "paint.clear_cels")->trigger();
    });
    actions.addTo(this, specOf(Common::SelectAll), [this] {
        easel_.selectFrames(between(0, easel_.sheet().frameCount() - 1), easel_.frame());
        easel_.selectLayers(between(0, std::ssize(easel_.layerList()) - 1), easel_.layer());
    });
    connect(&easel_, &Easel::changed, this, &LayerGrid::refresh);
    refresh();
}

QSize LayerGrid::sizeHint() const {
    const int bar = easel_.isSprite() ? horizontalScrollBar()->sizeHint().height() : 0;
    return {namesWidth, std::clamp<int>(rows_.size(), fewestRows, mostRows) * rowHeight + bar + 2 * frameWidth()};
}

QSize LayerGrid::minimumSizeHint() const {
    return sizeHint();
}

void LayerGrid::refresh() {
    const auto all = easel_.layerList();
    const std::size_t before = std::exchange(rows_, {}).size();
    for (int index = 0; index < std::ssize(all); ++index) {
        rows_.push_back(index);
        if (!all[index].isGroup() || !isFolded(all[index]))
            continue;
        // A group opens when the current layer comes to lie in it.
        if (const int end = easel_.layers()->endOf(index); easel_.layer() > index && easel_.layer() < end)
            folded_[all[index].id] = false;
        else
            index = end - 1;
    }
    // The front is at the top, but a group stands above its members.
    std::vector<int> open;
    std::vector<int> ordered;
    for (const int index : rows_) {
        for (; !open.empty() && all[open.back()].depth >= all[index].depth; open.pop_back())
            ordered.push_back(open.back());
        open.push_back(index);
    }
    ordered.insert(ordered.end(), open.rbegin(), open.rend());
    rows_.assign(ordered.rbegin(), ordered.rend());
    if (rows_.size() != before)
        updateGeometry();
    layOut();
    if (const std::pair now(easel_.layer(), easel_.frame()); std::exchange(shown_, now) != now) {
        bringIntoView(verticalScrollBar(), rowOf(easel_.layer()) * rowHeight, rowHeight);
        bringIntoView(horizontalScrollBar(), easel_.frame() * columnWidth, columnWidth);
    }
    setAccessibleDescription(tr("%1, frame %2").arg(toQt(all[easel_.layer()].name)).arg(easel_.frame()));
    viewport()->update();
}

void LayerGrid::layOut() {
    const QSize room = viewport()->size() - QSize(namesEnd(), 0);
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setRange(0, std::ssize(rows_) * rowHeight - room.height());
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setRange(0,
                                    easel_.isSprite() ? easel_.sheet().frameCount() * columnWidth - room.width() : 0);
}

void LayerGrid::resizeEvent(QResizeEvent*) {
    layOut();
    bringIntoView(verticalScrollBar(), rowOf(easel_.layer()) * rowHeight, rowHeight);
}

bool LayerGrid::isFolded(const layers::Layer& layer) const {
    const auto found = folded_.find(layer.id);
    return found == folded_.end() ? layer.collapsed : found->second;
}

void LayerGrid::toggleFold(int layer) {
    const layers::Layer& group = easel_.layerList()[layer];
    const auto [id, folds] = std::pair(group.id, !isFolded(group));
    if (easel_.layer() > layer && easel_.layer() < easel_.layers()->endOf(layer))
        easel_.selectLayers({}, layer);
    folded_[id] = folds;
    refresh();
}

int LayerGrid::rowOf(int layer) const {
    return static_cast<int>(std::ranges::find(rows_, layer) - rows_.begin());
}

int LayerGrid::namesEnd() const {
    return easel_.isSprite() ? namesWidth : viewport()->width();
}

QRect LayerGrid::rectOf(int layer, Part part, int frame) const {
    const int row = rowOf(layer);
    if (row == std::ssize(rows_))
        return {};
    const layers::Layer& it = easel_.layerList()[layer];
    const int top = row * rowHeight - verticalScrollBar()->value();
    const int fold = 2 * iconWidth + std::min(it.depth * indent, namesEnd() / 3);
    const int name = fold + (it.kind != layers::Layer::Kind::Pixels || it.isReference ? iconWidth : 4);
    switch (part) {
    case Part::Eye: return {1, top, iconWidth, rowHeight};
    case Part::Lock: return {1 + iconWidth, top, iconWidth - 1, rowHeight};
    case Part::Fold: return {fold, top, it.isGroup() || name - fold == iconWidth ? iconWidth : 0, rowHeight};
    case Part::Name: return {name, top, namesEnd() - name, rowHeight};
    case Part::Cel: break;
    }
    return {namesEnd() + frame * columnWidth - horizontalScrollBar()->value(), top, columnWidth, rowHeight};
}

LayerGrid::Spot LayerGrid::spotAt(QPoint position) const {
    const int row = (position.y() + verticalScrollBar()->value()) / rowHeight;
    const int column = (position.x() - namesEnd() + horizontalScrollBar()->value()) / columnWidth;
    Spot spot{rows_[std::clamp<int>(row, 0, std::ssize(rows_) - 1)],
              std::clamp(column, 0, easel_.sheet().frameCount() - 1),
              position.x() >= namesEnd() && easel_.isSprite() ? Part::Cel : Part::Name};
    for (const Part part : {Part::Eye, Part::Lock, Part::Fold}) {
        if (rectOf(spot.layer, part).contains(position) &&
            (part != Part::Fold || easel_.layerList()[spot.layer].isGroup()))
            spot.part = part;
    }
    return spot;
}

bool LayerGrid::isSelected(const Spot& spot) const {
    return std::ranges::binary_search(easel_.selectedLayers(), spot.layer) &&
           (spot.part != Part::Cel || std::ranges::binary_search(easel_.selectedFrames(), spot.frame));
}

void LayerGrid::selectRange(const Spot& to) {
    std::vector<int> chosen;
    for (const int row : between(std::min<int>(rowOf(anchor_.layer), std::ssize(rows_) - 1), rowOf(to.layer)))
        chosen.push_back(rows_[row]);
    easel_.selectLayers(chosen, to.layer);
    if (to.part == Part::Cel)
        easel_.selectFrames(between(anchor_.frame, to.frame), to.frame);
}

void LayerGrid::pick(const Spot& spot, Qt::KeyboardModifiers keys) {
    const bool isAlone = easel_.selectedLayers().size() == 1 && easel_.selectedFrames().size() == 1;
    if (isAlone)
        anchor_ = {easel_.layer(), easel_.frame()};
    if (keys.testFlag(Qt::ControlModifier) && spot.part == Part::Cel) {
        const auto [frames, current] = toggled(easel_.selectedFrames(), spot.frame);
        easel_.selectFrames(frames, current);
        easel_.selectLayers(easel_.selectedLayers(), spot.layer);
    } else if (keys.testFlag(Qt::ControlModifier)) {
        const auto [chosen, current] = toggled(easel_.selectedLayers(), spot.layer);
        easel_.selectLayers(chosen, current);
    } else {
        if (!keys.testFlag(Qt::ShiftModifier))
            anchor_ = {spot.layer, spot.part == Part::Cel ? spot.frame : easel_.frame()};
        selectRange(spot);
    }
}

void LayerGrid::mousePressEvent(QMouseEvent* event) {
    const Spot spot = spotAt(event->pos());
    const Qt::KeyboardModifiers keys = event->modifiers();
    if (event->button() != Qt::LeftButton || event->pos().y() > rectOf(spot.layer, Part::Name).bottom())
        return;
    const std::vector<int> meant = isSelected(spot) ? easel_.selectedLayers() : std::vector{spot.layer};
    if (spot.part == Part::Eye && keys.testFlag(Qt::AltModifier)) {
        commands_.showAlone(spot.layer);
    } else if (spot.part == Part::Eye) {
        commands_.toggleVisible(meant, spot.layer);
    } else if (spot.part == Part::Lock) {
        commands_.toggleLocked(meant, spot.layer);
    } else if (spot.part == Part::Fold) {
        toggleFold(spot.layer);
    } else {
        // A press within several selected may begin to drag them all, so it picks only once it is released.
        const bool grabs =
            isSelected(spot) && !(keys & (Qt::ShiftModifier | Qt::ControlModifier)) &&
            (easel_.selectedLayers().size() > 1 || (spot.part == Part::Cel && easel_.selectedFrames().size() > 1));
        if (!grabs)
            pick(spot, keys);
        drag_ = spot.part == Part::Name                   ? Drag::Layers
                : grabs || keys.testFlag(Qt::AltModifier) ? Drag::Cels
                                                          : Drag::Range;
        pressed_ = spot;
        pressedAt_ = event->pos();
    }
}

void LayerGrid::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ == Drag::None ||
        (!draggedTo_ && (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    draggedTo_ = event->pos();
    const Spot spot = spotAt(event->pos());
    bringIntoView(verticalScrollBar(), rowOf(spot.layer) * rowHeight, rowHeight);
    if (drag_ == Drag::Range)
        selectRange({spot.layer, spot.frame, Part::Cel});
    viewport()->update();
}

layers::Drop LayerGrid::dropAt(QPoint position) const {
    const int layer = spotAt(position).layer;
    const int down = position.y() - rectOf(layer, Part::Name).top();
    if (easel_.layerList()[layer].isGroup() && down >= rowHeight / 3 && down < rowHeight)
        return layers::Drop::Inside;
    return down < rowHeight / 2 ? layers::Drop::InFront : layers::Drop::Behind;
}

void LayerGrid::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(drag_, Drag::None);
    const bool moved = std::exchange(draggedTo_, std::nullopt).has_value();
    const Spot to = spotAt(event->pos());
    viewport()->update();
    if (drag == Drag::None)
        return;
    if (!moved && !event->modifiers())
        pick(to, {});
    else if (moved && drag == Drag::Layers && easel_.layers())
        commands_.move(to.layer, dropAt(event->pos()));
    else if (moved && drag == Drag::Cels)
        commands_.moveCels(to.frame - pressed_.frame, to.layer - pressed_.layer,
                           event->modifiers().testFlag(Qt::ControlModifier));
}

void LayerGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Spot spot = spotAt(event->pos());
        spot.part == Part::Name && rectOf(spot.layer, Part::Name).contains(event->pos()))
        commands_.rename();
    else
        mousePressEvent(event);
}

void LayerGrid::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const Spot spot = byMouse ? spotAt(event->pos()) : Spot{easel_.layer()};
    if (!isSelected(spot))
        pick(spot, {});
    if (spot.part == Part::Cel)
        emit celMenuRequested(event->globalPos());
    else
        showMenu(this, commands_.forMenu, event->globalPos());
}

void LayerGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int rows = key == Qt::Key_Up ? -1 : key == Qt::Key_Down ? 1 : 0;
    const int frames = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    if (key == Qt::Key_Escape) {
        drag_ = Drag::None;
        draggedTo_.reset();
        pick({easel_.layer(), easel_.frame(), Part::Cel}, {});
        viewport()->update();
    } else if (key == Qt::Key_Space) {
        if (easel_.layerList()[easel_.layer()].isGroup())
            toggleFold(easel_.layer());
        else
            commands_.toggleVisible(easel_.selectedLayers(), easel_.layer());
    } else if (rows != 0 || frames != 0) {
        pressed_ = {rows_[std::clamp<int>(rowOf(easel_.layer()) + rows, 0, std::ssize(rows_) - 1)],
                    std::clamp(easel_.frame() + frames, 0, easel_.sheet().frameCount() - 1), Part::Cel};
        pick(pressed_, event->modifiers() & Qt::ShiftModifier);
    } else {
        event->ignore();
    }
}

bool LayerGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Spot spot = spotAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       spot.part == Part::Eye    ? tr("Show or hide. Alt-click shows this layer alone")
                       : spot.part == Part::Lock ? tr("Lock or unlock")
                       : spot.part == Part::Cel
                           ? tr("Drag to select cels. Drag the selection, or with Alt one cel, to move it")
                           : plainToolTip(toQt(easel_.layerList()[spot.layer].name)),
                       this);
    return true;
}

} // namespace footlight::paint
