#include "editor/document/load_limits.h"

#include "editor/document/layer_versions.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"
#include "engine/project/json.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

struct Extent {
    std::size_t values = 1;
    std::size_t containers = 0;
    int depth = 0;
};

/// Far cheaper than parsing, and it takes text that is half typed.
Extent extentOf(std::string_view json) {
    Extent extent;
    int depth = 0;
    bool inText = false;
    char last = 0;
    for (const char *at = json.data(), *end = at + json.size(); at < end; ++at) {
        const char c = *at;
        if (inText) {
            at += c == '\\' && at + 1 < end ? 1 : 0;
            inText = c != '"' && c != '\n';
            continue;
        }
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t')
            continue;
        const bool closes = c == ']' || c == '}';
        extent.values += c == ',' || ((last == '[' || last == '{') && !closes) ? 1 : 0;
        if (c == '[' || c == '{') {
            ++extent.containers;
            extent.depth = std::max(extent.depth, ++depth);
        }
        depth -= closes ? 1 : 0;
        inText = c == '"';
        last = c;
    }
    return extent;
}

/// Spares most edits a look at the whole file.
bool mayPassALimit(const FileChange& change, std::string_view before, std::string_view after) {
    if (change.kind != FileChange::Kind::Text)
        return true;
    const std::string_view removed = before.substr(change.before.begin, change.before.size());
    const std::string_view added = after.substr(change.after.begin, change.after.size());
    const auto adds = [&](char c) { return std::ranges::count(added, c) > std::ranges::count(removed, c); };
    // A value takes two characters at least. An empty list gains one without a comma.
    const bool isLarge = after.size() >= 2 * limits::jsonValues;
    return added.find_first_of("[{") != std::string_view::npos ||
           (isLarge && (adds(',') || removed.find_first_not_of(" \t\r\n") == std::string_view::npos));
}

std::size_t playersIn(std::string_view scene) {
    const Result<Json> root = parseJson(scene);
    return root ? SceneView(*root).objects(SceneObject::Kind::Player).size() : 0;
}

Result<> checkJson(FileKind kind, std::string_view before, std::string_view after) {
    const Extent extent = extentOf(after);
    if (extent.values > limits::jsonValues && extent.values > extentOf(before).values)
        return fail("the file would hold more than the limit of %1 values"_msg(limits::jsonValues));
    if (extent.depth > limits::jsonDepth && extent.depth > extentOf(before).depth)
        return fail("the file would be nested deeper than the limit of %1 levels"_msg(limits::jsonDepth));
    const std::size_t players = kind == FileKind::Scene && extent.containers > limits::players ? playersIn(after) : 0;
    if (players > limits::players && players > playersIn(before))
        return fail("the scene would have more than the limit of %1 players"_msg(limits::players));
    return {};
}

} // namespace

Result<> checkLoadLimits(const FileChange& change, const SharedFile& before, const SharedFile& after) {
    const auto inThisFile = [&](const Diagnostic& why) { return why.in(change.path); };
    if (isPainted(after)) {
        const Size size = after->imageHeader()->size;
        return checkedImageSize(size.width, size.height).map([](Size) {}).map_error(inThisFile);
    }
    if (const layers::SharedStack stack = paintedLayers(after))
        return layers::checkLimits(*stack).map_error(inThisFile);
    Result<> small = checkFileSize(change.path, textOf(after).size());
    const std::optional<FileRole> role = roleOfPath(change.path);
    if (!small || !role || !role->isJson || !mayPassALimit(change, textOf(before), textOf(after)))
        return small;
    return checkJson(role->kind, textOf(before), textOf(after)).map_error(inThisFile);
}

Result<> checkFileSize(const std::string& path, std::size_t bytes) {
    if (bytes <= limits::fileBytes)
        return {};
    return fail(Diagnostic{"the file would be larger than the limit of %1 MiB"_msg(limits::fileBytes >> 20), {path}});
}

Result<> checkFileCount(const GameFiles& files, const FileUpdates& updates) {
    std::size_t count = files.size();
    for (const auto& [path, content] : updates)
        count = count + (content ? 1 : 0) - files.count(path);
    if (count <= std::max(files.size(), limits::gameFiles))
        return {};
    return fail("the game would hold more than the limit of %1 files"_msg(limits::gameFiles));
}

} // namespace footlight
