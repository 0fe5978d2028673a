#include "player/desktop/theatre_window.h"

#include "player/desktop/window.h"

namespace footlight::theatre {

void playInWindow(Theatre& theatre) {
    SavedFile saved = SavedFile::of(theatre.game(), std::filesystem::current_path(), {}, true);
    theatre.start(startForUser(*theatre.game(), saved));
    const auto step = [&](std::span<const InputEvent> input) { theatre.step(input); };
    const Result<> shown = footlight::playInWindow(
        theatre.world(), step, {.saved = &saved, .hearsTyping = [&] { return theatre.hearsTyping(); }});
    if (!shown)
        throw Error(toText(shown.error()));
    if (theatre.world().fault())
        throw Error(toText(*theatre.world().fault()));
}

} // namespace footlight::theatre
