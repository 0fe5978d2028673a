#include "editor/stage/canvas/stage_canvas.h"

#include "editor/stage/canvas/ghost_overlay.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/canvas/trodden_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/stage/tools/stage_tool.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/outside_change.h"
#include "engine/cues/code.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/tiles/solid_overlay.h"
#include <QDropEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace footlight {

StageCanvas::StageCanvas(StageContext& context, ItemRef staged, QWidget* parent)
    : PixelCanvas(parent), context_(context), staged_(std::move(staged)) {
    setAccessibleName(tr("Stage"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&context, &StageContext::settled, this, &StageCanvas::refresh);
    connect(&context, &StageContext::optionsChanged, this, &StageCanvas::refresh);
    connect(&context.studio().navigation(), &Navigation::pickingChanged, this, &StageCanvas::refresh);
    connect(&context.studio().debugging(), &Debugging::rehearsalChanged, this, qOverload<>(&QWidget::update));
    connect(&context.document(), &Document::changed, this, [this](const Change& change) {
        // What the gesture holds may have moved or gone.
        if (tool_ && change.cause != Change::Cause::Preview && tool_->cancel() && change.cause == Change::Cause::Reload)
            context_.studio().showError(droppedByOutsideChange(change));
    });
}

SharedLayout StageCanvas::layout() {
    const SharedLayout shown = gesture_ ? gesture_ : tool_ ? tool_->layout() : nullptr;
    return shown ? shown : context_.layout(staged_);
}

const Selection& StageCanvas::selection() const {
    static const Selection none;
    return context_.studio().selection().staged() == staged_ ? context_.studio().selection().objects() : none;
}

SceneLayout& StageCanvas::gestureLayout() {
    if (!gesture_)
        gesture_ = std::make_shared<SceneLayout>(*layout());
    update();
    return *gesture_;
}

void StageCanvas::endGesture() {
    gesture_.reset();
    update();
}

void StageCanvas::setTool(StageTool* tool) {
    if (tool_)
        tool_->cancel();
    tool_ = tool;
    setToolCursor(Qt::ArrowCursor);
    if (tool_ && layout())
        tool_->activated();
    refresh();
}

Point StageCanvas::insertionPoint() const {
    return hovered_.value_or(toPixel(toContent(QRectF(rect()).center())));
}

void StageCanvas::bringIntoView(Rect pixels) {
    if (pixels.intersected(visiblePixels()).empty())
        centreOn(Box::of(pixels).centre());
}

void StageCanvas::paintPixels(QPainter& painter, Rect exposed) {
    const SharedLayout scene = layout();
    if (!scene)
        return;
    // From far away the view is mostly emptiness, which is not worth drawing.
    const Rect area = scene->area();
    const int rim = std::max(scene->game().size.width, scene->game().size.height) * 2;
    if (zoom() < 1) {
        painter.fillRect(toQt(exposed), toQt(scene->info().color.value_or(Color())));
        exposed = exposed.intersected({area.x - rim, area.y - rim, area.width + 2 * rim, area.height + 2 * rim});
    }
    if (exposed.empty())
        return;
    if (frame_.size() != exposed.size())
        frame_ = Frame(exposed.size());
    stack_.draw(*scene, context_.options().showsOpens,
                context_.options().showsDarkness ? Darkness::Shown : Darkness::Hidden, exposed.corner(), frame_);
    if (tool_)
        tool_->draw(exposed.corner(), frame_);
    if (hovered_ && context_.studio().navigation().isPickingPoint())
        drawGhostAtPoint(context_, *scene, *hovered_, exposed.corner(), frame_);
    painter.drawImage(toQt(exposed.corner()), viewOf(frame_));
}

void StageCanvas::paintOverlay(QPainter& painter) {
    const SharedLayout scene = layout();
    if (!scene)
        return;
    if (context_.options().showsSolids)
        paintSolids(painter, *this, *scene);
    const Debugging::Squares& trodden = context_.studio().debugging().trodden();
    if (const auto runs = trodden.find(staged_.name); staged_.kind == FileKind::Scene && runs != trodden.end())
        paintTrodden(painter, *this, runs->second);
    paintStageOverlay(painter, *this, *scene, selection(), context_.options(),
                      tool_ ? tool_->litAreas() : std::vector<Rect>());
    if (tool_)
        tool_->paint(painter);
}

void StageCanvas::pointerPressed(const Pointer& pointer) {
    Studio& studio = context_.studio();
    studio.selection().setStaged(staged_);
    if (studio.navigation().isPickingPoint())
        studio.navigation().finishPicking(pointer.button == Qt::LeftButton ? std::optional(pointer.pixel)
                                                                           : std::nullopt);
    else if (tool_ && layout())
        tool_->pressed(pointer);
    showHint();
}

void StageCanvas::pointerMoved(const Pointer& pointer) {
    hovered_ = pointer.pixel;
    if (context_.studio().navigation().isPickingPoint())
        update();
    else if (tool_ && layout())
        tool_->moved(pointer);
    showHint();
}

void StageCanvas::pointerReleased(const Pointer& pointer) {
    if (tool_ && layout())
        tool_->released(pointer);
    showHint();
}

void StageCanvas::pointerDoubleClicked(const Pointer& pointer) {
    if (context_.studio().navigation().isPickingPoint())
        pointerPressed(pointer);
    else if (tool_ && layout())
        tool_->doubleClicked(pointer);
}

void StageCanvas::keyPressEvent(QKeyEvent* event) {
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? context_.options().grid : 1;
    if (event->key() == Qt::Key_Escape)
        escape();
    else if (tool_ && layout() && tool_->keyPressed(event->key()))
        update();
    else if (const Point direction = stepOfKey(event->key()); direction != Point() && !selection().empty())
        nudge({direction.x * step, direction.y * step});
    else if (event->key() == Qt::Key_Menu)
        emit menuRequested(mapToGlobal(rect().center()));
    else
        PixelCanvas::keyPressEvent(event);
}

void StageCanvas::leaveEvent(QEvent* event) {
    hovered_.reset();
    update();
    PixelCanvas::leaveEvent(event);
}

void StageCanvas::showEvent(QShowEvent* event) {
    PixelCanvas::showEvent(event);
    context_.studio().selection().setStaged(staged_);
    findWhetherOpened();
    refresh();
    // By then the canvas has its size.
    if (!std::exchange(wasShown_, true))
        QTimer::singleShot(0, this, &StageCanvas::showFirstScreen);
}

void StageCanvas::showFirstScreen() {
    const SharedLayout scene = layout();
    if (!scene || scene->isRole() || zoom() >= 1 || scene->area().size() == scene->game().size)
        return;
    const Size screen = scene->game().size;
    setZoom(std::min(1.0 * width() / screen.width, 1.0 * height() / screen.height) * devicePixelRatioF() >= 2 ? 2 : 1,
            {});
    const Rect view = visiblePixels();
    const auto middle = [](int sceneSide, int viewSide) { return std::min(sceneSide / 2.0, viewSide * 0.46); };
    centreOn({middle(scene->area().width, view.width), middle(scene->area().height, view.height)});
}

void StageCanvas::findWhetherOpened() {
    const Document& document = context_.document();
    if (const SharedLayout scene = layout(); !scene || !mayBeClear(*scene) || !document.checkSoon())
        return;
    const SharedGame game = document.game();
    const SceneId scene = game->findScene(staged_.name);
    stack_.setOpenedByCues(scene != game->start && game->code->scenes[scene.index()].mayBeOpened);
}

void StageCanvas::hideEvent(QHideEvent* event) {
    if (tool_)
        tool_->cancel();
    PixelCanvas::hideEvent(event);
}

void StageCanvas::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(itemsIn(event->mimeData()), canDrop, &ItemRef::kind)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void StageCanvas::dropEvent(QDropEvent* event) {
    constexpr Point cascade{8, 8};
    context_.studio().selection().setStaged(staged_);
    context_.edit(tr("Add to scene"), [&](Edit& edit, const SceneLayout& scene) {
        SceneBuilder builder(edit, scene);
        Point point = toPixel(toContent(event->position()));
        for (const ItemRef& item : itemsIn(event->mimeData())) {
            builder.drop(item, point, context_.snapStep(Qt::NoModifier));
            point = point + cascade;
        }
        return builder.added();
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    emit itemsDropped();
}

void StageCanvas::refresh() {
    if (!isVisible())
        return;
    if (const SharedLayout scene = layout(); scene && scene->area() != content())
        setContent(scene->area());
    if (context_.studio().navigation().isPickingPoint())
        setToolCursor(Qt::CrossCursor);
    showHint();
    update();
}

void StageCanvas::escape() {
    if (context_.studio().navigation().isPickingPoint())
        context_.studio().navigation().finishPicking({});
    else if (!tool_ || !tool_->cancel())
        emit toolFinished();
    refresh();
}

void StageCanvas::nudge(Point by) {
    const auto move = [&](Edit& edit, const SceneLayout& scene) {
        for (const SceneObject object : selection()) {
            if (!scene.isLocked(object))
                moveObject(edit, scene, object, by);
        }
    };
    if (tool_)
        tool_->cancel();
    context_.edit(tr("Nudge"), move, "stage.nudge");
}

void StageCanvas::showHint() {
    const QString advice = context_.studio().navigation().isPickingPoint() ? tr("Click a point, or press Esc")
                           : tool_                                         ? tool_->hint()
                                                                           : QString();
    const QString place = hovered_ ? QStringLiteral("%1, %2").arg(hovered_->x).arg(hovered_->y) : QString();
    emit hintChanged(QStringList{advice, place}.join("     ").trimmed());
}

} // namespace footlight
