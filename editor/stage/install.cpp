#include "editor/stage/install.h"

#include "editor/import/maps/map_refresh.h"
#include "editor/stage/advice/advice_card.h"
#include "editor/stage/cast/cast_list.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/inspector/inspector.h"
#include "editor/stage/looks/emitter_workspace.h"
#include "editor/stage/looks/slices_workspace.h"
#include "editor/stage/looks/variants_workspace.h"
#include "editor/stage/map/map_canvas.h"
#include "editor/stage/role_workspace.h"
#include "editor/stage/stage_workspace.h"
#include "editor/stage/tiles/tile_set_workspace.h"
#include "editor/ui/window/workbench.h"

namespace footlight {
namespace {

/// Advice stands beneath, where it moves no field, and stays in view while the game plays.
QWidget* makeInspectorPanel(StageContext& context) {
    auto* panel = new QWidget;
    auto* inspector = new Inspector(context);
    QVBoxLayout* column = makeColumn(panel, 0);
    column->addWidget(inspector, 1);
    column->addWidget(new AdviceCard(context, panel));
    panel->setFocusProxy(inspector);
    return panel;
}

} // namespace

void installStage(Workbench& workbench) {
    Studio& studio = workbench.studio();
    auto* context = new StageContext(studio, &studio);
    workbench.addWorkspaceType({.id = ViewId::Stage,
                                .title = StageContext::tr("Stage"),
                                .icon = "scene",
                                .usualFor = {FileKind::Scene},
                                .create = [context](const ItemRef& scene) {
                                    auto* stage = new StageWorkspace(*context, scene);
                                    importing::addSceneFileActions(*stage);
                                    return stage;
                                }});
    workbench.addWorkspaceType({.id = ViewId::Map,
                                .title = StageContext::tr("Map"),
                                .icon = "map",
                                .alsoFor = {FileKind::Game},
                                .create = [context](const ItemRef& game) { return makeMapWorkspace(*context, game); }});
    workbench.addWorkspaceType({.id = ViewId::Role,
                                .title = StageContext::tr("Properties"),
                                .icon = "role",
                                .alsoFor = {FileKind::Role},
                                .create = [context](const ItemRef& role) { return new RoleWorkspace(*context, role); },
                                .wantsPanels = false});
    workbench.addWorkspaceType(
        {.id = ViewId::Parts,
         .title = StageContext::tr("Parts"),
         .icon = "parts",
         .alsoFor = {FileKind::Role},
         .create = [context](const ItemRef& role) { return new StageWorkspace(*context, role); }});
    workbench.addWorkspaceType(
        {.id = ViewId::Emitter,
         .title = kindName(FileKind::Emitter),
         .icon = "emitter",
         .usualFor = {FileKind::Emitter},
         .create = [context](const ItemRef& emitter) { return new EmitterWorkspace(*context, emitter); },
         .wantsPanels = false});
    workbench.addWorkspaceType(
        {.id = ViewId::Variants,
         .title = StageContext::tr("Variants"),
         .icon = "palette",
         .alsoFor = {FileKind::Sprite},
         .create = [context](const ItemRef& sprite) { return new VariantsWorkspace(*context, sprite); },
         .wantsPanels = false});
    workbench.addWorkspaceType(
        {.id = ViewId::Slices,
         .title = StageContext::tr("Slices"),
         .icon = "slices",
         .alsoFor = {FileKind::Sprite},
         .create = [context](const ItemRef& sprite) { return new SlicesWorkspace(*context, sprite); },
         .wantsPanels = false});
    workbench.addWorkspaceType(
        {.id = ViewId::TileSet,
         .title = StageContext::tr("Tile Set"),
         .icon = "terrain",
         .alsoFor = {FileKind::Sprite},
         .create = [&studio](const ItemRef& sprite) { return new TileSetWorkspace(studio, sprite); },
         .wantsPanels = false});
    workbench.addPanel({PanelId::Cast, StageContext::tr("Cast"), PanelSlot::LeftBottom, true}, new CastList(*context));
    workbench.addPanel({PanelId::Inspector, StageContext::tr("Inspector"), PanelSlot::RightBottom, true},
                       makeInspectorPanel(*context));
    studio.actions().add({"stage.map", StageContext::tr("Map of the Game"), "map", "Ctrl+M", Menu::View, 0}, &workbench,
                         [&studio] { studio.navigation().open({}, ViewId::Map); });
}

} // namespace footlight
