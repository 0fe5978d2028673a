#include "editor/stage/stage_workspace.h"

#include "editor/document/items.h"
#include "editor/stage/drawing_tools.h"
#include "editor/stage/path_tool.h"
#include "editor/stage/scene_commands.h"
#include "editor/stage/scene_edits.h"
#include "editor/stage/select_tool.h"
#include "editor/stage/text_in_place.h"
#include "editor/stage/tile_tool.h"
#include "editor/ui/conversions.h"
#include "editor/ui/empty_state.h"
#include "editor/ui/number_editor.h"
#include "editor/ui/search_popup.h"
#include "editor/ui/theme.h"
#include "editor/ui/thumbnails.h"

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

constexpr int tilePanelHeight = 156;
constexpr int pickerWidth = 300;

template <typename Layout>
Layout* tightLayout(QWidget* parent = nullptr) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

StageWorkspace::StageWorkspace(StageContext& context, const ItemRef& scene)
    : Workspace(context.studio(), scene), context_(context), canvas_(new StageCanvas(context, scene.name, this)),
      commands_(new SceneCommands(context, this)), palette_(new TilePalette(context, this)),
      tilePanel_(makeTilePanel()), toolActions_(new QActionGroup(this)) {
    canvas_->addZoomActions(studio().actions(), this);
    auto* row = tightLayout<QHBoxLayout>();
    row->addWidget(makeTools());
    auto* split = new QSplitter(Qt::Vertical, this);
    split->addWidget(canvas_);
    split->addWidget(tilePanel_);
    split->setStretchFactor(0, 1);
    split->setChildrenCollapsible(false);
    split->setSizes({1, tilePanelHeight});
    row->addWidget(split, 1);
    auto* column = tightLayout<QVBoxLayout>(this);
    column->addWidget(makeCommandBar());
    column->addWidget(makeNotice());
    column->addLayout(row, 1);
    setFocusProxy(canvas_);

    connect(canvas_, &StageCanvas::hintChanged, this, &Workspace::setHint);
    connect(canvas_, &StageCanvas::menuRequested, commands_, &SceneCommands::showMenu);
    connect(canvas_, &StageCanvas::textEditRequested, this,
            [this](std::size_t player) { new TextInPlace(*canvas_, player); });
    connect(canvas_, &StageCanvas::toolFinished, this, [this] {
        if (QAction* select = toolActions_->actions().constFirst(); select->isChecked())
            studio().select({});
        else
            select->trigger();
    });
    toolActions_->actions().constFirst()->trigger();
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
    const std::optional<SceneObject> object = objectOnPath(pathAt(layout->item().json(), place.span.begin));
    if (!object || !layout->contains(*object))
        return;
    studio().setScene(item().name);
    // A step over several objects is left with their selection.
    if (std::ranges::find(studio().selection(), *object) == studio().selection().end())
        studio().select({*object});
    canvas_->bringIntoView(layout->bounds(*object));
}

void StageWorkspace::flush() {
    for (TextInPlace* field : canvas_->findChildren<TextInPlace*>())
        field->finish(true);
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
            canvas_->setTool(tool);
            tilePanel_->setVisible(std::is_same_v<Tool, TileTool>);
        });
        bar->addAction(toolActions_->addAction(action));
    };
    const auto tiles = [this](TileTool::Mode mode) { return std::make_unique<TileTool>(*canvas_, *palette_, mode); };
    add("select", tr("Select and Move"), "select", "S", std::make_unique<SelectTool>(*canvas_));
    add("text", tr("Text"), "text", "T", std::make_unique<TextTool>(*canvas_));
    add("path", tr("Draw a Path"), "path", "L", std::make_unique<PathTool>(*canvas_));
    add("walk_behind", tr("Outline a Walk-behind"), "walk_behind", "W", std::make_unique<WalkBehindTool>(*canvas_));
    bar->addSeparator();
    add("portal", tr("Draw a Portal"), "portal", "O", std::make_unique<AreaTool>(*canvas_, ObjectKind::Portal));
    add("wall", tr("Draw Walls"), "wall", "R", std::make_unique<AreaTool>(*canvas_, ObjectKind::Wall));
    add("zone", tr("Draw a Zone"), "zone", "C", std::make_unique<AreaTool>(*canvas_, ObjectKind::Zone));
    bar->addSeparator();
    add("stamp", tr("Stamp Tiles"), "stamp", "B", tiles(TileTool::Mode::Stamp));
    add("tile_rectangle", tr("Rectangle of Tiles"), "rectangle_filled", "P", tiles(TileTool::Mode::Rectangle));
    add("tile_fill", tr("Fill with Tiles"), "fill", "F", tiles(TileTool::Mode::Fill));
    add("tile_erase", tr("Erase Tiles"), "eraser", "E", tiles(TileTool::Mode::Erase));
    return bar;
}

QToolBar* StageWorkspace::makeCommandBar() {
    Actions& actions = studio().actions();
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Stage commands"));
    QAction* add = actions.addTo(this, {"stage.add_player", tr("Add Player…"), "add", "A", Menu::Scene, 1},
                                 [this] { addPlayer(); });
    bar->addAction(add);
    static_cast<QToolButton*>(bar->widgetForAction(add))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    actions.addTo(this, {"stage.add_tiles", tr("Add Tile Layer…"), "tiles", {}, Menu::Scene, 1},
                  [this] { addTileLayer(); });
    actions.addTo(this, {"stage.cues", tr("Open the Director's Cues"), "cue", {}, Menu::Scene, 1},
                  [this] { studio().goTo({pathOf(FileKind::Scene, item().name, ".json")}, "cues"); });
    for (const QStringList& group :
         {QStringList{"to_front", "raise", "lower", "to_back"}, {"flip_x", "flip_y", "rotate_right"}}) {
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
    bar->addAction(addOption({"stage.areas", tr("Show Portals, Walls and Zones"), "wall", "Ctrl+Shift+H"},
                             &StageOptions::showsAreas));
    bar->addAction(addOption({"stage.boxes", tr("Show Players' Boxes"), "box", "Ctrl+B"}, &StageOptions::showsBoxes));
    bar->addAction(addOption({"stage.grid", tr("Show Grid"), "grid", "Ctrl+G"}, &StageOptions::showsGrid));
    bar->addAction(addOption({"stage.snap", tr("Snap to Grid"), "snap", "Ctrl+Shift+G"}, &StageOptions::snaps));
    auto* grid = new NumberEditor({.lowest = 1, .highest = 1024, .whole = true}, {}, this);
    grid->setAccessibleName(tr("Grid size"));
    grid->setToolTip(tr("The grid's size in pixels"));
    grid->setFixedWidth(48);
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

QWidget* StageWorkspace::makeTilePanel() {
    auto* panel = new QWidget(this);
    panel->setMinimumHeight(tilePanelHeight / 2);
    auto* empty = new EmptyState({}, tr("A tile layer is a player that shows its sprite's frames in a grid."), panel);
    empty->cover(palette_);
    connect(palette_, &TilePalette::sheetChanged, empty, [this, empty] { empty->setVisible(!palette_->isReady()); });
    auto* add = new QPushButton(icon("add"), tr("Add Tile Layer…"), panel);
    connect(add, &QPushButton::clicked, this, &StageWorkspace::addTileLayer);
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(palette_, 1);
    row->addWidget(add);
    return panel;
}

QWidget* StageWorkspace::makeNotice() {
    auto* notice = new QWidget(this);
    auto* text = new QLabel(tr("This scene's file is not valid JSON, so the stage cannot show it."), notice);
    setLook(text, Look::Error);
    text->setWordWrap(true);
    auto* open = new QPushButton(tr("Go to the Fault"), notice);
    auto* row = new QHBoxLayout(notice);
    row->addWidget(text, 1);
    row->addWidget(open);
    const auto fault = [this]() -> std::optional<Place> {
        const Item* scene = item().in(document().project());
        const bool isBroken =
            scene && scene->json().kind == Json::Kind::Missing && !scene->source->diagnostics().empty();
        return isBroken ? std::optional(scene->source->diagnostics().front().place) : std::nullopt;
    };
    connect(open, &QPushButton::clicked, this, [this, fault] { studio().goTo(fault().value_or(Place())); });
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

void StageWorkspace::pickItem(const std::vector<FileKind>& kinds, std::function<void(const ItemRef&)> picked) {
    std::vector<ItemRef> items;
    std::vector<SearchPopup::Choice> choices;
    for (const FileKind kind : kinds) {
        for (const Item& found : document().project().items(kind)) {
            const auto picture = [this, ref = ItemRef::of(found)] { return studio().thumbnails().icon(ref); };
            choices.push_back({QString::number(items.size()), toQt(found.name), kindName(kind), picture});
            items.push_back(ItemRef::of(found));
        }
    }
    if (items.empty()) {
        studio().showStatus(tr("The game has no sprites yet. Make or import one first."));
        return;
    }
    auto* popup = new SearchPopup(std::move(choices), this);
    popup->setPictureSide(28);
    connect(&studio().thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    connect(popup, &SearchPopup::chosen, this, [this, items, picked = std::move(picked)](const QString& id) {
        studio().setScene(item().name);
        picked(items.at(id.toULongLong()));
        canvas_->setFocus();
    });
    popup->showAt(canvas_->mapToGlobal(QPoint()), pickerWidth);
}

void StageWorkspace::addPlayer() {
    pickItem({FileKind::Role, FileKind::Sprite}, [this, point = canvas_->insertionPoint()](const ItemRef& picked) {
        context_.edit(tr("Add player"), [&](Edit& edit, const SceneLayout& layout) {
            SceneBuilder builder(edit, layout);
            builder.drop(picked, point, context_.snapStep(Qt::NoModifier));
            return builder.added();
        });
        if (!toolActions_->actions().constFirst()->isChecked())
            toolActions_->actions().constFirst()->trigger();
    });
}

void StageWorkspace::addTileLayer() {
    pickItem({FileKind::Sprite}, [this](const ItemRef& sprite) {
        context_.edit(tr("Add tile layer"), [&](Edit& edit, const SceneLayout& layout) {
            const Json values = Json::object()
                                    .set("sprite", Json::ofText(sprite.name))
                                    .set("tiles", TileGrid::single(TileGrid::empty).toJson());
            const SceneObject layer = SceneBuilder(edit, layout).addPlayer(sprite.name, values, {});
            // Behind the others, but in front of the tile layers that are already at the back.
            std::size_t index = 0;
            while (index < layer.index && !layout.value(index, "tiles").items.empty())
                ++index;
            edit.move(layout.file(), layer.path(), {"players"}, index);
            return Selection{{ObjectKind::Player, index}};
        });
        if (!tilePanel_->isVisible())
            studio().actions().find("stage.stamp")->trigger();
    });
}

} // namespace footlight
