#pragma once

#include "editor/export/runtimes.h"
#include "editor/ui/background.h"
#include "engine/project/game_files.h"

namespace footlight {

struct ExportRequest {
    ExportTarget target = ExportTarget::Package;
    std::filesystem::path output{};     ///< A file or a folder, as the target has it, or a zip.
    std::string name{};                 ///< Of the program.
    std::filesystem::path gameFolder{}; ///< If it has one. The output may not replace a file of the game.
    std::string take{};                 ///< For a film: one of the game's takes by name, or else a file.
    int scale = 1;                      ///< For a film.
    std::filesystem::path installation = installationFolder();
    int seconds = 0; ///< For a film without a take: how long the game plays by itself, unless it quits first.
};

struct Exported {
    std::uintmax_t bytes = 0;
    std::optional<Message> caveat{};
};

/// A game with errors is refused with all of them. If it fails or is cancelled, an older export stays whole.
tl::expected<Exported, Diagnostics> exportGame(const GameFiles& files, const ExportRequest& request,
                                               Progress& progress);

/// The name of a game's folder or package, which its program takes.
std::string exportNameOf(const std::filesystem::path& game);
/// Replaces what the target's system does not allow in a file's name.
std::string safeFileName(const std::string& name, ExportTarget target);
bool namesZip(const std::filesystem::path& output);

} // namespace footlight
