#include "player/program/flags.h"

#include "engine/base/files.h"

#include <SDL.h>
#include <charconv>
#include <climits>
#include <cstdio>
#include <getopt.h>

namespace footlight {
namespace {

namespace fs = std::filesystem;

constexpr const char* help = R"(Plays a game made with Footlight.
Usage: footlight-player [OPTIONS] GAME

GAME is a game's folder or package. An exported game needs none.

  --fullscreen           Start in full screen; F11 and Alt+Enter switch
  --fill                 Fill the window at any factor; Alt+F switches
  --scale N              Open the window at N times the game's size
  --headless             No window, sound, waiting, saved file or system language
  --saves DIR            Keep saved data in DIR, also when headless or replaying
  --take FILE            Replay this take, in place of the user's input
  --ticks N              Stop after N ticks
  --screenshot FILE.png  Write the last frame
  --record FILE.wav      Write the sound of a headless run
  --trace                Print a line of JSON for each tick
  --bench                Step and draw every tick without a window, and print the times
  -h, --help             Print this
  --version              Print Footlight's version
)";

// Not CLI11, as the editor has: with the streams that it needs, it would be a tenth of every exported program.
enum Option : std::uint8_t {
    FullScreen = 1,
    Fill,
    Scale,
    Headless,
    Saves,
    Take,
    Ticks,
    Screenshot,
    Record,
    Trace,
    Bench,
    Version
};

constexpr std::array<option, 14> options{{
    {"fullscreen", no_argument, nullptr, FullScreen},
    {"fill", no_argument, nullptr, Fill},
    {"scale", required_argument, nullptr, Scale},
    {"headless", no_argument, nullptr, Headless},
    {"saves", required_argument, nullptr, Saves},
    {"take", required_argument, nullptr, Take},
    {"ticks", required_argument, nullptr, Ticks},
    {"screenshot", required_argument, nullptr, Screenshot},
    {"record", required_argument, nullptr, Record},
    {"trace", no_argument, nullptr, Trace},
    {"bench", no_argument, nullptr, Bench},
    {"version", no_argument, nullptr, Version},
    {"help", no_argument, nullptr, 'h'},
    {},
}};

tl::unexpected<ExitStatus> answer(const char* text) {
    std::fputs(text, stdout);
    return tl::unexpected(ExitStatus::Done);
}

tl::unexpected<ExitStatus> wrongUsage(const Message& why) {
    std::fprintf(stderr, "%s\n", toText(why).c_str());
    return tl::unexpected(ExitStatus::WrongUsage);
}

/// -1 unless it is a whole number.
int numberIn(std::string_view text) {
    int number = -1;
    const char* end = std::to_address(text.end());
    return std::from_chars(std::to_address(text.begin()), end, number).ptr == end ? number : -1;
}

/// The package of the program's own name, or, if someone has renamed the program, the only one in its folder.
/// Without one, it is the package that an export lacks; empty for the plain player.
fs::path packageBeside(const fs::path& program) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    const fs::path name = program.extension() == ".exe" ? program.stem() : program.filename();
    std::vector<fs::path> packages;
    std::error_code ignored;
    const fs::path home = toPath(folder ? folder.get() : "");
    for (const fs::path& file : fs::directory_iterator(home, ignored)) {
        if (file.extension() != ".footlight")
            continue;
        if (file.stem() == name)
            return file;
        packages.push_back(file);
    }
    if (packages.size() == 1)
        return packages.front();
    return name == "footlight-player" ? fs::path() : (home / name).concat(".footlight");
}

} // namespace

tl::expected<PlayerFlags, ExitStatus> readFlags(int argc, char** argv) {
    constexpr int largestScale = 64;
    PlayerFlags flags;
    for (int found = 0; (found = getopt_long(argc, argv, "h", options.data(), nullptr)) != -1;) {
        switch (found) {
        case FullScreen: flags.fullScreen = true; break;
        case Fill: flags.fill = true; break;
        case Headless: flags.headless = true; break;
        case Trace: flags.trace = true; break;
        case Bench: flags.bench = flags.headless = true; break;
        case Saves:
            flags.saves = toPath(optarg);
            if (flags.saves.empty())
                return wrongUsage("%1 takes a folder"_msg("--saves"));
            break;
        case Take: flags.take = toPath(optarg); break;
        case Screenshot: flags.screenshot = toPath(optarg); break;
        case Record:
            flags.record = toPath(optarg);
            flags.headless = true;
            if (flags.record.empty())
                return wrongUsage("%1 takes a file"_msg("--record"));
            break;
        case Scale:
            flags.scale = numberIn(optarg);
            if (flags.scale < 1 || flags.scale > largestScale)
                return wrongUsage("%1 takes a whole number from %2 to %3"_msg("--scale", 1, largestScale));
            break;
        case Ticks:
            flags.ticks = numberIn(optarg);
            if (*flags.ticks < 0)
                return wrongUsage("%1 takes a whole number from %2 to %3"_msg("--ticks", 0, INT_MAX));
            break;
        case Version: return answer("Footlight " FOOTLIGHT_VERSION "\n");
        case 'h': return answer(help);
        default: return wrongUsage("--help lists the options"_msg);
        }
    }
    flags.exported = optind == argc;
    flags.game = flags.exported ? packageBeside(toPath(argv[0])) : toPath(argv[optind]);
    if (flags.game.empty() || argc - optind > 1)
        return wrongUsage("name one game to play: its folder or its package"_msg);
    return flags;
}

} // namespace footlight
