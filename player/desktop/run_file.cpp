#include "player/desktop/run_file.h"

#include "engine/base/files.h"
#include "engine/project/take_json.h"
#include "player/desktop/screen.h"

#include <SDL.h>

namespace footlight {
namespace {

namespace fs = std::filesystem;

fs::path folderForRuns() {
#ifdef _WIN32
    const char* home = SDL_getenv("USERPROFILE");
#else
    const char* home = SDL_getenv("HOME");
#endif
    const fs::path folder = toPath(home ? home : ".");
    std::error_code unknown;
    return fs::is_directory(folder / "Desktop", unknown) ? folder / "Desktop" : folder;
}

/// A title may be anything, so the name has none of it.
fs::path freeRunPath() {
    const fs::path folder = folderForRuns();
    std::error_code unknown;
    for (int number = 1;; ++number) {
        fs::path path = folder / ("run-" + std::to_string(number) + std::string(runExtension));
        if (!fs::exists(path, unknown))
            return path;
    }
}

} // namespace

Message saveRunFile(const RunRecord& record, const World& world) {
    const fs::path path = freeRunPath();
    const Result<> written =
        record.fileOf(world).and_then([&](const std::string& text) { return writeFile(path, asBytes(text)); });
    return written ? "The run is saved as %1"_msg(toText(path))
                   : "The run could not be saved: %1"_msg(toText(written.error()));
}

void tellOfFault(const RunRecord& record, const World& world) {
    const std::string& title = world.game()->title;
    if (askInWindow(title, toText(apologyFor(*world.fault())),
                    toText("Press Enter or click to save the run. Escape closes."_msg)))
        askInWindow(title, toText(saveRunFile(record, world)), toText("Escape closes."_msg));
}

} // namespace footlight
