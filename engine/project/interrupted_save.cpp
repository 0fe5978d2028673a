#include "engine/project/interrupted_save.h"

#include "engine/base/files.h"
#include "engine/project/json.h"

#include <zlib.h>

namespace footlight {
namespace {

namespace fs = std::filesystem;

double checksumOf(const FileContent& file) {
    const Result<SharedBytes> bytes = file.read();
    return bytes ? static_cast<double>(crc32_z(0, (*bytes)->data(), (*bytes)->size())) : -1;
}

/// False for a link, which could lead out of the game.
bool isOwnFolder(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(folder, ignored));
}

} // namespace

std::string savePlan(const GameFiles& written) {
    Json plan = Json::object();
    for (const auto& [path, content] : written) {
        if (content)
            plan.items.push_back({.kind = Json::Kind::Number, .number = checksumOf(*content), .key = path});
    }
    return toJsonText(plan);
}

std::optional<InterruptedSave> findInterruptedSave(const fs::path& folder) {
    const SaveJournal journal(folder);
    if (!isOwnFolder(journal.root))
        return {};
    const Result<Json> plan =
        readFile(journal.plan).and_then([](const Bytes& bytes) { return parseJson(asText(bytes)); });
    if (!plan)
        return {};
    InterruptedSave save;
    const GameFiles present = listFolder(folder).value_or(GameFiles());
    for (const Json& entry : plan->items) {
        const auto file = present.find(entry.key);
        std::error_code ignored;
        if (file != present.end() && !fs::exists(journal.newFiles / toPath(entry.key), ignored) &&
            checksumOf(*file->second) == entry.number)
            save.placed.push_back(entry.key);
    }
    if (isOwnFolder(journal.oldFiles))
        save.setAside = listFolder(journal.oldFiles).value_or(GameFiles());
    return save;
}

} // namespace footlight
