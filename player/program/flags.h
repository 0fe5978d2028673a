#pragma once

#include <filesystem>
#include <optional>
#include <tl/expected.hpp>

namespace footlight {

enum class ExitStatus { Done = 0, InputAtFault = 1, WrongUsage = 2 };

struct PlayerFlags {
    std::filesystem::path game{};
    bool exported = false; ///< The game is the package that should stand beside the program.
    bool headless = false;
    bool trace = false;
    bool bench = false;
    bool fullScreen = false;
    bool fill = false;
    int scale = 0;
    std::optional<int> ticks{};
    std::filesystem::path saves{}; ///< A folder, in place of the user's own.
    std::filesystem::path take{};
    std::filesystem::path screenshot{};
    std::filesystem::path record{};
};

/// If there is nothing to play, it has printed the help or what is wrong, and gives the status to exit with.
tl::expected<PlayerFlags, ExitStatus> readFlags(int argc, char** argv);

} // namespace footlight
