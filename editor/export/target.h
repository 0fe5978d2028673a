#pragma once

#include "engine/base/message.h"

#include <span>

namespace footlight {

enum class ExportTarget { Web, Windows, Linux, Package, Gif, Video };

/// Of a game that plays by itself.
inline constexpr int longestGifSeconds = 3600;

struct ExportTargetInfo {
    ExportTarget target;
    std::string_view key;    ///< For `--target`, and the folder of its ready-made player.
    std::string_view player; ///< The file of its ready-made player; empty if it needs none.
    std::string_view suffix; ///< Follows the game's name in the output's usual name.
    bool isFolder;
    const char* icon;
    Phrase title;
    Phrase help;

    /// Whether an output whose name ends in ".zip" holds what would otherwise be written.
    bool canBeZipped() const { return !player.empty(); }
    bool isFilm() const { return target == ExportTarget::Gif || target == ExportTarget::Video; }
};

std::span<const ExportTargetInfo> exportTargets();
const ExportTargetInfo& describe(ExportTarget target);
/// Null if there is none.
const ExportTargetInfo* findExportTarget(std::string_view key);

} // namespace footlight
