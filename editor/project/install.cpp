#include "editor/project/install.h"

#include "editor/project/browser.h"
#include "editor/project/inputs_page.h"
#include "editor/project/settings_page.h"
#include "editor/project/sound_audition.h"
#include "editor/project/translations_page.h"
#include "editor/project/variables_page.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installProject(Workbench& workbench) {
    Studio& studio = workbench.studio();
    workbench.addWorkspaceType({.id = "settings",
                                .title = Browser::tr("Settings"),
                                .icon = "settings",
                                .usualFor = {FileKind::Game},
                                .create = [&studio](const ItemRef&) { return new SettingsPage(studio); },
                                .wantsPanels = false});
    const auto addPage = [&](const QString& id, const QString& title, const QString& icon, auto create) {
        workbench.addWorkspaceType({id, title, icon, {}, {FileKind::Game}, create, false, false});
    };
    addPage("inputs", Browser::tr("Inputs"), "gamepad", [&studio](const ItemRef&) { return new InputsPage(studio); });
    addPage("variables", Browser::tr("Variables"), "variable",
            [&studio](const ItemRef&) { return new VariablesPage(studio); });
    addPage("translations", kindPlural(FileKind::Strings), "strings",
            [&studio](const ItemRef&) { return new TranslationsPage(studio); });
    // All languages share one table.
    workbench.addWorkspaceType({.id = "language",
                                .title = Browser::tr("Table"),
                                .icon = "strings",
                                .usualFor = {FileKind::Strings},
                                .create = [&studio](const ItemRef&) -> Workspace* {
                                    studio.open({}, "translations");
                                    return nullptr;
                                }});
    workbench.addPanel({"browser", Browser::tr("Browser"), PanelSlot::Left}, new Browser(workbench));
    new SoundAudition(studio, &workbench);
}

} // namespace footlight
