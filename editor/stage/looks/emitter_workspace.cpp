#include "editor/stage/looks/emitter_workspace.h"

#include "editor/stage/inspector/field_rows.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/looks/color_list_editor.h"
#include "editor/stage/looks/emitter_canvas.h"
#include "editor/stage/looks/emitter_presets.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/values/color_editor.h"
#include "editor/ui/values/number_editor.h"

#include <QActionGroup>
#include <QLabel>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

constexpr int formWidth = 500;

/// Null where the usual one will do. These numbers are used in a small part of their range.
ValueEditor* editorFor(const Field& field) {
    static const std::map<std::string_view, double> steps{{"rate", 1},     {"speed", 0.02}, {"direction", 1},
                                                          {"spread", 1},   {"drag", 0.002}, {"gravity", 0.002},
                                                          {"wind", 0.002}, {"sway", 0.1},   {"layer", 1}};
    if (const auto step = steps.find(field.key); step != steps.end())
        return new NumberEditor({field.schema->lowest, field.schema->highest, false, step->second});
    return field.schema->shape == Shape::List ? new ColorListEditor : nullptr;
}

} // namespace

EmitterWorkspace::EmitterWorkspace(StageContext& context, const ItemRef& emitter)
    : ItemWorkspace(context, emitter), canvas_(new EmitterCanvas(this)) {
    canvas_->addZoomActions(studio().actions(), this);
    QVBoxLayout* show = makeColumn(nullptr, 0);
    show->addWidget(makeBar());
    show->addWidget(canvas_, 1);
    show->addWidget(makePresets());
    auto* row = new QHBoxLayout;
    row->addLayout(show, 1);
    row->addWidget(makeForm());
    column().addLayout(row);
    setFocusProxy(canvas_);
    setHint(tr("Drag it about, or aim it by the round handle"));
    connect(canvas_, &EmitterCanvas::edited, this,
            [this](const Json& values) { set(tr("Adjust emitter"), {}, values); });
    connect(canvas_, &EmitterCanvas::finished, &document(), &Document::endMerging);
}

QToolBar* EmitterWorkspace::makeBar() {
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("How the emitter is shown"));
    QAction* pause = bar->addAction(icon("pause"), tr("Pause the Particles"));
    pause->setCheckable(true);
    connect(pause, &QAction::toggled, this, [this](bool paused) { canvas_->setPlaying(!paused); });
    bar->addSeparator();
    auto* ways = new QActionGroup(this);
    const auto addWay = [&](const QString& text, const QString& help, bool isContinuous) {
        QAction* action = ways->addAction(bar->addAction(text, this, [this, isContinuous] {
            set(tr("Show emitter"), {"editor"},
                Json::object().set(EmitterShow::continuousKey, Json::ofBoolean(isContinuous)));
        }));
        action->setCheckable(true);
        action->setToolTip(help);
        return action;
    };
    bursts_ = addWay(tr("Bursts"), tr("As the action “Burst particles” plays it"), false);
    continuous_ = addWay(tr("Running"), tr("As a player's emitter plays it"), true);
    bar->addSeparator();
    backdrop_ = new ColorEditor;
    backdrop_->setAccessibleName(tr("Backdrop"));
    backdrop_->setToolTip(tr("The colour that it is shown against here"));
    backdrop_->setFixedWidth(110);
    bar->addWidget(backdrop_);
    connect(backdrop_, &ValueEditor::edited, this, [this](const Json& color) {
        set(tr("Show emitter"), {"editor"}, Json::object().set(EmitterShow::backdropKey, color));
    });
    return bar;
}

QWidget* EmitterWorkspace::makePresets() {
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Presets"));
    bar->setIconSize({32, 32});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    for (const EmitterPreset& preset : emitterPresets()) {
        EmitterShow show;
        show.setEmitter(preset.json, *document().stagedGame());
        bar->addAction(pixelIcon(show.portrait()), preset.title, this,
                       [this, preset] { applyPreset(preset.title, preset.json); })
            ->setToolTip(tr("Start again from “%1”").arg(preset.title));
    }
    return bar;
}

FieldRows* EmitterWorkspace::makeRows(std::initializer_list<std::string_view> keys) {
    FieldRows* rows = rows_.emplace_back(new FieldRows(studio(), false));
    for (const std::string_view key : keys) {
        const Field& field = *objectSchema("emitter").field(key);
        rows->add(field, editorFor(field));
    }
    return rows;
}

QWidget* EmitterWorkspace::makeForm() {
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(8, 4, 0, 4);
    columns->setSpacing(0);
    QWidget* left = columnOf(
        {new FormSection(tr("Particles"), makeRows({"count", "rate", "life", "variety", "width", "height"})),
         new FormSection(tr("Motion"), makeRows({"speed", "direction", "spread", "gravity", "wind", "drag", "sway"}))});
    lookRows_ = makeRows({"sprite", "particle", "size", "end_size", "opacity", "end_opacity", "blend", "glow", "layer",
                          "random_colors", "colors"});
    lookRows_->spreadLast();
    columns->addWidget(left, 6, Qt::AlignTop);
    columns->addWidget(new FormSection(tr("Look"), lookRows_), 7, Qt::AlignTop);
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(page);
    scroll->setFixedWidth(formWidth);
    return scroll;
}

Result<> EmitterWorkspace::showItem(const Item& shown) {
    canvas_->setEmitter(shown.json(), *document().stagedGame());
    if (std::exchange(wantsFraming_, false))
        canvas_->frameParticles();
    (canvas_->emitterShow().isContinuous() ? continuous_ : bursts_)->setChecked(true);
    backdrop_->setValue(Json::ofText(toHex(canvas_->emitterShow().backdrop())));
    for (const char* key : {"particle", "size", "end_size"})
        lookRows_->setShown(key, shown.json()["sprite"].textOr().empty());
    for (FieldRows* rows : rows_)
        rows->showValues({shown.path, {JsonPath()}});
    return {};
}

void EmitterWorkspace::applyPreset(const QString& title, const Json& preset) {
    Edit edit(document(), tr("Use preset %1").arg(title));
    for (const Field& field : objectSchema("emitter").fields) {
        if (field.key != "note" && field.key != "editor")
            edit.set(file(), {field.key}, preset[field.key]);
    }
    edit.set(file(), {"editor", EmitterShow::continuousKey}, preset["editor"][EmitterShow::continuousKey]);
    wantsFraming_ = true;
    edit.commit();
    refresh();
}

void EmitterWorkspace::set(const QString& label, const JsonPath& object, const Json& values) {
    Edit edit(document(), label, "emitter " + label);
    for (const Json& value : values.items)
        edit.set(file(), object / value.key, value);
    edit.commit();
}

} // namespace footlight
