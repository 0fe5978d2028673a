#include "engine/project/package.h"

#include "engine/base/files.h"
#include "engine/project/json.h"
#include "engine/project/layer_files.h"
#include "engine/project/packed_sheet.h"
#include "engine/project/zip.h"

#include <algorithm>

namespace footlight {
namespace {

bool isSettings(std::string_view path) {
    const std::optional<FileRole> role = roleOfPath(path);
    return role && role->kind == FileKind::Game;
}

/// Where game.json stands: at the top, or one folder down if someone zipped the game's folder itself.
std::optional<std::string> findRoot(std::span<const ZipEntry> entries) {
    std::optional<std::string> root;
    for (const ZipEntry& entry : entries) {
        const std::size_t nameStart = entry.path.find('/') + 1;
        if (isSettings(entry.path.substr(nameStart)) && (!root || nameStart == 0))
            root = entry.path.substr(0, nameStart);
    }
    return root;
}

/// A picture's `editor` object says where on its maker's machine it was imported from, which must not be shipped.
SharedFile withoutSource(const SharedFile& settings) {
    Result<Json> json = settings->read().and_then([](const SharedBytes& bytes) { return parseJson(asText(*bytes)); });
    if (!json || std::erase_if(json->items.values(), [](const Json& member) { return member.key == "editor"; }) == 0)
        return settings;
    return fileInMemory(share(toJsonText(*json)));
}

/// The game's `editor` object has the browser's folders. The lines stay, since a fault in play names them.
SharedFile withoutFolders(const SharedFile& settings) {
    const Result<SharedBytes> bytes = settings->read();
    std::string text(bytes ? asText(**bytes) : "");
    const Json json = parseJson(text).value_or(Json());
    if (!json["editor"]["folders"])
        return settings;
    const Span span = json["editor"].span;
    const auto lines = std::count(text.begin() + span.begin, text.begin() + span.end, '\n');
    return fileInMemory(share(text.replace(span.begin, span.size(), '{' + std::string(lines, '\n') + '}')));
}

} // namespace

Result<GameFiles> openPackage(const SharedBytes& zip) {
    const Result<std::vector<ZipEntry>> entries = readZip(zip);
    if (!entries)
        return fail(entries.error());
    const std::optional<std::string> root = findRoot(*entries);
    if (!root)
        return fail("is a zip with no game.json in it"_msg);
    GameFiles files;
    for (const ZipEntry& entry : *entries) {
        if (!entry.path.starts_with(*root))
            continue;
        const std::string path = entry.path.substr(root->size());
        if (roleOfPath(path) && !files.emplace(path, entry.content).second)
            return fail("holds '%1' twice"_msg(path));
    }
    return files;
}

Result<Bytes> writePackage(const GameFiles& files) {
    std::vector<ZipEntry> entries;
    for (const auto& [path, content] : files) {
        const std::optional<FileRole> role = roleOfPath(path);
        if (isSettings(path))
            entries.push_back({path, withoutFolders(content)});
        else if (role && role->kind != FileKind::Take && !isLayerFile(path))
            entries.push_back(
                {path, role->isJson && describe(role->kind).hasSettings ? withoutSource(content) : content});
    }
    return writeZip(entries);
}

Result<GameFiles> openGameFiles(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        return openFolder(path).map(withSheetsUnpacked);
    if (isSettings(toText(path.filename())))
        return openFolder(path.has_parent_path() ? path.parent_path() : ".").map(withSheetsUnpacked);
    return readFile(path)
        .and_then([](Bytes zip) { return openPackage(share(std::move(zip))); })
        .map_error([&](const Diagnostic& fault) { return fault.in(toText(path)); });
}

} // namespace footlight
