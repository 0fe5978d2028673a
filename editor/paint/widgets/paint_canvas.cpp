#include "editor/paint/widgets/paint_canvas.h"

#include "editor/paint/rendering.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/handles.h"
#include "editor/paint/tools/moving.h"
#include "editor/paint/tools/painting.h"
#include "editor/paint/tools/points.h"
#include "editor/paint/widgets/onion_skin.h"
#include "editor/paint/widgets/overlays.h"
#include "editor/paint/widgets/point_controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/sheet_colors.h"

namespace footlight::paint {
namespace {

constexpr int farNudge = 8;

Qt::CursorShape cursorFor(const Easel& easel, const Tool& tool, const Touch& touch) {
    if (tool.has(Tool::Pans | Tool::Moves))
        return tool.has(Tool::Pans) ? Qt::OpenHandCursor : Qt::SizeAllCursor;
    const SharedMask& mask = easel.marquee().mask;
    const bool transforms = tool.has(Tool::Selects) && mask && !touch.holds(Qt::AltModifier);
    if (!transforms && !tool.has(Tool::ChangesBox))
        return Qt::CrossCursor;
    const Rect box = transforms ? mask->bounds() : currentBox(easel).moved(frameCorner(easel));
    if (const auto handle = sizeHandleAt(box, touch))
        return handle->x == 0           ? Qt::SizeVerCursor
               : handle->y == 0         ? Qt::SizeHorCursor
               : handle->x == handle->y ? Qt::SizeFDiagCursor
                                        : Qt::SizeBDiagCursor;
    if (transforms && isOnHandle(box, turnHandle, touch))
        return Qt::PointingHandCursor;
    return transforms && mask->contains(touch.pixel()) && !touch.holds(Qt::ShiftModifier) ? Qt::SizeAllCursor
                                                                                          : Qt::CrossCursor;
}

} // namespace

PaintCanvas::PaintCanvas(Session& session)
    : session_(session), easel_(session.easel), toolbox_(session.toolbox), input_(easel_, toolbox_) {
    setAccessibleName(tr("Canvas"));
    setToolCursor(Qt::CrossCursor);
    addZoomActions(session.studio.actions(), session.workspace);
    for (int key = 1; key <= 6; ++key) {
        const int zoom = 1 << (key - 1);
        session.addCommand(
            {QString("paint.zoom_%1").arg(zoom), tr("Zoom to %1%").arg(100 * zoom), "", QString::number(key)},
            [this, zoom] { setZoom(zoom, hover_ ? toWidget(hover_->position) : QRectF(rect()).center()); });
    }
    connect(&toolbox_, &Toolbox::changed, this, &PaintCanvas::refresh);
    connect(&easel_, &Easel::marqueeChanged, this, [this] { update(); });
    connect(&easel_, &Easel::strokeChanged, this, [this](Rect pixels) {
        for (const Point corner : tileCorners())
            updatePixels(pixels.moved(corner - easel_.area().corner()));
    });
    connect(&session.loopClock, &LoopClock::ticked, this, [this] {
        Palette cycled = easel_.flat().palette;
        cyclePalette(cycled, easel_.sheet().cycles, session_.loopClock.tick());
        const bool hasStepped = std::exchange(played_, shownFrame()) != shownFrame();
        if (std::exchange(cycled_, cycled) != cycled || hasStepped)
            update();
    });
    refresh();
}

void PaintCanvas::refresh() {
    Rect all;
    for (const Point corner : tileCorners())
        all = all.united(easel_.bounds().moved(corner));
    if (std::exchange(shown_, all) != all) {
        // Handles stand outside a sprite's frame.
        const int margin = easel_.isSprite() ? 1 + all.height / 24 : 0;
        setContent({all.x - margin, all.y - margin, all.width + 2 * margin, all.height + 2 * margin});
        zoomToFit();
    }
    setHover(std::optional(hover_));
    update();
}

std::vector<Point> PaintCanvas::tileCorners() const {
    const int around = toolbox_.options.symmetry.wraps ? 1 : 0;
    std::vector<Point> corners;
    for (int y = -around; y <= around; ++y)
        for (int x = -around; x <= around; ++x)
            corners.push_back({x * easel_.area().width, y * easel_.area().height});
    return corners;
}

void PaintCanvas::paintPixels(QPainter& painter, Rect exposed) {
    exposed_ = exposed;
    paintChecker(painter, shown_.intersected(exposed));
    for (const Point corner : tileCorners()) {
        const Rect part = exposed.moved(Point{} - corner);
        painter.save();
        painter.translate(toQt(corner));
        if (easel_.showsWholeSheet())
            paintImage(painter, easel_.flat(), easel_.sheet(), easel_.area(),
                       {part, zoom(), session_.loopClock.tick()});
        else
            paintFrame(painter, part);
        painter.restore();
    }
    if (showsBrush())
        paintBrush(painter);
}

void PaintCanvas::paintFrame(QPainter& painter, Rect exposed) const {
    const int frame = shownFrame();
    const layers::Stack* stack = easel_.layers();
    const OnionSkin& skin = toolbox_.options.onionSkin;
    const bool showsSkin = skin.isShown && easel_.isSprite() && !session_.loopClock.running();
    const Showing showing{exposed, zoom(), session_.loopClock.tick()};
    // Behind a solid picture it would not be seen.
    const bool hasBackground = stack && stack->showsBackground();
    const bool skinIsInFront = skin.isInFront || (!stack && !easel_.clear());
    painter.setClipRect(toQt(exposed));
    if (stack)
        paintReferences(painter, *stack, frame, true);
    if (showsSkin && !skinIsInFront && !hasBackground)
        paintOnionSkin(painter, easel_, skin, exposed, zoom());
    paintImage(painter, easel_.flat(), easel_.sheet(), easel_.sheet().frameRect(frame), showing);
    if (showsSkin && (skinIsInFront || hasBackground))
        paintOnionSkin(painter, easel_, skin, exposed, zoom());
    if (showsSkin && !skinIsInFront && hasBackground) {
        layers::Stack rest = *stack;
        rest.layers[0].visible = false;
        paintLayers(painter, rest, frame, showing);
    }
    if (stack)
        paintReferences(painter, *stack, frame, false);
}

/// The animation stands still while the user paints.
int PaintCanvas::shownFrame() const {
    return easel_.inGesture() ? easel_.frame() : session_.shownFrame();
}

bool PaintCanvas::showsBrush() const {
    return hover_ && toolbox_.tool().has(Tool::Brush | Tool::Writes) && !easel_.inGesture() &&
           !hover_->holds(Qt::AltModifier);
}

void PaintCanvas::paintBrush(QPainter& painter) const {
    const ToolOptions& options = toolbox_.options;
    const Tool& tool = toolbox_.tool();
    if (tool.has(Tool::Erases) || (options.shades && tool.has(Tool::Shades)))
        return;
    const auto fill = [&](const Runs& runs, Color color) {
        for (const Run& run : runs)
            painter.fillRect(toQt(run.rect().moved(hover_->pixel()).intersected(shown_)), toQt(color));
    };
    if (options.ownBrush && options.keepsBrushColors && tool.has(Tool::FollowsHand)) {
        for (const auto& [color, runs] : options.ownBrush->parts)
            fill(runs, color);
    } else {
        fill(cursorShape_, toolbox_.swatch(ColorWell::Primary).color);
    }
}

void PaintCanvas::paintOverlay(QPainter& painter) {
    const ToolOptions& options = toolbox_.options;
    const Tool& tool = toolbox_.tool();
    Overlays overlays(painter, *this, exposed_);
    if (options.showsGrid)
        overlays.pixelGrid(easel_.bounds());
    if (easel_.showsWholeSheet())
        overlays.frames(easel_.sheet(), easel_.frame());
    overlays.edge(easel_.bounds(), options.symmetry);
    if (tool.has(Tool::Geometry))
        overlays.geometry(easel_.sheet().origin + frameCorner(easel_), currentBox(easel_).moved(frameCorner(easel_)),
                          easel_.info().round, tool.has(Tool::ChangesBox));
    if (tool.has(Tool::MovesPoints))
        paintPoints(painter, *this, easel_, toolbox_);
    if (const SharedMask& mask = easel_.marquee().mask) {
        for (const Point corner : tileCorners())
            overlays.outline(*mask, true, corner);
        if (tool.has(Tool::Selects) && (!easel_.inGesture() || easel_.isPainting()))
            overlays.handles(mask->bounds(), true);
    }
    const bool isUnseen = tool.has(Tool::Erases) || (options.shades && tool.has(Tool::Shades));
    if (hover_ && (tool.has(Tool::Sprays) ||
                   (showsBrush() && tool.has(Tool::Brush) && (isUnseen || (options.size > 1 && !options.ownBrush)))))
        overlays.outline(Mask(moved(cursorShape_, hover_->pixel()), everywhere), false);
}

Touch PaintCanvas::touchOf(const Pointer& pointer) const {
    return input_.touchAt(pointer.position, pointer.modifiers, handleSide / pixelSide());
}

void PaintCanvas::pointerPressed(const Pointer& pointer) {
    const Tool& tool = toolbox_.tool();
    if (tool.has(Tool::Zooms))
        stepZoom(pointer.button == Qt::RightButton || pointer.modifiers.testFlag(Qt::AltModifier) ? -1 : 1,
                 pointer.inWidget);
    if (tool.has(Tool::Pans))
        grip_ = pointer.position;
    if (tool.has(Tool::Views))
        return;
    if (!easel_.inGesture()) {
        // What is painted on is the frame that was seen.
        if (!easel_.showsWholeSheet())
            easel_.setFrame(shownFrame());
        else if (easel_.bounds().contains(pointer.pixel) && !easel_.marquee().mask)
            easel_.setFrame(frameAt(easel_.sheet(), pointer.pixel));
    }
    input_.press(touchOf(pointer), pointer.button);
    setHover(touchOf(pointer));
}

void PaintCanvas::pointerMoved(const Pointer& pointer) {
    const Touch touch = touchOf(pointer);
    if (grip_)
        centreOn(toContent(QRectF(rect()).center()) + *grip_ - pointer.position);
    else if (!input_.move(touch))
        setToolCursor(cursorFor(easel_, toolbox_.tool(), touch));
    setHover(touch);
}

void PaintCanvas::pointerReleased(const Pointer& pointer) {
    grip_.reset();
    input_.release(touchOf(pointer), pointer.button);
    setHover(touchOf(pointer));
    update();
}

void PaintCanvas::setHover(const std::optional<Touch>& touch) {
    const ToolOptions& options = toolbox_.options;
    const Tool& tool = toolbox_.tool();
    if (hover_)
        updatePixels(boundsOf(cursorShape_).moved(hover_->pixel()));
    hover_ = touch;
    cursorShape_ = tool.has(Tool::Writes)   ? textShape(easel_, options.lettering)
                   : tool.has(Tool::Sprays) ? brushRuns(options.sprayWidth, true)
                                            : brushShape(options);
    if (hover_)
        updatePixels(boundsOf(cursorShape_).moved(hover_->pixel()));
    emit hoverChanged();
}

void PaintCanvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        PixelCanvas::wheelEvent(event);
        return;
    }
    wheelRest_ += event->angleDelta().y();
    if (const int notches = wheelRest_ / notch; notches != 0 && !easel_.inGesture())
        toolbox_.growBrush(notches);
    wheelRest_ %= notch;
}

void PaintCanvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        isInTabChain_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    PixelCanvas::focusInEvent(event);
}

/// Whoever has come here by Tab goes on by Tab.
bool PaintCanvas::takesKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return input_.enter();
    const bool isTab = event.key() == Qt::Key_Tab && !event.modifiers() && !isInTabChain_;
    if (isTab)
        emit tabPressed();
    return isTab;
}

void PaintCanvas::leaveEvent(QEvent* event) {
    setHover({});
    PixelCanvas::leaveEvent(event);
}

bool PaintCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && takesKey(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::TabletPress || event->type() == QEvent::TabletMove)
        input_.notePen(*static_cast<QTabletEvent*>(event));
    isInTabChain_ &= event->type() != QEvent::MouseButtonPress;
    // The button's release would go elsewhere.
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowBlocked)
        easel_.finishGesture();
    return PixelCanvas::event(event);
}

void PaintCanvas::keyPressEvent(QKeyEvent* event) {
    const bool bigStep = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Escape:
        if (easel_.inGesture())
            easel_.cancelGesture();
        else if (easel_.marquee().mask || easel_.marquee().lifted)
            easel_.setMarquee({});
        else if (toolbox_.options.ownBrush)
            toolbox_.growBrush(0);
        else
            easel_.selectFrames({}, easel_.frame());
        break;
    case Qt::Key_Left: pressArrow({-1, 0}, bigStep); break;
    case Qt::Key_Right: pressArrow({1, 0}, bigStep); break;
    case Qt::Key_Up: pressArrow({0, -1}, bigStep); break;
    case Qt::Key_Down: pressArrow({0, 1}, bigStep); break;
    default: PixelCanvas::keyPressEvent(event);
    }
}

/// Moves the origin, the box, a point or the selection; without any of those, goes to another frame or layer.
void PaintCanvas::pressArrow(Point direction, bool bigStep) {
    const int distance = bigStep ? farNudge : 1;
    const Point by{direction.x * distance, direction.y * distance};
    const Tool& tool = toolbox_.tool();
    if (tool.has(Tool::MovesOrigin)) {
        easel_.changeSettings(
            Easel::tr("Move origin"), [&](SpriteInfo& info) { info.sheet.origin = info.sheet.origin + by; },
            "paint.origin");
    } else if (tool.has(Tool::ChangesBox)) {
        easel_.changeSettings(
            Easel::tr("Change box"),
            [&](SpriteInfo& info) { setCurrentBox(info, easel_, currentBox(easel_).moved(by)); }, "paint.box");
    } else if (const SpritePoint* point = currentPoint(easel_, toolbox_); point && tool.has(Tool::MovesPoints)) {
        easel_.changeSettings(
            Easel::tr("Move point"),
            [&](SpriteInfo& info) { placeCurrentPoint(info, easel_, toolbox_, point->in(easel_.frame()) + by); },
            "paint.point");
    } else if (tool.has(Tool::Moves)) {
        nudge(easel_, toolbox_, by);
    } else if (easel_.marquee().mask) {
        transformSelection(
            easel_, toolbox_, Easel::tr("Move selection"), [&](Rect) { return QTransform::fromTranslate(by.x, by.y); },
            "paint.nudge");
    } else if (direction.x != 0) {
        easel_.stepFrame(direction.x);
    } else {
        easel_.selectLayers({}, easel_.layer() - direction.y);
    }
}

} // namespace footlight::paint
