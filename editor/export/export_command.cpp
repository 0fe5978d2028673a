#include "editor/export/export_command.h"

#include "editor/export/export.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"
#include "engine/project/package.h"
#include "player/headless/loading.h"

#include <iostream>

namespace footlight {
namespace {

constexpr int inputAtFault = 1;
constexpr int wrongUsage = 2;

int refuse(int status, const Diagnostics& why) {
    std::cerr << toLines(why);
    return status;
}

} // namespace

int runExportCommand(const ExportArguments& arguments) {
    const ExportTargetInfo* target = findExportTarget(arguments.target);
    if (!target)
        return refuse(wrongUsage, {{"there is no target '%1'"_msg(arguments.target)}});
    const int lengths = (arguments.take.empty() ? 0 : 1) + (arguments.seconds > 0 ? 1 : 0);
    if (lengths != (target->isFilm() ? 1 : 0))
        return refuse(wrongUsage,
                      {{"--target gif and video need either --take or --seconds, and no other target has them"_msg}});

    const std::filesystem::path game = toPath(arguments.game);
    const Result<GameFiles> files = openGameFiles(game);
    if (!files)
        return refuse(inputAtFault, {files.error()});
    const ExportRequest request{.target = target->target,
                                .output = toPath(arguments.output),
                                .name = exportNameOf(game),
                                .gameFolder =
                                    std::filesystem::is_directory(game) ? game : absolutePath(game).parent_path(),
                                .take = arguments.take,
                                .scale = arguments.scale,
                                .seconds = arguments.seconds};
    Progress progress;
    const auto exported = exportGame(*files, request, progress);
    if (!exported)
        return refuse(inputAtFault, exported.error());
    if (exported->caveat)
        std::cerr << toText(Diagnostic{.message = *exported->caveat, .severity = Severity::Warning}) << '\n';
    std::cout << toText("exported %1 (%2 bytes)"_msg(arguments.output, exported->bytes)) << '\n';
    return 0;
}

} // namespace footlight
