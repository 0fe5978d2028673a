#include "engine/cues/compiler/sounds.h"

#include "engine/project/sound/sound_json.h"
#include "engine/project/sound/sound_loading.h"

namespace footlight {

void linkSounds(const CompileContext& context) {
    const Project& project = context.game.project;
    Findings& findings = context.findings;
    for (const Item& sound : project.items(FileKind::Sound)) {
        if (const Result<> fits = checkSoundRole(sound); !fits)
            findings.report(fits.error());
        for (const Json* name : samplesNamedIn(sound.json())) {
            const bool exists = context.names.itemOrNone(NameKind::Sound, *sound.source, *name) >= 0;
            if (const Result<const Item*> sample = findSample(project, name->text); exists && !sample)
                findings.error(sample.error().message, siteOf(*sound.source, *name));
        }
        for (const Json* name : messagesNamedIn(sound.json())) {
            const bool isSentByCode = findings.sent.contains(context.code.symbols.find(name->text));
            const Symbol message = context.message(Mention::of(*sound.source, *name), true);
            // A marker may be only a label, so it earns no warning if nothing hears it.
            if (!isSentByCode && !findings.heard.contains(message))
                findings.sent.erase(message);
        }
    }
}

} // namespace footlight
