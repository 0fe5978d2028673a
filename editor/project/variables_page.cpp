#include "editor/project/variables_page.h"

#include "editor/ui/values/variables_table.h"
#include "engine/project/views.h"

namespace footlight {

VariablesPage::VariablesPage(Studio& studio) : GamePage(studio) {
    const auto tableOf = [&](std::string_view key) {
        auto* table = new VariablesTable(studio);
        table->setObjectName(key);
        table->bind(file, {key});
        return table;
    };
    addSection(tr("Game variables"),
               tr("They last from scene to scene, and start from these values each time. Cues call them game.NAME."),
               tableOf(OwnerView::variablesKey));
    addSection(tr("Saved variables"),
               tr("They also last from one run to the next, as a best score should. Cues call them game.NAME too."),
               tableOf("saved"));
}

} // namespace footlight
