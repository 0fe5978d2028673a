#include "player/headless/loading.h"

namespace footlight {

tl::expected<SharedGame, Diagnostics> loadPlayable(Result<GameFiles> files, const CompileOptions& options) {
    if (!files)
        return tl::unexpected(Diagnostics{files.error()});
    // Takes are often the largest JSON files of a game, and playing reads none of them.
    std::erase_if(*files, [&](const auto& file) {
        const std::optional<FileRole> role = roleOfPath(file.first);
        return !options.takes && role && role->kind == FileKind::Take;
    });
    Compilation compilation = compile(Project(std::move(*files)), options);
    if (!compilation.playable)
        return tl::unexpected(std::move(compilation.diagnostics));
    return std::move(compilation.game);
}

Result<Take> loadTake(const Game& game, std::string name, SharedFile content) {
    const SourceFile file(std::move(name), std::move(content), FileKind::Take);
    if (!file.diagnostics().empty())
        return fail(file.diagnostics().front());
    return readTake(game, file);
}

std::string toLines(std::span<const Diagnostic> diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += toText(diagnostic) + '\n';
    return lines;
}

} // namespace footlight
