#pragma once

#include <filesystem>

namespace footlight {

/// The folder that holds share/footlight and lib/footlight, for a program in `programFolder`: that folder itself on
/// Windows, Resources in a bundle of macOS, and otherwise the one above.
std::filesystem::path installationAround(const std::filesystem::path& programFolder);

/// That of this program.
std::filesystem::path installationFolder();

} // namespace footlight
