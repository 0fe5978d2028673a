#include "editor/cues/diagram/view.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/diagram/arrow_router.h"
#include "editor/cues/diagram/beginning.h"
#include "editor/cues/diagram/gestures.h"
#include "editor/cues/diagram/placing.h"
#include "editor/cues/layout/grid.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace footlight {
namespace {

using Part = DiagramHit::Part;

constexpr std::size_t mostStatesInDetail = 40;
constexpr double leastReadableZoom = 0.66;

/// What a problem lies in, or the collapsed state that hides that.
ChartItem itemShowing(const StateChart& chart, const Diagnostic& problem) {
    const ChartItem item = *chart[rootState].json ? chart.itemAt(problem.place.span.begin) : ChartItem{};
    return item && chart.shownAs(item.state) != item.state ? ChartItem{chart.shownAs(item.state)} : item;
}

std::set<ChartItem> itemsAt(const OpenMachine& machine, std::span<const JsonPlace> places) {
    std::set<ChartItem> items;
    for (const JsonPlace& place : places)
        if (place.file == machine.file())
            items.insert(machine.chart().itemAt(place.path));
    return items;
}

} // namespace

DiagramView::DiagramView(OpenMachine& machine, QWidget* parent)
    : DiagramViewport(parent), machine_(machine), pictures_(machine), nameField_(new QLineEdit(this)),
      beginning_(makeBeginning(*this)) {
    setAccessibleName(tr("State diagram"));
    nameField_->setAccessibleName(tr("State name"));
    nameField_->setAlignment(Qt::AlignCenter);
    nameField_->hide();
    nameField_->installEventFilter(this);

    connect(&machine, &OpenMachine::chartChanged, this, &DiagramView::followChart);
    connect(&CodeSwitch::of(machine.studio()), &CodeSwitch::changed, this, &DiagramView::followChart);
    connect(&machine.studio().thumbnails(), &Thumbnails::changed, this, [this] {
        pictures_ = NamePictures(machine_);
        update();
    });
    connect(&machine, &OpenMachine::problemsChanged, this, &DiagramView::markProblems);
    connect(&machine, &OpenMachine::selectionChanged, this, [this] {
        markSelection();
        if (isVisible() && !machine_.selection().empty() && QApplication::mouseButtons() == Qt::NoButton &&
            machine_.current().state != rootState)
            bringIntoView(chartLayout().rectOf(machine_.chart(), machine_.current()));
    });
    connect(&machine.studio().debugging(), &Debugging::breakpointsChanged, this, &DiagramView::markBreakpoints);
    connect(&machine.studio().debugging(), &Debugging::rehearsalChanged, this, &DiagramView::markNeverRan);
    connect(&machine.studio().debugging(), &Debugging::liveWorldChanged, this, &DiagramView::markLive);
    connect(&machine.studio().debugging(), &Debugging::watchedPlayerChanged, this, &DiagramView::markLive);
    followChart();
}

DiagramView::~DiagramView() {
    nameField_->removeEventFilter(this);
}

const ChartLayout& DiagramView::chartLayout() {
    if (layout_)
        return *layout_;
    const StateChart& chart = machine_.chart();
    const bool isFirst = !detail_;
    if (isFirst)
        detail_ = chart.states().size() > mostStatesInDetail ? DiagramDetail::Overview : DiagramDetail::Actions;
    const CueReader reader = CueReader::of(machine_);
    layout_ = placeBoxes(chart, machine_.title(), *detail_, reader);
    if (isFirst && detail_ == DiagramDetail::Actions && chart.states().size() > 2 &&
        fitOf((*layout_)[rootState].box) < leastReadableZoom)
        layout_ = placeBoxes(chart, machine_.title(), detail_.emplace(DiagramDetail::Overview), reader);
    ArrowRouter::of(*this).start(chart, *layout_, [this] { update(); });
    setContent((*layout_)[rootState].box);
    if (isFirst)
        emit detailChanged();
    return *layout_;
}

void DiagramView::setDetail(DiagramDetail detail) {
    detail_ = detail;
    gesture_.reset();
    layout_.reset();
    chartLayout();
    zoomToFit();
    emit detailChanged();
}

void DiagramView::followChart() {
    // A gesture that is being finished is not here, so this drops only one that the change has overtaken.
    gesture_.reset();
    ArrowRouter::of(*this).cancel();
    layout_.reset();
    marks_ = {};
    pictures_ = NamePictures(machine_);
    beginning_->setVisible(isBlank(machine_.chart()) && !machine_.isStale());
    renaming_ = {};
    if (nameField_->hasFocus())
        setFocus();
    nameField_->hide();
    markSelection();
    markBreakpoints();
    markNeverRan();
    markLive();
}

void DiagramView::markSelection() {
    marks_.selected = {machine_.selection().begin(), machine_.selection().end()};
    update();
}

void DiagramView::markProblems() {
    if (!isVisible())
        return;
    marks_.problems.clear();
    const StateChart& chart = machine_.chart();
    for (const Diagnostic& problem : machine_.chartProblems()) {
        const ChartItem item = itemShowing(chart, problem);
        if (!item)
            continue;
        Severity& severity = marks_.problems.emplace(item, problem.severity).first->second;
        severity = std::min(severity, problem.severity);
    }
    update();
}

void DiagramView::markBreakpoints() {
    marks_.breakpoints = itemsAt(machine_, machine_.studio().debugging().breakpoints());
    update();
}

void DiagramView::markNeverRan() {
    marks_.neverRan = itemsAt(machine_, machine_.studio().debugging().neverRan());
    update();
}

void DiagramView::markLive() {
    if (!isVisible())
        return;
    const std::string followed = live_.playerName();
    live_.follow(machine_.studio().debugging().liveWorld(), machine_.studio().debugging().watchedPlayer(),
                 machine_.chart());
    if (live_.items() == marks_.live && live_.playerName() == followed)
        return;
    marks_.live = live_.items();
    update();
    emit liveChanged();
}

void DiagramView::paintContent(QPainter& painter, Rect exposed) {
    const StateChart& chart = machine_.chart();
    if (!beginning_->isHidden())
        return;
    const bool previews = dragging_ && gesture_ && gesture_->preview;
    marks_.dropTarget = dragging_ && gesture_ ? gesture_->dropTarget : ChartStateId{};
    painter.setOpacity(machine_.isStale() ? 0.5 : 1);
    paintDiagram(painter, chart, previews ? *gesture_->preview : chartLayout(), marks_, pictures_, exposed);
    if (chart.states().size() == 1) {
        const StateShape& root = chartLayout()[rootState];
        painter.setFont(font());
        painter.setPen(theme().dimText);
        painter.drawText(toQt(root.box).adjusted(16, root.header().height, -16, -8), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Double-click to add a state.\nThen drag from its edge to add a cue."));
    }
    if (dragging_ && gesture_)
        gesture_->paint(painter);
    else
        paintHandles(painter);
}

/// Dots on the edge of the state under the pointer, and at the ends of the selected arrow, show what can be dragged.
void DiagramView::paintHandles(QPainter& painter) {
    std::vector<Point> handles;
    if (const ChartItem item = marks_.hovered; item && !item.cue && item.state != rootState) {
        const Rect box = chartLayout()[item.state].box;
        const Point centre = centreOf(box);
        handles = {{box.x, centre.y}, {box.right(), centre.y}, {centre.x, box.y}, {centre.x, box.bottom()}};
    }
    if (const ArrowShape* arrow = chartLayout().arrowOf(machine_.current().cue); arrow && !arrow->tail.empty())
        handles.push_back(arrow->tail.front());
    painter.setPen(QPen(theme().accent, 1.5 / zoom()));
    painter.setBrush(theme().base);
    for (const Point handle : handles)
        painter.drawEllipse(QPointF(toQt(handle)), 3.5 / zoom(), 3.5 / zoom());
}

DiagramHit DiagramView::hitAt(QPointF position) {
    const ChartLayout& layout = chartLayout();
    return hitTest(machine_.chart(), layout, toDiagram(position), std::clamp(static_cast<int>(5 / zoom()), 3, 12));
}

void DiagramView::hover(const DiagramHit& hit) {
    const bool connects = hit.part == Part::Edge || hit.part == Part::Head || hit.part == Part::Tail;
    setCursor(connects ? Qt::CrossCursor : hit.part == Part::FoldButton ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const ChartItem hovered = hit.item == ChartItem{rootState} && !connects ? ChartItem{} : hit.item;
    if (std::exchange(marks_.hovered, hovered) != hovered)
        update();
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    finishRenaming();
    const DiagramHit hit = hitAt(event->position());
    const bool adds = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    std::vector<ChartItem> selection = machine_.selection();
    const ChartItem item = hit.item == ChartItem{rootState} ? ChartItem{} : hit.item;
    if (adds && std::erase(selection, item) == 0)
        selection.push_back(item);
    else if (!adds && !marks_.selected.contains(item))
        selection = {item};
    machine_.select(std::move(selection));
    pressedAt_ = event->position();
    dragging_ = false;
    gesture_ = event->button() == Qt::LeftButton ? startGesture(*this, hit, toDiagram(pressedAt_), adds) : nullptr;
    if (event->button() == Qt::LeftButton && hit.part == Part::FoldButton)
        toggleCollapsed(hit.item.state);
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = toDiagram(event->position());
    if (!gesture_) {
        hover(hitAt(event->position()));
        return;
    }
    dragging_ = dragging_ || (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
    if (dragging_) {
        gesture_->moveTo(*pointer_);
        update();
    }
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    const std::unique_ptr<DiagramGesture> gesture = std::move(gesture_);
    if (gesture && std::exchange(dragging_, false))
        gesture->finish();
    else if (gesture && event->modifiers() == Qt::NoModifier && machine_.selection().size() > 1)
        machine_.select({hitAt(event->position()).item});
    update();
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const DiagramHit hit = hitAt(event->position());
    const Point point = toDiagram(event->position());
    const ChartStateId state = hit.item ? hit.item.state : rootState;
    const StateShape& shape = chartLayout()[state];
    if (!hit.item || (hit.part == Part::Body && shape.isFrame && !shape.header().contains(point)))
        addStateAt(state, point);
    else if (hit.part == Part::Title && state != rootState)
        startRenaming(state);
    else if (hit.part != Part::FoldButton)
        emit editRequested();
}

void DiagramView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse)
        pointer_ = toDiagram(event->pos());
    emit menuRequested(event->globalPos());
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Point direction{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    const StateChart& chart = machine_.chart();
    if (key == Qt::Key_Escape) {
        if (!std::exchange(gesture_, nullptr))
            machine_.select({});
        update();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit editRequested();
    } else if (direction == Point{}) {
        QWidget::keyPressEvent(event);
    } else if (!(event->modifiers() & Qt::ShiftModifier)) {
        if (const ChartItem next = neighbourOf(chart, chartLayout(), machine_.current(), direction))
            machine_.select({next});
    } else {
        std::vector<ChartItem> states = outermost(chart, machine_.selection());
        std::erase_if(states, [&](ChartItem item) { return item.cue || !chartLayout()[item.state].shown; });
        const Point by{direction.x * diagramPitch, direction.y * diagramPitch};
        machine_.editAndSelect(
            tr("Move state"), [&](Edit& edit) { return moveStates(edit, chart, chartLayout(), states, by, {}); },
            QStringLiteral("cues.nudge"));
    }
}

bool DiagramView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
        return true;
    }
    if (event->type() == QEvent::Show) {
        markLive();
        // The diagram is shown first, since finding problems means compiling the whole game.
        QMetaObject::invokeMethod(this, &DiagramView::markProblems, Qt::QueuedConnection);
    } else if (event->type() == QEvent::Paint) {
        chartLayout();
    } else if (event->type() == QEvent::Leave && !QApplication::activePopupWidget()) {
        pointer_.reset();
        hover({});
    }
    return DiagramViewport::event(event);
}

QString DiagramView::toolTipAt(QPointF position) {
    const DiagramHit hit = hitAt(position);
    if (!hit.item)
        return {};
    const StateChart& chart = machine_.chart();
    QStringList lines;
    for (const Diagnostic& problem : machine_.chartProblems())
        if (itemShowing(chart, problem) == hit.item)
            lines << toSentence(problem);
    if (hit.part == Part::Edge)
        lines << tr("Drag from here to a state, to add a cue.");
    else if (hit.part == Part::Head || hit.part == Part::Tail)
        lines << tr("Drag this end to another state.");
    else if (const Json& note = chart.json(hit.item)["note"])
        lines << toQt(note.textOr());
    return lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n'));
}

void DiagramView::addStateAt(ChartStateId parent, std::optional<Point> centre, ChartStateId source) {
    const StateChart& chart = machine_.chart();
    const std::string name = freeStateName(chart, tr("state").toStdString());
    JsonPath cue;
    machine_.editAndSelect(tr("Add state"), [&](Edit& edit) {
        if (source)
            cue = addCue(edit, chart, source, name);
        return std::vector<JsonPath>{centre ? footlight::addStateAt(edit, chart, chartLayout(), parent, name, *centre)
                                            : addState(edit, chart, parent, name)};
    });
    startRenaming(machine_.chart().find(name));
    cueToRenamed_ = std::move(cue);
}

void DiagramView::toggleCollapsed(ChartStateId state) {
    const bool collapsed = machine_.chart()[state].collapsed;
    machine_.edit(collapsed ? tr("Expand state") : tr("Collapse state"),
                  [&](Edit& edit) { setCollapsed(edit, machine_.chart(), state, !collapsed); });
}

void DiagramView::startRenaming(ChartStateId state) {
    if (!state || state == rootState || machine_.isStale())
        return;
    const StateShape& shape = chartLayout()[machine_.chart().shownAs(state)];
    const bool isAlone = !shape.isFrame && shape.caption.lines.empty();
    const Rect title{shape.box.x, shape.box.y, std::min(shape.box.width, 200),
                     isAlone ? shape.box.height : StateShape::titleHeight};
    bringIntoView(title);
    QRect place(0, 0, std::max(120, qRound(title.width * zoom())), nameField_->sizeHint().height());
    place.moveCenter(toWidget(title).center().toPoint());
    place.moveLeft(std::clamp(place.left(), 0, std::max(0, width() - place.width())));
    renaming_ = state;
    cueToRenamed_.clear();
    nameField_->setGeometry(place);
    nameField_->setText(toQt(machine_.chart()[state].name));
    nameField_->selectAll();
    nameField_->show();
    nameField_->setFocus();
}

void DiagramView::finishRenaming() {
    const ChartStateId state = std::exchange(renaming_, {});
    if (nameField_->hasFocus())
        setFocus();
    nameField_->hide();
    if (state && nameField_->isModified())
        machine_.rename(state, nameField_->text().trimmed().toStdString());
}

bool DiagramView::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        renaming_ = {};
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (ends || (renaming_ && event->type() == QEvent::FocusOut &&
                 static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason))
        finishRenaming();
    if (const ChartItem cue = ends && key != Qt::Key_Escape ? machine_.chart().itemAt(cueToRenamed_) : ChartItem{}) {
        machine_.select({cue});
        emit machine_.triggerWanted();
    }
    return ends;
}

} // namespace footlight
