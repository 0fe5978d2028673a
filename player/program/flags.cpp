#include "player/program/flags.h"

#include "engine/base/files.h"

#include <CLI/CLI.hpp>
#include <SDL.h>

namespace footlight {
namespace {

namespace fs = std::filesystem;

/// The package of the program's own name, or, if someone has renamed the program, the only one in its folder.
fs::path packageBeside(const fs::path& program) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    const fs::path name = program.extension() == ".exe" ? program.stem() : program.filename();
    std::vector<fs::path> packages;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(toPath(folder ? folder.get() : ""), ignored)) {
        if (file.extension() != ".footlight")
            continue;
        if (file.stem() == name)
            return file;
        packages.push_back(file);
    }
    return packages.size() == 1 ? packages.front() : fs::path();
}

} // namespace

tl::expected<PlayerFlags, ExitStatus> readFlags(int argc, const char* const* argv) {
    PlayerFlags flags;
    std::string game;
    std::string take;
    std::string screenshot;
    int ticks = -1;
    CLI::App app("Plays a game made with Footlight.");
    app.add_option("GAME", game, "A game's folder or package; an exported game needs none")->type_name("");
    app.add_flag("--fullscreen", flags.fullScreen, "Start in full screen; F11 and Alt+Enter switch");
    app.add_option("--scale", flags.scale, "Open the window at N times the game's size")
        ->check(CLI::Range(1, 64).description(""))
        ->type_name("N");
    app.add_flag("--headless", flags.headless, "No window, sound, waiting, saved file or system language");
    app.add_option("--take", take, "Replay this take, in place of the user's input")->type_name("FILE");
    app.add_option("--ticks", ticks, "Stop after N ticks")
        ->check(CLI::Range(0, INT_MAX).description(""))
        ->type_name("N");
    app.add_option("--screenshot", screenshot, "Write the last frame")->type_name("FILE.png");
    app.add_flag("--trace", flags.trace, "Print a line of JSON for each tick");
    app.add_flag("--bench", flags.bench, "Step and draw every tick without a window, and print the times");
    app.set_version_flag("--version", "Footlight " FOOTLIGHT_VERSION);
    try {
        app.parse(argc, argv);
        flags.exported = game.empty();
        flags.game = flags.exported ? packageBeside(toPath(argv[0])) : toPath(game);
        if (flags.game.empty())
            throw CLI::RequiredError("GAME");
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage);
    }
    flags.headless = flags.headless || flags.bench;
    flags.take = toPath(take);
    flags.screenshot = toPath(screenshot);
    if (ticks >= 0)
        flags.ticks = ticks;
    return flags;
}

} // namespace footlight
