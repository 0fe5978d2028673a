#include "editor/sound/install.h"

#include "editor/sound/sound_adding.h"
#include "editor/sound/sound_audition.h"
#include "editor/sound/sound_workspace.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installSound(Workbench& workbench) {
    using namespace sound;
    Studio& studio = workbench.studio();
    auto* audition = new SoundAudition(studio, &workbench);
    workbench.addWorkspaceType({
        .id = ViewId::Sound,
        .title = kindName(FileKind::Sound),
        .icon = "sound",
        .usualFor = {FileKind::Sound},
        .create = [&studio, audition](const ItemRef& item) { return new SoundWorkspace(studio, item, *audition); },
        .wantsPanels = false,
    });
    const auto add = [&workbench, audition](const SoundRequest& request) { addSound(workbench, *audition, request); };
    QObject::connect(&studio.navigation(), &Navigation::newSoundRequested, &workbench, add);
    for (const SoundRequest::Origin origin : SoundRequest::origins) {
        if (origin != SoundRequest::Origin::Import)
            studio.actions().add(specOf(origin), &workbench, [add, origin] { add({origin}); });
    }
}

} // namespace footlight
