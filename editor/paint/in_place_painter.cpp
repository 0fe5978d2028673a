#include "editor/paint/in_place_painter.h"

#include "editor/document/document.h"
#include "editor/paint/rendering.h"
#include "editor/paint/tools/painting.h"
#include "editor/paint/widgets/cell_list.h"
#include "editor/paint/widgets/controls.h"
#include "editor/paint/widgets/palette_panel.h"
#include "editor/paint/widgets/tool_bars.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "editor/ui/window/workspace.h"

namespace footlight::paint {

InPlacePainter::InPlacePainter(Studio& studio, PaintInPlaceRequest request, std::shared_ptr<Kit> kit)
    : QWidget(request.canvas), request_(std::move(request)), kit_(std::move(kit)),
      session_(studio, request_.sprite, *kit_, this), input_(session_.easel, session_.toolbox),
      pointer_(request_.start) {
    setAccessibleName(tr("Painting %1 in place").arg(toQt(request_.sprite.name)));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(makeBar());
    column->addStretch();
    column->addWidget(makeColors());
    delete std::exchange(session_.play, nullptr); // It would bring up a menu of its own.

    PixelCanvas& canvas = *request_.canvas;
    canvas.installEventFilter(this);
    canvas.setFocusProxy(this);
    setGuest(request_.sprite);
    setGeometry(canvas.rect());
    aimAt(pointer_);
    // A pixel must be large enough to hit.
    constexpr double workingZoom = 8;
    if (const double zoom = workingZoom / std::sqrt(std::fabs(shown_.placement.determinant()));
        canvas.pixelSide() < zoom) {
        canvas.setZoom(zoom * devicePixelRatioF(), {});
        canvas.centreOn(pointer_);
    }
    connect(&canvas, &PixelCanvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        // The player may have moved, or may be gone.
        if (!change.onlyPixels())
            QTimer::singleShot(0, this, [this] { request_.frameAt(request_.start) ? aimAt(pointer_) : finish(); });
    });
    show();
    setFocus();
    studio.showStatus(tr("Painting “%1” in place. Esc ends it.").arg(toQt(request_.sprite.name)));
}

InPlacePainter::~InPlacePainter() {
    // The widgets use the session, which would otherwise go first.
    session_.easel.finishGesture();
    session_.easel.blockSignals(true);
    session_.toolbox.blockSignals(true);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* InPlacePainter::makeBar() {
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Paint tools"));
    bar->setAutoFillBackground(true);
    bar->setAttribute(Qt::WA_NoMousePropagation);
    bar->setCursor(Qt::ArrowCursor);
    const auto addButton = [&](QAction* action) {
        bar->addAction(action);
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    addButton(session_.addCommand({"paint.done", tr("Done"), "check"}, [this] { finish(); }));
    bar->addSeparator();
    for (const char* id : {"pencil", "eraser", "line", "rectangle", "ellipse", "fill", "picker"})
        bar->addAction(addToolCommand(session_, toolCalled(id)));
    bar->addWidget(makeSizeBox(session_));
    if (session_.easel.layers())
        bar->addWidget(makeLayerBox());
    addStretch(bar);
    bar->addAction(session_.addCommand({"paint.open", tr("Open in the Paint Workspace"), "sprite"}, [this] {
        finish();
        session_.studio.navigation().open(request_.sprite, ViewId::Paint);
    }));
    session_.addCommand({"paint.swap", tr("Swap Colours"), "swap", "X"}, [this] { session_.toolbox.swapColors(); });
    return bar;
}

QWidget* InPlacePainter::makeLayerBox() {
    Easel& easel = session_.easel;
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Layer"));
    box->setToolTip(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    const auto refresh = [box, &easel] {
        box->clear();
        for (int layer = std::ssize(easel.layerList()); layer-- > 0;) {
            if (!easel.layerList()[layer].isGroup())
                box->addItem(toQt(easel.layerList()[layer].name), layer);
        }
        box->setCurrentIndex(box->findData(easel.layer()));
    };
    connect(&easel, &Easel::changed, box, refresh);
    connect(box, &QComboBox::activated, this, [box, &easel] { easel.selectLayers({}, box->currentData().toInt()); });
    refresh();
    return box;
}

QWidget* InPlacePainter::makeColors() {
    const auto offered = std::make_shared<OfferedColors>();
    auto* cells = new CellList(
        {18, 18}, false,
        [offered](QPainter& painter, const QRect& rect, int cell) { paintColor(painter, rect, offered->shown[cell]); },
        [offered](int cell) { return toQt(toHex(offered->colors[cell])); });
    cells->setObjectName("palette");
    cells->setAccessibleName(tr("Palette"));
    cells->setFocusPolicy(Qt::TabFocus);
    cells->setAttribute(Qt::WA_NoMousePropagation);
    cells->setCursor(Qt::ArrowCursor);
    const auto show = [=, this] {
        cells->showCells(std::ssize(offered->colors), offered->cellOf(session_.toolbox.swatch(ColorWell::Primary)));
    };
    const auto read = [=, this] {
        *offered = OfferedColors::of(session_.easel);
        show();
    };
    const auto picker = [=, this](ColorWell well) {
        return [=, this](int cell) {
            session_.toolbox.setPixel(well, offered->pixelOf(cell));
            setFocus();
        };
    };
    connect(&session_.easel, &Easel::changed, cells, read);
    connect(&session_.toolbox, &Toolbox::changed, cells, show);
    connect(cells, &CellList::picked, this, picker(ColorWell::Primary));
    connect(cells, &CellList::rightClicked, this, picker(ColorWell::Secondary));
    read();
    return cells;
}

void InPlacePainter::setGuest(const std::optional<ItemRef>& sprite) {
    for (QWidget* widget = parentWidget(); widget; widget = widget->parentWidget()) {
        if (auto* workspace = qobject_cast<Workspace*>(widget))
            workspace->guest = sprite;
    }
}

void InPlacePainter::finish() {
    if (isHidden())
        return;
    session_.easel.finishGesture();
    request_.canvas->setFocusProxy(nullptr);
    setGuest({});
    if (request_.canvas->isVisible())
        request_.canvas->setFocus();
    hide();
    deleteLater();
}

QAction* InPlacePainter::actionFor(const QWidget& widget, const QKeyEvent& event) {
    const QKeySequence keys((event.modifiers() & ~Qt::KeypadModifier) | Qt::Key(event.key()));
    const QList<QAction*> all = widget.actions();
    const auto found =
        std::ranges::find_if(all, [&](const QAction* action) { return action->shortcuts().contains(keys); });
    return found == all.end() ? nullptr : *found;
}

/// The shortcuts of the workspace beneath would choose its tools, or delete the player. Zooming and the window's own
/// go on.
bool InPlacePainter::takesKey(const QKeyEvent& event) const {
    for (const QWidget* widget = this; widget && !widget->isWindow(); widget = widget->parentWidget()) {
        const QAction* action = actionFor(*widget, event);
        if (action && action->shortcutContext() == Qt::WidgetWithChildrenShortcut)
            return !action->objectName().startsWith("view.");
    }
    return event.key() == Qt::Key_Escape;
}

bool InPlacePainter::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::TabletPress || event->type() == QEvent::TabletMove)
        input_.notePen(*static_cast<QTabletEvent*>(event));
    if (event->type() == QEvent::WindowBlocked)
        session_.easel.finishGesture();
    if (event->type() == QEvent::Leave) {
        isHovered_ = false;
        update();
    }
    return QWidget::event(event);
}

bool InPlacePainter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(request_.canvas->rect());
    if (event->type() == QEvent::Hide && !event->spontaneous())
        finish();
    return false;
}

void InPlacePainter::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (QAction* action = actionFor(*this, *event)) {
        action->trigger();
    } else if (key == Qt::Key_Escape && session_.easel.inGesture()) {
        session_.easel.cancelGesture();
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (hasFocus())
            finish();
        else
            setFocus();
    } else if (key == Qt::Key_Space) {
        isSpaceHeld_ = true;
        event->ignore();
    }
    update();
}

void InPlacePainter::keyReleaseEvent(QKeyEvent* event) {
    isSpaceHeld_ &= event->key() != Qt::Key_Space || event->isAutoRepeat();
    event->ignore();
}

bool InPlacePainter::isPanning(const QMouseEvent& event) const {
    const Qt::MouseButtons buttons = event.buttons() | event.button();
    return !session_.easel.inGesture() && (buttons.testFlag(Qt::MiddleButton) ||
                                           (isSpaceHeld_ && buttons == Qt::LeftButton) || request_.canvas->isPanning());
}

Vec2 InPlacePainter::inFrame(Vec2 inContent) const {
    return fromQt(shown_.placement.inverted().map(toQt(inContent)));
}

Touch InPlacePainter::touchOf(const QMouseEvent& event) const {
    return input_.touchAt(inFrame(request_.canvas->toContent(event.position())), event.modifiers(), 0);
}

/// A stroke of the hand goes on into the next tile. A shape stays in the one where it began.
void InPlacePainter::aimAt(Vec2 inContent) {
    const Vec2 last = std::exchange(pointer_, inContent);
    const std::optional<ShownFrame> there = request_.frameAt(inContent);
    const Tool* active = input_.activeTool();
    update();
    if (!there || (active && (there == shown_ || !active->has(Tool::FollowsHand))))
        return;
    if (active)
        input_.move(input_.touchAt(inFrame(inContent), {}, 0));
    shown_ = *there;
    if (active)
        input_.goOnIn(shown_.frame, inFrame(last));
    else
        session_.easel.setFrame(shown_.frame);
}

void InPlacePainter::mousePressEvent(QMouseEvent* event) {
    if (isPanning(*event)) {
        event->ignore();
        return;
    }
    aimAt(request_.canvas->toContent(event->position()));
    input_.press(touchOf(*event), event->button());
}

void InPlacePainter::mouseMoveEvent(QMouseEvent* event) {
    if (isPanning(*event)) {
        event->ignore();
        return;
    }
    isHovered_ = true;
    aimAt(request_.canvas->toContent(event->position()));
    input_.move(touchOf(*event));
}

void InPlacePainter::mouseReleaseEvent(QMouseEvent* event) {
    if (isPanning(*event)) {
        event->ignore();
        return;
    }
    aimAt(request_.canvas->toContent(event->position()));
    input_.release(touchOf(*event), event->button());
}

void InPlacePainter::paintEvent(QPaintEvent*) {
    const PixelCanvas& canvas = *request_.canvas;
    const Easel& easel = session_.easel;
    QPainter painter(this);
    painter.translate(canvas.toWidget(Vec2{}));
    painter.scale(canvas.pixelSide(), canvas.pixelSide());
    painter.setTransform(shown_.placement, true);
    const Tool& tool = session_.toolbox.tool();
    if (isHovered_ && !easel.inGesture() && tool.has(Tool::Brush)) {
        const QColor ink = tool.has(Tool::Erases) ? QColor(160, 160, 160, 140)
                                                  : toQt(session_.toolbox.swatch(ColorWell::Primary).color);
        for (const Run& run : moved(brushShape(session_.toolbox.options), toPixel(inFrame(pointer_))))
            painter.fillRect(toQt(run.rect().intersected(easel.bounds())), ink);
    }
    painter.setPen(QPen(theme().accent, 0));
    painter.drawRect(QRectF(toQt(easel.bounds())));
}

} // namespace footlight::paint
