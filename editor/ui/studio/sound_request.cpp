#include "editor/ui/studio/sound_request.h"

namespace footlight {

ActionSpec specOf(SoundRequest::Origin origin) {
    struct Words {
        const char* id;
        const char* text;
        const char* icon;
    };
    static constexpr std::array<Words, SoundRequest::origins.size()> all{{
        {"sound.new_effect", QT_TRANSLATE_NOOP("SoundRequest", "New Effect…"), "wand"},
        {"sound.new_tune", QT_TRANSLATE_NOOP("SoundRequest", "New Tune…"), "tune"},
        {"sound.library", QT_TRANSLATE_NOOP("SoundRequest", "Sound from the Library…"), "package"},
        {"sound.import", QT_TRANSLATE_NOOP("SoundRequest", "Import a Sound…"), "import"},
    }};
    const Words& words = all[static_cast<std::size_t>(origin)];
    return {words.id, QCoreApplication::translate("SoundRequest", words.text), words.icon, {}, Menu::File, 4};
}

} // namespace footlight
