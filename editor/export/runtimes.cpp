#include "editor/export/runtimes.h"

#include "editor/ui/conversions.h"
#include "engine/base/files.h"

#include <QCoreApplication>
#include <QSysInfo>

namespace footlight {

namespace fs = std::filesystem;

fs::path installationFolder() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path();
}

Result<ReadyPlayer> findRuntime(ExportTarget target, const fs::path& installation, bool needsShaper) {
    const ExportTargetInfo& info = describe(target);
    const fs::path all = installation / "lib" / "footlight";
    ReadyPlayer readyMade{all / info.key / info.player, all / info.key / "notices.txt"};
    if (target == ExportTarget::Web && needsShaper)
        readyMade.player.replace_filename("player-shaping.html");
    ReadyPlayer asBuilt{
        installation / "bin" / info.player, all / "notices.txt",
        "the program will only run where Footlight's own libraries are installed; for one that runs on any Linux, run './dev runtimes' in Footlight's source folder and export again"_msg};
    std::error_code ignored;
    if (fs::exists(readyMade.player, ignored)) {
        const auto sourcesOf = [](const fs::path& folder) {
            return readFile(folder / "fingerprint.txt").value_or(Bytes());
        };
        if (sourcesOf(all / info.key) != sourcesOf(all))
            readyMade.caveat =
                "the ready-made player is from another version of Footlight, and may play the game differently; run './dev runtimes' and export again"_msg;
        return readyMade;
    }
    if (target == ExportTarget::Linux && QSysInfo::kernelType() == "linux" && fs::exists(asBuilt.player, ignored))
        return asBuilt;
    return fail(
        "the ready-made player for %1 is missing; run './dev runtimes' in Footlight's source folder to build it"_msg(
            info.key));
}

} // namespace footlight
