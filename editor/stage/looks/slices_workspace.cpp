#include "editor/stage/looks/slices_workspace.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/inspector/field_rows.h"
#include "editor/stage/looks/sprite_picture.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/value_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace footlight {
namespace {

constexpr double gripReach = 7;
/// How far the lines stand out of the frame, on the screen.
constexpr double overhang = 14;

} // namespace

SlicesCanvas::SlicesCanvas(QWidget* parent) : PixelCanvas(parent) {
    setAccessibleName(tr("Slices of the sprite"));
}

void SlicesCanvas::setSprite(SharedSprite sprite, Rect middle) {
    sprite_ = std::move(sprite);
    middle_ = middle;
    if (const Rect all = frame().united(sample()); all != content())
        setContent(all);
    update();
}

Rect SlicesCanvas::sample() const {
    const Size size = frame().size();
    return {size.width + std::max(4, size.width / 3), 0, size.width * 5 / 2, size.height * 7 / 4};
}

void SlicesCanvas::paintPixels(QPainter& painter, Rect exposed) {
    if (!sprite_)
        return;
    for (const Rect place : {frame(), sample()}) {
        paintWithEngine(painter, place.intersected(exposed), [&](Compositor& compositor, Point corner) {
            compositor.drawSlices(*sprite_, 0, {frame().size(), middle_, place.size()}, {{place.corner() - corner}});
        });
    }
}

void SlicesCanvas::paintOverlay(QPainter& painter) {
    if (!sprite_)
        return;
    const QRectF whole = toWidget(frame()).adjusted(-overhang, -overhang, overhang, overhang);
    const QRectF middle = toWidget(middle_);
    for (const double x : {middle.left(), middle.right()}) {
        paintLine(painter, QList<QPointF>{{x, whole.top()}, {x, whole.bottom()}}, colorOf(ObjectKind::Player));
        paintHandle(painter, {x, whole.top()}, false);
    }
    for (const double y : {middle.top(), middle.bottom()}) {
        paintLine(painter, QList<QPointF>{{whole.left(), y}, {whole.right(), y}}, colorOf(ObjectKind::Player));
        paintHandle(painter, {whole.left(), y}, false);
    }
}

Point SlicesCanvas::linesAt(const Pointer& pointer) const {
    constexpr double rim = overhang + gripReach;
    if (!sprite_ || !toWidget(frame()).adjusted(-rim, -rim, rim, rim).contains(pointer.inWidget))
        return {};
    const auto nearer = [](double at, double low, double high) {
        const double toLow = std::fabs(at - low);
        const double toHigh = std::fabs(at - high);
        return std::min(toLow, toHigh) > gripReach ? 0 : toLow < toHigh ? -1 : 1;
    };
    const QRectF middle = toWidget(middle_);
    return {nearer(pointer.inWidget.x(), middle.left(), middle.right()),
            nearer(pointer.inWidget.y(), middle.top(), middle.bottom())};
}

void SlicesCanvas::pointerPressed(const Pointer& pointer) {
    dragged_ = pointer.button == Qt::LeftButton ? linesAt(pointer) : Point();
}

void SlicesCanvas::pointerMoved(const Pointer& pointer) {
    if (dragged_ == Point()) {
        const Point lines = linesAt(pointer);
        setToolCursor(lines == Point() ? Qt::ArrowCursor : resizeCursor(lines));
        return;
    }
    const Rect moved = withSidesAt(middle_, dragged_, snapped(pointer.position, 1)).intersected(frame());
    if (std::exchange(middle_, moved) != moved)
        emit edited(moved);
    update();
}

void SlicesCanvas::pointerReleased(const Pointer&) {
    dragged_ = {};
    emit finished();
}

SlicesWorkspace::SlicesWorkspace(StageContext& context, const ItemRef& sprite)
    : ItemWorkspace(context, sprite), canvas_(new SlicesCanvas(this)), rows_(new FieldRows(studio(), false, this)) {
    canvas_->addZoomActions(studio().actions(), this);
    auto* about = new QLabel(tr("Drag the lines. When a player stretches this sprite, its corners stay as they are, "
                                "and what lies between them is repeated."));
    about->setWordWrap(true);
    setLook(about, Look::Dim);
    rows_->add(*objectSchema("sprite").field("slices"));
    rows_->setFixedWidth(380);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 6, 0, 6);
    top->setSpacing(24);
    top->addWidget(about, 1);
    top->addWidget(rows_);
    column().addLayout(top);
    column().addWidget(canvas_, 1);
    setFocusProxy(canvas_);
    connect(canvas_, &SlicesCanvas::edited, this, [this](Rect middle) {
        Edit edit(document(), tr("Set slices"), "slices");
        edit.set(file(), {"slices"}, toJson(middle));
        edit.commit();
    });
    connect(canvas_, &SlicesCanvas::finished, &document(), &Document::endMerging);
}

Result<> SlicesWorkspace::showItem(const Item& shown) {
    return loadSprite(document(), shown).map([&](const SharedSprite& sprite) {
        const Rect middle = readSpriteInfo(shown).middleSlice();
        canvas_->setSprite(sprite, middle);
        rows_->setFallback("slices", toJson(middle));
        rows_->showValues({file(), {JsonPath()}});
    });
}

} // namespace footlight
