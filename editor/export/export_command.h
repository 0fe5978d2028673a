#pragma once

#include <string>

namespace footlight {

/// What follows `footlight export`.
struct ExportArguments {
    std::string game{};
    std::string target{}; ///< The key of one of `exportTargets`.
    std::string output{};
    std::string take{};
    int seconds = 0;
    int scale = 1;
};

/// Prints what it did, or what stood in the way, and gives the exit status.
int runExportCommand(const ExportArguments& arguments);

} // namespace footlight
