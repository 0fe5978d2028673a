#pragma once

#include <string>
#include <vector>

namespace footlight {

struct ImportArguments {
    std::string game{};
    std::vector<std::string> files{};
};
/// Imports as the dialog would if nothing were changed in it, and saves. If any file is at fault, nothing changes.
/// Prints what came, and gives the exit status.
int runImportCommand(const ImportArguments& arguments);

} // namespace footlight
