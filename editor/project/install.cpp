#include "editor/project/install.h"

#include "editor/project/browser.h"
#include "editor/project/font_page.h"
#include "editor/project/inputs_page.h"
#include "editor/project/settings_page.h"
#include "editor/project/tables/table_workspace.h"
#include "editor/project/translations_page.h"
#include "editor/project/variables_page.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installProject(Workbench& workbench) {
    Studio& studio = workbench.studio();
    workbench.addWorkspaceType({.id = ViewId::Settings,
                                .title = Browser::tr("Settings"),
                                .icon = "settings",
                                .usualFor = {FileKind::Game},
                                .create = [&studio](const ItemRef&) { return new SettingsPage(studio); },
                                .wantsPanels = false});
    const auto addPage = [&](ViewId id, const QString& title, const QString& icon, auto create) {
        workbench.addWorkspaceType({id, title, icon, {}, {FileKind::Game}, create, false, false});
    };
    addPage(ViewId::Inputs, Browser::tr("Inputs"), "gamepad",
            [&studio](const ItemRef&) { return new InputsPage(studio); });
    addPage(ViewId::Variables, Browser::tr("Variables"), "variable",
            [&studio](const ItemRef&) { return new VariablesPage(studio); });
    addPage(ViewId::Translations, kindPlural(FileKind::Strings), "strings",
            [&studio](const ItemRef&) { return new TranslationsPage(studio); });
    installTables(workbench);
    // All languages share one table.
    workbench.addWorkspaceType({.id = ViewId::Language,
                                .title = Browser::tr("Table"),
                                .icon = "strings",
                                .usualFor = {FileKind::Strings},
                                .create = [&studio](const ItemRef&) -> Workspace* {
                                    studio.navigation().open({}, ViewId::Translations);
                                    return nullptr;
                                }});
    workbench.addWorkspaceType({.id = ViewId::Font,
                                .title = kindName(FileKind::Font),
                                .icon = "font",
                                .usualFor = {FileKind::Font},
                                .create = [&studio](const ItemRef& font) { return new FontPage(studio, font); },
                                .wantsPanels = false});
    workbench.addPanel({PanelId::Browser, Browser::tr("Browser"), PanelSlot::Left}, new Browser(workbench));
}

} // namespace footlight
