#pragma once

#include "engine/base/diagnostic.h"

#include <filesystem>

namespace footlight {

/// Converts a picture, palette or sound to the format that the extension of `to` names.
Result<> convertFile(const std::filesystem::path& from, const std::filesystem::path& to);

struct ConvertArguments {
    std::string input{};
    std::string output{};
};
/// Prints any fault, and gives the exit status.
int runConvertCommand(const ConvertArguments& arguments);

} // namespace footlight
