#include "editor/paint/widgets/paint_canvas.h"

#include "editor/paint/rendering.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/handles.h"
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

PaintCanvas::PaintCanvas(Session& session) : session_(session), easel_(session.easel), toolbox_(session.toolbox) {
    setAccessibleName(tr("Canvas"));
    setToolCursor(Qt::CrossCursor);
    addZoomActions(session.studio.actions(), session.workspace);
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
    return hover_ && toolbox_.tool().has(Tool::Brush) && !easel_.inGesture() && !hover_->holds(Qt::AltModifier);
}

void PaintCanvas::paintBrush(QPainter& painter) const {
    if (toolbox_.tool().has(Tool::Erases))
        return;
    for (const Run& run : brushRuns(toolbox_.options.size, toolbox_.options.round))
        painter.fillRect(toQt(run.rect().moved(hover_->pixel()).intersected(shown_)),
                         toQt(toolbox_.swatch(ColorWell::Primary).color));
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
    if (showsBrush() && (tool.has(Tool::Erases) || options.size > 1)) {
        const Point at = hover_->pixel();
        overlays.outline(Mask(brushed(runsOf({&at, 1}), brushRuns(options.size, options.round)), everywhere), false);
    }
}

Touch PaintCanvas::touchOf(const Pointer& pointer) const {
    return {pointer.position, button_ == Qt::RightButton ? ColorWell::Secondary : ColorWell::Primary, pointer.modifiers,
            handleSide / pixelSide(), lastEnd_};
}

void PaintCanvas::pointerPressed(const Pointer& pointer) {
    if (easel_.fault() || (pointer.button != Qt::LeftButton && pointer.button != Qt::RightButton))
        return;
    if (easel_.inGesture() && pointer.button != button_) {
        easel_.cancelGesture();
        return;
    }
    button_ = pointer.button;
    const Touch touch = touchOf(pointer);
    if (const Point p = touch.pixel();
        easel_.showsWholeSheet() && easel_.bounds().contains(p) && !easel_.marquee().mask)
        easel_.setFrame(frameAt(easel_.sheet(), p));
    // What is painted on is the frame that was seen.
    if (!easel_.showsWholeSheet())
        easel_.setFrame(shownFrame());
    const Tool& tool = toolbox_.tool();
    const bool picks = touch.holds(Qt::AltModifier) && !tool.has(Tool::Selects);
    easel_.beginGesture();
    drag_ = (picks ? toolCalled("picker") : tool).begin(easel_, toolbox_, touch);
    pointerMoved(pointer);
}

void PaintCanvas::pointerMoved(const Pointer& pointer) {
    const Touch touch = touchOf(pointer);
    if (drag_ && easel_.inGesture())
        drag_(touch);
    else
        setToolCursor(cursorFor(easel_, toolbox_.tool(), touch));
    setHover(touch);
}

void PaintCanvas::pointerReleased(const Pointer& pointer) {
    if (pointer.button != button_)
        return;
    if (!hover_ || hover_->position != pointer.position)
        pointerMoved(pointer);
    lastEnd_ = pointer.pixel;
    easel_.finishGesture();
    drag_ = {};
    button_ = Qt::NoButton;
    update();
}

void PaintCanvas::setHover(const std::optional<Touch>& touch) {
    const int size = toolbox_.options.size;
    for (const std::optional<Touch>& at : {std::exchange(hover_, touch), touch})
        if (at)
            updatePixels(Rect{-size / 2, -size / 2, size, size}.moved(at->pixel()));
    emit hoverChanged();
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
        else
            easel_.setMarquee({});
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
