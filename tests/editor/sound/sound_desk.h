#pragma once

#include "editor/document/document.h"
#include "editor/import/install.h"
#include "editor/project/install.h"
#include "editor/sound/install.h"
#include "editor/sound/sound_audition.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "engine/project/sound/sound_json.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

namespace footlight::test {

/// A workbench with the sound layer, the browser and importing. The sound "a" is open, if the game has one.
struct SoundDesk {
    Document document;
    Studio studio{document};
    Workbench bench{studio};

    explicit SoundDesk(Texts texts) : document(filesOf(withGame(std::move(texts)))) {
        applyTheme(ThemeKind::Dark);
        installImport(bench);
        installSound(bench);
        installProject(bench);
        bench.resize(1280, 720);
        bench.show();
        activate(&bench);
        studio.navigation().open({FileKind::Sound, "a"});
    }

    static Texts withGame(Texts texts) {
        texts.try_emplace("game.json", R"({"format": 1, "start": "main"})");
        texts.try_emplace("scenes/main.json", "{}");
        return texts;
    }

    sound::SoundAudition& audition() const { return *bench.findChild<sound::SoundAudition*>(); }
    const Json& json() const { return document.json("sounds/a.json"); }
    Instrument effect() const { return readInstrument(json()[effectKey]); }
    Tune tune() const { return valueOf(readTune(json()[tuneKey])); }
};

} // namespace footlight::test
