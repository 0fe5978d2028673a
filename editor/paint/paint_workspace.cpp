#include "editor/paint/paint_workspace.h"

#include "editor/document/document.h"
#include "editor/import/picture_files.h"
#include "editor/paint/image_commands.h"
#include "editor/paint/tools/handles.h"
#include "editor/paint/widgets/animation_panel.h"
#include "editor/paint/widgets/frame_strip.h"
#include "editor/paint/widgets/layer_controls.h"
#include "editor/paint/widgets/loop_preview.h"
#include "editor/paint/widgets/paint_canvas.h"
#include "editor/paint/widgets/palette_panel.h"
#include "editor/paint/widgets/tool_bars.h"
#include "editor/ui/conversions.h"
#include "editor/ui/widgets/empty_state.h"
#include "engine/project/views.h"

namespace footlight::paint {

PaintWorkspace::PaintWorkspace(Studio& studio, const ItemRef& item, std::shared_ptr<Kit> kit)
    : Workspace(studio, item), kit_(std::move(kit)), session_(studio, item, *kit_, this), layerCommands_(session_),
      body_(new QWidget), canvas_(new PaintCanvas(session_)), fault_(new EmptyState("error", {})) {
    addImageCommands(session_);
    importing::addPictureFileActions(
        *this, [&easel = session_.easel] { return easel.animation() ? easel.animation()->name : ""; },
        [&easel = session_.easel] { return easel.layers(); });
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(makeToolsBar(session_), 0, 0, 3, 1);
    grid->addWidget(makeOptionsBar(session_, addSelectionCommands(session_, *canvas_)), 0, 1);
    grid->addWidget(canvas_, 1, 1, session_.easel.isSprite() ? 1 : 2, 1);
    grid->addWidget(new PalettePanel(session_), 0, 2, 2, 1);
    if (session_.easel.isSprite())
        grid->addWidget(timeline_ = makeTimeline(), 2, 1, 1, 2);
    else
        grid->addWidget(timeline_ = makeLayerPanel(session_, layerCommands_), 2, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(body_);
    layout->addWidget(fault_);
    setFocusProxy(canvas_);

    connect(&session_.easel, &Easel::changed, this, &PaintWorkspace::showFault);
    connect(&session_.toolbox, &Toolbox::changed, this, &PaintWorkspace::showHint);
    connect(&session_.easel, &Easel::marqueeChanged, this, &PaintWorkspace::showHint);
    QAction* timeline = session_.addCommand(
        {"paint.timeline", tr("Layers and Frames (Tab)"), "layers", "", Menu::View, ViewGroup, true},
        [this] { timeline_->setHidden(!timeline_->isHidden()); });
    timeline->setChecked(true);
    connect(canvas_, &PaintCanvas::tabPressed, timeline, &QAction::trigger);
    connect(canvas_, &PaintCanvas::hoverChanged, this, &PaintWorkspace::showHint);
    connect(canvas_, &PaintCanvas::viewChanged, this, &PaintWorkspace::showHint);
    showFault();
    showHint();
}

PaintWorkspace::~PaintWorkspace() {
    // The widgets use the session, which would otherwise go first.
    session_.easel.finishGesture();
    session_.easel.blockSignals(true);
    session_.toolbox.blockSignals(true);
    canvas_->disconnect(this);
    delete body_;
}

QWidget* PaintWorkspace::makeTimeline() {
    auto* frames = new FrameStrip(session_, layerCommands_);
    auto* timeline = new QWidget;
    auto* row = new QHBoxLayout(timeline);
    row->setContentsMargins(0, 2, 4, 4);
    row->setSpacing(6);
    row->addWidget(frames, 5);
    row->addWidget(new AnimationPanel(session_, *frames), 3);
    row->addWidget(new LoopPreview(session_));
    return timeline;
}

void PaintWorkspace::reveal(const Place& place) {
    if (place.file != session_.easel.settingsPath())
        return;
    const JsonPath path = pathAt(document().json(place.file), place.span.begin);
    if (path.size() > 1 && path[0].key == SpriteView::animationsKey)
        session_.easel.setAnimation(path[1].key);
}

void PaintWorkspace::flush() {
    session_.easel.finishGesture();
}

void PaintWorkspace::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        Workspace::keyPressEvent(event);
    else if (focusWidget() && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled))
        canvas_->setFocus(); // A value has been typed, and letters should choose tools again.
    else
        session_.play->trigger();
}

void PaintWorkspace::showEvent(QShowEvent* event) {
    emit session_.toolbox.changed(); // The options may have been changed at another picture.
    Workspace::showEvent(event);
}

void PaintWorkspace::hideEvent(QHideEvent* event) {
    session_.play->setChecked(false);
    Workspace::hideEvent(event);
}

void PaintWorkspace::showFault() {
    const std::optional<Diagnostic>& fault = session_.easel.fault();
    body_->setVisible(!fault);
    fault_->setVisible(fault.has_value());
    if (fault)
        fault_->setText(tr("This picture cannot be shown: %1").arg(translated(*fault)));
}

void PaintWorkspace::showHint() {
    const Easel& easel = session_.easel;
    const auto sizeText = [](Size size) { return QString("%1×%2").arg(size.width).arg(size.height); };
    QStringList parts;
    if (const auto pixel = canvas_->hovered(); pixel && easel.bounds().contains(*pixel))
        parts << QString("%1, %2").arg(pixel->x).arg(pixel->y);
    if (const SharedMask& mask = easel.marquee().mask)
        parts << tr("%1 selected").arg(sizeText(mask->bounds().size()));
    if (session_.toolbox.tool().has(Tool::MovesOrigin))
        parts << tr("origin %1, %2").arg(easel.sheet().origin.x).arg(easel.sheet().origin.y);
    if (session_.toolbox.tool().has(Tool::ChangesBox))
        parts << tr("box %1").arg(sizeText(currentBox(easel).size()));
    parts << sizeText(easel.area().size()) << (easel.image().indexed() ? tr("indexed") : tr("full colour"))
          << tr("%1%").arg(canvas_->zoom() * 100);
    setHint(parts.join("  ·  "));
}

} // namespace footlight::paint
