#include "editor/stage/tools/select_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/open_object.h"
#include "editor/stage/tools/look_gestures.h"
#include "editor/stage/tools/paint_request.h"

#include <QPainter>

namespace footlight {
namespace {

/// A player's handles stand this far off, so that they never cover a small sprite.
constexpr double handleGap = 7;
constexpr double rotateGap = 20;
/// An area that is smaller on screen has no handles on its sides, and one third of it none at all.
constexpr double roomForHandles = 24;

constexpr std::array<Point, 8> cornersAndSides{{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

bool isCorner(Point sides) {
    return sides.x != 0 && sides.y != 0;
}

bool hasRoomOnSide(const QRectF& rect, Point side) {
    return (side.x == 0 ? rect.width() : rect.height()) >= roomForHandles;
}

QPointF placeOn(const QRectF& rect, Point sides) {
    return rect.center() + QPointF(sides.x * rect.width() / 2, sides.y * rect.height() / 2);
}

bool holds(const Selection& selection, SceneObject object) {
    return std::ranges::find(selection, object) != selection.end();
}

} // namespace

void SelectTool::pressed(const Pointer& pointer) {
    if (cancel())
        return;
    const Selection selection = canvas().selection();
    const Selection under = objectsAt(pointer, false);
    const auto selected = std::ranges::find_first_of(under, selection);
    if (pointer.button == Qt::RightButton) {
        if (selected == under.end())
            studio().selection().select(under.empty() ? under : Selection{under.front()});
        emit canvas().menuRequested(canvas().mapToGlobal(pointer.inWidget.toPoint()));
        return;
    }
    press_ = Press{pointer, handleAt(pointer.inWidget), {}, selection};
    if (press_->handle)
        return;
    const bool toggles = pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
    Selection& clicked = press_->onClick;
    if (!toggles)
        clicked.clear();
    if (under.empty())
        return;
    // Alt reaches what lies behind the selected one.
    const bool cycles = pointer.modifiers.testFlag(Qt::AltModifier) && selected != under.end();
    const SceneObject object = under[cycles ? (selected - under.begin() + 1) % under.size() : 0];
    if (std::erase(clicked, object) == 0)
        clicked.push_back(object);

    // A selected area is dragged by its middle too, and a selected player through whatever covers it.
    const Selection grabbable = objectsAt(pointer, true);
    if (selected != under.end() && (grabbable.empty() || holds(grabbable, *selected)) &&
        (selected == under.begin() || selection.size() == 1)) {
        press_->grabbed = *selected;
    } else if (holds(grabbable, object)) {
        press_->grabbed = object;
        if (!holds(selection, object))
            studio().selection().select(clicked);
    }
}

void SelectTool::moved(const Pointer& pointer) {
    if (!press_)
        showCursor(pointer);
    else if (!gesture_ && distance(pointer.inWidget, press_->pointer.inWidget) >= dragThreshold)
        gesture_ = startGesture(*press_);
    if (gesture_)
        gesture_->drag(pointer);
}

void SelectTool::released(const Pointer& pointer) {
    const std::optional<Press> press = std::exchange(press_, {});
    const std::unique_ptr<Gesture> gesture = std::move(gesture_);
    if (gesture)
        gesture->drag(pointer);
    canvas().endGesture();
    if (gesture)
        gesture->finish();
    else if (press)
        studio().selection().select(press->onClick);
}

void SelectTool::doubleClicked(const Pointer& pointer) {
    const Selection under = objectsAt(pointer, false);
    if (pointer.button != Qt::LeftButton || pointer.modifiers || under.empty())
        pressed(pointer);
    else if (under.front().kind != ObjectKind::Player ||
             !requestPainting(canvas(), under.front().index, pointer.position))
        openObject(context(), under.front());
}

bool SelectTool::keyPressed(int key) {
    const bool opens = isEnter(key) && canvas().selection().size() == 1;
    if (opens)
        openObject(context(), canvas().selection().front());
    return opens;
}

bool SelectTool::cancel() {
    if (!press_)
        return false;
    press_.reset();
    gesture_.reset();
    canvas().endGesture();
    return true;
}

void SelectTool::paint(QPainter& painter) {
    if (const std::optional<std::size_t> player = onlyPlayer()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colorOf(ObjectKind::Player), 1, Qt::DotLine));
        if (const Box light = reachOfLight(*canvas().layout(), *player); !light.empty())
            painter.drawEllipse(canvas().toWidget(light));
    }
    if (gesture_) {
        gesture_->paint(painter);
        return;
    }
    for (const Handle& handle : handles())
        paintHandle(painter, handle.centre, handle.kind == Handle::Kind::Rotate || handle.kind == Handle::Kind::Light);
}

QString SelectTool::hint() const {
    return gesture_ ? gesture_->hint() : QString();
}

std::vector<SelectTool::Handle> SelectTool::handles() const {
    const SharedLayout layout = canvas().layout();
    if (canvas().selection().size() != 1 || layout->isLocked(canvas().selection().front()))
        return {};
    const SceneObject object = canvas().selection().front();
    return object.kind == ObjectKind::Player ? handlesOfPlayer(object.index) : handlesOfArea(object);
}

std::vector<SelectTool::Handle> SelectTool::handlesOfArea(SceneObject area) const {
    const QRectF rect = canvas().toWidget(canvas().layout()->bounds(area));
    if (std::max(rect.width(), rect.height()) < roomForHandles / 3)
        return {};
    std::vector<Handle> handles;
    for (const Point sides : cornersAndSides) {
        if (isCorner(sides) || hasRoomOnSide(rect, sides))
            handles.push_back({Handle::Kind::Resize, placeOn(rect, sides), sides});
    }
    return handles;
}

std::vector<SelectTool::Handle> SelectTool::handlesOfPlayer(std::size_t player) const {
    const SharedLayout layout = canvas().layout();
    std::vector<Handle> handles;
    if (const Box light = reachOfLight(*layout, player); !light.empty()) {
        const QRectF ring = canvas().toWidget(light);
        handles.push_back({Handle::Kind::Light, ring.center() + QPointF(0.8, -0.6) * ring.width() / 2, {1, -1}});
    }
    if (layout->pictureBounds(player).empty())
        return handles;
    QRectF rect = canvas().toWidget(layout->pictureBounds(player));
    handles.push_back({Handle::Kind::Rotate, {rect.center().x(), rect.top() - rotateGap}, {}});
    rect.adjust(-handleGap, -handleGap, handleGap, handleGap);
    const QPointF origin = canvas().toWidget(layout->position({ObjectKind::Player, player}));
    const Resizing resizing = resizingOf(*layout, player);
    // Scaling would coarsen the border that slices are there to keep.
    const bool isSliced =
        layout->world().number(layout->id(player), Property::Stretch) == static_cast<double>(Stretch::Slices);
    for (const Point sides : cornersAndSides) {
        const QPointF centre = placeOn(rect, sides);
        if (resizing == Resizing::Shape ||
            (resizing == Resizing::Sprite && (isCorner(sides) ? isSliced : hasRoomOnSide(rect, sides))))
            handles.push_back({Handle::Kind::Stretch, centre, sides});
        // Scaling about the origin would not move a corner that stands on it.
        else if (isCorner(sides) && distance(centre, origin) > 2 * handleGap)
            handles.push_back({Handle::Kind::Scale, centre, sides});
    }
    return handles;
}

std::optional<SelectTool::Handle> SelectTool::handleAt(QPointF inWidget) const {
    const std::vector<Handle> all = handles();
    const auto nearest =
        std::ranges::min_element(all, {}, [&](const Handle& handle) { return distance(handle.centre, inWidget); });
    return nearest != all.end() && distance(nearest->centre, inWidget) <= gripReach ? std::optional(*nearest)
                                                                                    : std::nullopt;
}

Selection SelectTool::objectsAt(const Pointer& pointer, bool grabbable) const {
    const SharedLayout layout = canvas().layout();
    const double reach = canvas().reach(2);
    Selection areas = layout->areasAt(pointer.position, reach);
    if (!context().options().showsAreas)
        std::erase_if(areas, [&](SceneObject area) { return !holds(canvas().selection(), area); });
    // Walls often cover most of a room: only their edges come before players, and a drag from within one selects.
    Selection objects;
    Selection middles;
    for (const SceneObject area : areas)
        (Box::of(layout->bounds(area)).grown(-reach).contains(pointer.position) ? middles : objects).push_back(area);
    // So do tile layers.
    std::ranges::copy_if(layout->playersAt(pointer.pixel), std::back_inserter(objects),
                         [&](SceneObject player) { return !grabbable || !layout->isTileLayer(player.index); });
    std::ranges::copy_if(middles, std::back_inserter(objects),
                         [&](SceneObject area) { return !grabbable || area.kind == ObjectKind::Portal; });
    return objects;
}

std::unique_ptr<Gesture> SelectTool::startGesture(const Press& press) const {
    const Vec2 start = press.pointer.position;
    if (press.handle && canvas().selection().size() == 1) {
        const SceneObject object = canvas().selection().front();
        switch (press.handle->kind) {
        case Handle::Kind::Resize: return resizeGesture(canvas(), object, press.handle->sides);
        case Handle::Kind::Scale: return scaleGesture(canvas(), object.index, start);
        case Handle::Kind::Stretch: return stretchGesture(canvas(), object.index, press.handle->sides, start);
        case Handle::Kind::Light: return lightGesture(canvas(), object.index);
        case Handle::Kind::Rotate: return rotateGesture(canvas(), object.index, start);
        }
    }
    if (press.grabbed)
        return moveGesture(canvas(), *press.grabbed, start);
    const bool adds = press.pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
    return rubberBandGesture(canvas(), start, adds ? canvas().selection() : Selection());
}

void SelectTool::showCursor(const Pointer& pointer) {
    const std::optional<Handle> handle = handleAt(pointer.inWidget);
    if (!handle)
        canvas().setToolCursor(Qt::ArrowCursor);
    else
        canvas().setToolCursor(handle->kind == Handle::Kind::Rotate ? Qt::CrossCursor : resizeCursor(handle->sides));
}

} // namespace footlight
