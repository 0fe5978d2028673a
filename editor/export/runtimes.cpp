#include "editor/export/runtimes.h"

#include "editor/ui/conversions.h"
#include "engine/base/files.h"

#include <QSysInfo>

namespace footlight {
namespace {

namespace fs = std::filesystem;

fs::path lightVersionOf(const fs::path& player) {
    return player.parent_path() / (player.stem() += "-light") += player.extension();
}

} // namespace

Result<ReadyPlayer> findRuntime(ExportTarget target, const fs::path& installation, bool needsShaper) {
    const ExportTargetInfo& info = describe(target);
    const fs::path all = installation / "lib" / "footlight";
    ReadyPlayer readyMade{all / info.key / info.player, all / info.key / "notices.txt"};
    std::error_code ignored;
    if (!needsShaper && fs::exists(lightVersionOf(readyMade.player), ignored))
        readyMade.player = lightVersionOf(readyMade.player);
    ReadyPlayer asBuilt{
        installation / "bin" / info.player, all / "notices.txt",
        "the program will only run where Footlight's own libraries are installed; for one that runs elsewhere, run './dev runtimes' in Footlight's source folder and export again"_msg};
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
