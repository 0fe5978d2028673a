#include "editor/stage/stage_workspace.h"

#include "editor/stage/canvas/text_in_place.h"
#include "editor/stage/scene_commands.h"
#include "editor/stage/sequence/sequence_panel.h"
#include "editor/stage/sequence/sequence_tool.h"
#include "editor/stage/tiles/tile_tool.h"
#include "editor/stage/tools/path_tool.h"
#include "editor/stage/tools/select_tool.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/number_editor.h"

#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/item_picker.h"
#include "editor/stage/open_object.h"
#include "editor/stage/tiles/tile_panel.h"
#include "editor/stage/tiles/tile_select_tool.h"
#include "editor/stage/tools/area_tool.h"
#include "editor/stage/tools/shape_tool.h"
#include "editor/stage/tools/text_tool.h"
#include "editor/stage/tools/walk_behind_tool.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace footlight {
namespace {

/// The point, or one a little to its right, where a new player will not hide another.
Point besideOthers(const SceneLayout& layout, Point point) {
    constexpr int step = 20;
    constexpr int farthest = 4 * step;
    for (Point tried = point; tried.x <= point.x + farthest && layout.area().contains(tried); tried.x += step) {
        if (std::ranges::all_of(layout.playersAt(tried),
                                [&](SceneObject one) { return layout.isTileLayer(one.index); }))
            return tried;
    }
    return point;
}

} // namespace

StageWorkspace::StageWorkspace(StageContext& context, const ItemRef& scene)
    : Workspace(context.studio(), scene), context_(context), canvas_(new StageCanvas(context, scene, this)),
      commands_(new SceneCommands(context, this)), tilePanel_(new TilePanel(context, this)),
      sequences_(new SequencePanel(context, scene, this)), toolActions_(new QActionGroup(this)) {
    canvas_->addZoomActions(studio().actions(), this);
    auto* row = new QHBoxLayout;
    row->addWidget(makeTools());
    auto* split = new QSplitter(Qt::Vertical, this);
    split->addWidget(canvas_);
    split->addWidget(tilePanel_);
    split->addWidget(sequences_);
    split->setStretchFactor(0, 1);
    split->setChildrenCollapsible(false);
    split->setSizes({1, 1, 1});
    row->addWidget(split, 1);
    auto* column = makeColumn(this, 0);
    column->addWidget(makeCommandBar());
    column->addWidget(makeNotice());
    column->addLayout(row, 1);
    setFocusProxy(canvas_);

    commands_->setDeputy([this](const QString& id) { return canvas_->tool() && canvas_->tool()->takeCommand(id); });
    connect(canvas_, &StageCanvas::hintChanged, this, &Workspace::setHint);
    connect(canvas_, &StageCanvas::menuRequested, commands_, &SceneCommands::showMenu);
    connect(&context, &StageContext::textEditRequested, this, [this](std::size_t player) {
        if (isVisible())
            new TextInPlace(*canvas_, player);
    });
    connect(tilePanel_, &TilePanel::heightWanted, split,
            [split](int height) { split->setSizes({split->height() - split->handleWidth() - height, height, 0}); });
    connect(tilePanel_, &TilePanel::addRequested, this,
            [this](QWidget* button) { addTileLayer(button->mapToGlobal(QPoint())); });
    StageTool* keying = tools_.emplace_back(std::make_unique<SequenceTool>(*canvas_, sequences_->sequence())).get();
    connect(&sequences_->sequence(), &OpenSequence::openedOrClosed, this, [this, keying, split] {
        if (sequences_->sequence().isOpen()) {
            selectTool()->setChecked(true);
            tilePanel_->hide();
            canvas_->setTool(keying);
            const int height = sequences_->sizeHint().height();
            split->setSizes({split->height() - height, 0, height});
        } else if (canvas_->tool() == keying && selectTool()->isChecked()) {
            selectTool()->trigger();
        }
    });
    connect(canvas_, &StageCanvas::itemsDropped, this, [this] { selectTool()->trigger(); });
    connect(canvas_, &StageCanvas::toolFinished, this, [this] {
        if (selectTool()->isChecked())
            studio().selection().select({});
        else
            selectTool()->trigger();
    });
    selectTool()->trigger();
}

StageWorkspace::~StageWorkspace() {
    canvas_->setTool(nullptr);
    if (auto* field = canvas_->findChild<TextInPlace*>())
        field->finish(false);
}

void StageWorkspace::reveal(const Place& place) {
    const SharedLayout layout = canvas_->layout();
    if (!layout || place.file != layout->file())
        return;
    sequences_->sequence().reveal(pathAt(layout->item().json(), place.span.begin));
    const std::optional<SceneObject> object =
        objectOnPath(item().kind, pathAt(layout->item().json(), place.span.begin));
    if (!object || !layout->contains(*object))
        return;
    studio().selection().setStaged(item());
    // A step over several objects is left with their selection.
    if (std::ranges::find(studio().selection().objects(), *object) == studio().selection().objects().end())
        studio().selection().select({*object});
    canvas_->bringIntoView(layout->bounds(*object));
}

void StageWorkspace::flush() {
    for (TextInPlace* field : canvas_->findChildren<TextInPlace*>())
        field->finish(true);
    sequences_->flush();
}

QToolBar* StageWorkspace::makeTools() {
    QToolBar* bar = makeToolBar(this, Qt::Vertical);
    bar->setAccessibleName(tr("Stage tools"));
    const auto add = [&]<typename Tool>(const char* id, const QString& text, const char* picture, const char* key,
                                        std::unique_ptr<Tool> made) {
        StageTool* tool = tools_.emplace_back(std::move(made)).get();
        const ActionSpec spec{
            .id = QStringLiteral("stage.") + id, .text = text, .icon = picture, .shortcuts = key, .checkable = true};
        QAction* action = studio().actions().addTo(this, spec, [this, tool] {
            // While a sequence is open, selecting and moving makes keys. The other tools lay the scene out.
            if (std::is_same_v<Tool, SelectTool> && sequences_->sequence().isOpen())
                return;
            canvas_->setTool(tool);
            sequences_->sequence().close();
            tilePanel_->setVisible(std::is_base_of_v<LayerTool, Tool>);
        });
        bar->addAction(toolActions_->addAction(action));
    };
    const auto tiles = [this](TileTool::Mode mode) {
        return std::make_unique<TileTool>(*canvas_, tilePanel_->tiles(), mode);
    };
    add("select", tr("Select and Move"), "select", "S", std::make_unique<SelectTool>(*canvas_));
    add("text", tr("Text"), "text", "T", std::make_unique<TextTool>(*canvas_));
    add("box", tr("Draw a Box"), "rectangle", "U", std::make_unique<ShapeTool>(*canvas_, Figure::Kind::Box));
    add("disc", tr("Draw a Disc"), "ellipse", "Shift+U", std::make_unique<ShapeTool>(*canvas_, Figure::Kind::Disc));
    add("line", tr("Draw a Line"), "line", "Shift+L", std::make_unique<ShapeTool>(*canvas_, Figure::Kind::Line));
    // The rest lay out a room.
    if (isRole())
        return bar;
    add("path", tr("Draw a Path"), "path", "L", std::make_unique<PathTool>(*canvas_));
    add("walk_behind", tr("Outline a Walk-behind"), "walk_behind", "W", std::make_unique<WalkBehindTool>(*canvas_));
    bar->addSeparator();
    add("portal", tr("Draw a Portal"), "portal", "O", std::make_unique<AreaTool>(*canvas_, ObjectKind::Portal));
    add("wall", tr("Draw Walls"), "wall", "R", std::make_unique<AreaTool>(*canvas_, ObjectKind::Wall));
    add("zone", tr("Draw a Zone"), "zone", "C", std::make_unique<AreaTool>(*canvas_, ObjectKind::Zone));
    bar->addSeparator();
    add("stamp", tr("Stamp Tiles"), "stamp", "B", tiles(TileTool::Mode::Stamp));
    add("tile_line", tr("Line of Tiles"), "line", "Shift+B", tiles(TileTool::Mode::Line));
    add("tile_rectangle", tr("Rectangle of Tiles"), "rectangle_filled", "P", tiles(TileTool::Mode::Rectangle));
    add("tile_fill", tr("Fill with Tiles"), "fill", "F", tiles(TileTool::Mode::Fill));
    add("tile_erase", tr("Erase Tiles"), "eraser", "E", tiles(TileTool::Mode::Erase));
    add("tile_select", tr("Select Tiles"), "marquee", "M",
        std::make_unique<TileSelectTool>(*canvas_, tilePanel_->tiles()));
    return bar;
}

QToolBar* StageWorkspace::makeCommandBar() {
    Actions& actions = studio().actions();
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Stage commands"));
    QAction* add = actions.addTo(
        this, {"stage.add_player", isRole() ? tr("Add Part…") : tr("Add Player…"), "add", "A", Menu::Scene, 1},
        [this] { addPlayer(); });
    bar->addAction(add);
    static_cast<QToolButton*>(bar->widgetForAction(add))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (!isRole())
        actions.addTo(this, {"stage.add_tiles", tr("Add Tile Layer…"), "tile_grid", {}, Menu::Scene, 1},
                      [this] { addTileLayer(canvas_->mapToGlobal(QPoint())); });
    actions.addTo(this,
                  {"stage.cues",
                   isRole() ? tr("Open the Role's Cues") : tr("Open the Director's Cues"),
                   "cue",
                   {},
                   Menu::Scene,
                   1},
                  [this] { openDirector(context_); });
    QMenu* sequenceMenu = sequences_->makeMenu(this);
    bar->addAction(sequenceMenu->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(sequenceMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    for (const QStringList& group :
         {QStringList{"to_front", "raise", "lower", "to_back"}, {"flip_x", "flip_y", "rotate_right", "group"}}) {
        bar->addSeparator();
        for (const QString& id : group)
            bar->addAction(commands_->action("stage." + id));
    }
    auto* alignMenu = new QMenu(tr("Align and Distribute"), this);
    alignMenu->setIcon(icon("align_left"));
    commands_->fillAlignMenu(*alignMenu);
    bar->addAction(alignMenu->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(alignMenu->menuAction()))->setPopupMode(QToolButton::InstantPopup);

    bar->addSeparator();
    if (!isRole()) {
        QAction* opens =
            addOption({"stage.opens", tr("Show the Scenes That It Opens"), "window"}, &StageOptions::showsOpens);
        const auto offer = [this, opens] {
            const Item* scene = item().in(document().project());
            opens->setVisible(scene && !scene->json()[SceneView::opensKey].items.empty());
        };
        connect(&context_, &StageContext::settled, opens, offer);
        offer();
        bar->addAction(opens);
        bar->addAction(addOption({"stage.areas", tr("Show Portals, Walls and Zones"), "wall", "Ctrl+Shift+H"},
                                 &StageOptions::showsAreas));
    }
    bar->addAction(addOption({"stage.boxes", tr("Show Players' Boxes"), "box", "Ctrl+B"}, &StageOptions::showsBoxes));
    bar->addAction(addOption({"stage.darkness", tr("Show Darkness and Lights"), "light", "Ctrl+Shift+L"},
                             &StageOptions::showsDarkness));
    bar->addAction(
        addOption({"stage.solids", tr("Show What Is Solid"), "slope", "Ctrl+Shift+B"}, &StageOptions::showsSolids));
    bar->addAction(addOption({"stage.grid", tr("Show Grid"), "grid", "Ctrl+G"}, &StageOptions::showsGrid));
    bar->addAction(addOption({"stage.snap", tr("Snap to Grid"), "snap", "Ctrl+Shift+G"}, &StageOptions::snaps));
    auto* grid = new NumberEditor({.lowest = 1, .highest = 1024, .whole = true}, {}, this);
    grid->setAccessibleName(tr("Grid size"));
    grid->setToolTip(tr("The grid's size in pixels"));
    grid->setFixedWidth(48);
    auto* gridLabel = new QLabel(tr("Grid"), this);
    gridLabel->setContentsMargins(6, 0, 4, 0);
    setLook(gridLabel, Look::Dim);
    bar->addWidget(gridLabel);
    bar->addWidget(grid);
    const auto showGrid = [this, grid] { grid->setValue(Json::ofNumber(context_.options().grid)); };
    connect(&context_, &StageContext::optionsChanged, grid, showGrid);
    connect(grid, &ValueEditor::edited, this, [this](const Json& size) {
        StageOptions options = context_.options();
        options.grid = size.integerOr(options.grid);
        context_.setOptions(options);
    });
    showGrid();
    return bar;
}

QWidget* StageWorkspace::makeNotice() {
    auto* notice = new QWidget(this);
    auto* text = new QLabel(isRole() ? tr("This role's file is not valid JSON, so the stage cannot show it.")
                                     : tr("This scene's file is not valid JSON, so the stage cannot show it."),
                            notice);
    setLook(text, Look::Error);
    text->setWordWrap(true);
    auto* open = new QPushButton(tr("Show the Error"), notice);
    auto* row = new QHBoxLayout(notice);
    row->addWidget(text, 1);
    row->addWidget(open);
    const auto fault = [this]() -> std::optional<Place> {
        const Item* scene = item().in(document().project());
        const bool isBroken =
            scene && scene->json().kind == Json::Kind::Missing && !scene->source->diagnostics().empty();
        return isBroken ? std::optional(scene->source->diagnostics().front().place) : std::nullopt;
    };
    connect(open, &QPushButton::clicked, this,
            [this, fault] { studio().navigation().goTo(fault().value_or(Place())); });
    connect(&context_, &StageContext::settled, notice, [notice, fault] { notice->setVisible(fault().has_value()); });
    notice->setVisible(fault().has_value());
    return notice;
}

QAction* StageWorkspace::addOption(const ActionSpec& spec, bool StageOptions::* option) {
    QAction* action = studio().actions().addTo(
        this, {spec.id, spec.text, spec.icon, spec.shortcuts, Menu::View, 2, true}, [this, option] {
            StageOptions options = context_.options();
            options.*option = !(options.*option);
            context_.setOptions(options);
        });
    const auto check = [this, action, option] { action->setChecked(context_.options().*option); };
    connect(&context_, &StageContext::optionsChanged, action, check);
    check();
    return action;
}

QAction* StageWorkspace::selectTool() const {
    return toolActions_->actions().constFirst();
}

void StageWorkspace::addPlayer() {
    const auto add = [this, point = canvas_->insertionPoint()](const ItemRef& picked) {
        context_.edit(tr("Add player"), [&](Edit& edit, const SceneLayout& layout) {
            SceneBuilder builder(edit, layout);
            builder.drop(picked, isRole() ? point : besideOthers(layout, point), context_.snapStep(Qt::NoModifier));
            return builder.added();
        });
        selectTool()->trigger();
        canvas_->setFocus();
    };
    studio().selection().setStaged(item());
    const ItemPicked addTiles = std::bind_front(&StageWorkspace::addLayerOf, this);
    pickPlayer(studio(), this, canvas_->mapToGlobal(QPoint()), add, isRole() ? ItemPicked() : addTiles);
}

void StageWorkspace::addTileLayer(QPoint listCorner) {
    studio().selection().setStaged(item());
    pickTileSet(studio(), this, listCorner, std::bind_front(&StageWorkspace::addLayerOf, this));
}

void StageWorkspace::addLayerOf(const ItemRef& tileSet) {
    context_.edit(tr("Add tile layer"), [&](Edit& edit, const SceneLayout& layout) {
        SceneBuilder builder(edit, layout);
        const Item* sprite = builder.obtain(tileSet);
        return sprite ? Selection{builder.addTileLayer(*sprite)} : Selection();
    });
    if (!tilePanel_->isVisible())
        studio().actions().find("stage.stamp")->trigger();
    canvas_->setFocus();
}

} // namespace footlight
