#include "editor/cues/code/new_variables.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "engine/project/views.h"

namespace footlight {

void declare(Edit& edit, const OpenMachine& machine, const LackingVariable& variable) {
    const Project& project = machine.document().project();
    const JsonPath path = OwnerView::variablePath(variable.name);
    if (variable.holder.empty())
        edit.set(machine.file(), machine.owner() / path, variable.firstValue);
    else if (variable.holder == "scene" && machine.kind() == FileKind::Scene)
        edit.set(machine.file(), path, variable.firstValue);
    else if (const Item* holder = variable.holder == "game"
                                      ? project.settings()
                                      : project.find(FileKind::Scene, machine.studio().selection().scene()))
        edit.set(jsonPathOf(*holder), path, variable.firstValue);
}

} // namespace footlight
