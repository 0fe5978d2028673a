#include "editor/export/export.h"

#include "editor/export/dressing.h"
#include "editor/export/home_screen.h"
#include "editor/export/output.h"
#include "editor/export/take_gif.h"
#include "editor/export/take_video.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"
#include "engine/base/system_paths.h"
#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "player/headless/loading.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace footlight {
namespace {

namespace fs = std::filesystem;

using OutputFiles = std::vector<OutputFile>;

OutputFiles single(fs::path name, Bytes content) {
    return {{std::move(name), share(std::move(content))}};
}

Result<Take> findTake(const GameFiles& files, const Game& game, const std::string& wanted) {
    std::string names;
    for (const auto& [path, content] : files) {
        const std::optional<FileRole> role = roleOfPath(path);
        if (!role || role->kind != FileKind::Take)
            continue;
        if (foldCase(role->name) == foldCase(wanted) || foldCase(path) == foldCase(wanted))
            return loadTake(game, path, content);
        names += (names.empty() ? "" : ", ") + role->name;
    }
    if (std::error_code ignored; fs::exists(toPath(wanted), ignored))
        return loadTake(game, wanted, fileOnDisk(toPath(wanted)));
    if (names.empty())
        return fail("there is no take '%1', and the game has none of its own"_msg(wanted));
    return fail("there is no take '%1'; the game has these: %2"_msg(wanted, names));
}

Result<OutputFiles> desktopFiles(const Game& game, const ExportRequest& request, const ReadyPlayer& runtime,
                                 Bytes package) {
    const bool windows = request.target == ExportTarget::Windows;
    Result<Bytes> program = readFile(runtime.player);
    if (program && windows)
        program = dressWindowsProgram(std::move(*program), game);
    Result<Bytes> notices = readFile(runtime.notices);
    if (!program || !notices)
        return fail(program ? notices.error() : program.error());
    const std::string name = safeFileName(request.name, request.target);
    // The program comes first: it is the file that may be in use, and any player can play the old package.
    return OutputFiles{{toPath(windows ? name + ".exe" : name), share(std::move(*program)), true},
                       {toPath(name + "-notices.txt"), share(std::move(*notices))},
                       {toPath(name + ".footlight"), share(std::move(package))}};
}

Result<OutputFiles> makeFiles(const GameFiles& files, const SharedGame& game, const ExportRequest& request,
                              const ReadyPlayer& runtime, Progress& progress) {
    const auto asOutput = [&](Bytes content) { return single(request.output.filename(), std::move(content)); };
    switch (request.target) {
    case ExportTarget::Package: return writePackage(files).map(asOutput);
    case ExportTarget::Gif:
    case ExportTarget::Video:
        return (request.take.empty() ? Take{.ticks = static_cast<int>(request.seconds * game->tickRate)}
                                     : findTake(files, *game, request.take))
            .and_then([&](const Take& take) {
                const World world(game, startOf(*game, take));
                return request.target == ExportTarget::Gif
                           ? filmTake(world, take, request.scale, progress)
                           : videoOfTake(world, take, request.scale, foldCase(toText(request.output.extension())),
                                         progress);
            })
            .map(asOutput);
    case ExportTarget::Web:
        return writePackage(files)
            .and_then([&](const Bytes& package) {
                return readFile(runtime.player).and_then([&](const Bytes& page) {
                    return dressWebPage(page, *game, package);
                });
            })
            .map(asOutput);
    case ExportTarget::Windows:
    case ExportTarget::Linux: break;
    }
    return writePackage(files).and_then(
        [&](Bytes package) { return desktopFiles(*game, request, runtime, std::move(package)); });
}

Result<OutputFiles> zipped(OutputFiles files, const Game& game, const ExportRequest& request) {
    const bool web = request.target == ExportTarget::Web;
    if (web)
        files = installableSite(*files.front().content, game);
    return zipOutput(web ? fs::path() : toPath(safeFileName(request.name, request.target)), files).map([&](Bytes zip) {
        return single(request.output.filename(), std::move(zip));
    });
}

bool belongsToGame(const fs::path& file, const fs::path& gameFolder) {
    return !gameFolder.empty() && roleOfPath(toText(realPath(file).lexically_relative(realPath(gameFolder))));
}

Result<Exported> exportPlayable(const GameFiles& files, const SharedGame& game, const ExportRequest& request,
                                Progress& progress) {
    const ExportTargetInfo& info = describe(request.target);
    const bool needsShaper = std::ranges::any_of(game->fonts, &Font::needsShaper);
    const Result<ReadyPlayer> runtime =
        info.player.empty() ? ReadyPlayer() : findRuntime(request.target, request.installation, needsShaper);
    if (!runtime)
        return fail(runtime.error());
    const bool zip = info.canBeZipped() && namesZip(request.output);
    const fs::path folder = info.isFolder && !zip ? request.output : absolutePath(request.output).parent_path();
    Result<OutputFiles> made = makeFiles(files, game, request, *runtime, progress);
    if (made && zip)
        made = zipped(std::move(*made), *game, request);
    if (!made)
        return fail(made.error());

    Exported exported{.caveat = runtime->caveat};
    for (const OutputFile& file : *made) {
        if (belongsToGame(folder / file.name, request.gameFolder))
            return fail(Diagnostic{"would be one of the game's own files; export to another place"_msg,
                                   {toText(folder / file.name)}});
        exported.bytes += file.content->size();
    }
    if (progress.cancelled())
        return fail("the export was cancelled"_msg);
    return writeOutput(folder, *made).map([&] { return exported; });
}

} // namespace

tl::expected<Exported, Diagnostics> exportGame(const GameFiles& files, const ExportRequest& request,
                                               Progress& progress) {
    if (request.output.empty())
        return tl::unexpected(Diagnostics{{"there is no place to export to"_msg}});
    return loadPlayable(files, {.decodeAssets = true}).and_then([&](const SharedGame& game) {
        return exportPlayable(files, game, request, progress).map_error([](Diagnostic fault) {
            return Diagnostics{std::move(fault)};
        });
    });
}

std::string exportNameOf(const fs::path& game) {
    std::error_code ignored;
    const fs::path path = realPath(game);
    const fs::path named = path.has_filename() ? path : path.parent_path();
    if (fs::is_directory(named, ignored))
        return toText(named.filename());
    return toText(roleOfPath(toText(named.filename())) ? named.parent_path().filename() : named.stem());
}

std::string safeFileName(const std::string& name, ExportTarget target) {
    static const QRegularExpression anywhere(R"([\x00-\x1f/\\]|^\.)");
    static const QRegularExpression onWindows(R"([<>:"|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                              QRegularExpression::CaseInsensitiveOption);
    QString safe = QString::fromStdString(name.empty() ? "game" : name).replace(anywhere, "_");
    if (target != ExportTarget::Linux || QSysInfo::productType() == "windows")
        safe.replace(onWindows, "_");
    return safe.toStdString();
}

bool namesZip(const fs::path& output) {
    return foldCase(toText(output.extension())) == ".zip";
}

} // namespace footlight
