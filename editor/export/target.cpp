#include "editor/export/target.h"

namespace footlight {

std::span<const ExportTargetInfo> exportTargets() {
    static constexpr std::array<ExportTargetInfo, 6> table{{
        {ExportTarget::Web, "web", "player.html", ".html", false, "globe", "Web page"_msg,
         "One HTML file that plays from a double-click or on a site such as itch.io, also on phones."_msg},
        {ExportTarget::Windows, "windows", "footlight-player.exe", "-windows", true, "window", "Windows"_msg,
         "A folder with a program for 64-bit Windows. There is nothing to install."_msg},
        {ExportTarget::Linux, "linux", "footlight-player", "-linux", true, "terminal", "Linux"_msg,
         "A folder with a program for 64-bit Linux on a PC, from Debian 10 and Ubuntu 20.04 on. There is nothing to install."_msg},
        {ExportTarget::Package, "package", "", ".footlight", false, "package", "Package"_msg,
         "The game alone in one small file, for anyone who has Footlight."_msg},
        {ExportTarget::Gif, "gif", "", ".gif", false, "film", "Animated GIF"_msg,
         "A silent film of the game as it plays by itself, or of a run that you saved as a take."_msg},
        {ExportTarget::Video, "video", "", ".mp4", false, "video", "Video"_msg,
         "A film with sound, of the game as it plays by itself or of a take, as MP4 or WebM. It needs the program ffmpeg."_msg},
    }};
    return table;
}

const ExportTargetInfo& describe(ExportTarget target) {
    return exportTargets()[static_cast<std::size_t>(target)];
}

const ExportTargetInfo* findExportTarget(std::string_view key) {
    const auto found = std::ranges::find(exportTargets(), key, &ExportTargetInfo::key);
    return found == exportTargets().end() ? nullptr : &*found;
}

} // namespace footlight
