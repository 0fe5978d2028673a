#pragma once

#include <filesystem>
#include <span>

/// A game may come from a stranger, so its word is not enough for a file outside it to be read.
namespace footlight::importing {

/// Notes, in the user's own settings, that the user has chosen these files for this game.
void rememberChosen(std::span<const std::filesystem::path> files, const std::filesystem::path& gameFolder);
/// Whether the file really lies in the game's folder, or the user has chosen it for that game.
bool mayRead(const std::filesystem::path& file, const std::filesystem::path& gameFolder);

} // namespace footlight::importing
