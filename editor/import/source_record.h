#pragma once

#include "editor/import/assembly.h"
#include "engine/project/json.h"

#include <filesystem>

namespace footlight::importing {

/// Where a picture came from, as `editor.source` in its settings keeps it.
struct SourceRecord {
    std::vector<std::filesystem::path> files{};
    Recipe recipe{};
    std::uint32_t fingerprint = 0; ///< Of the image as it was imported.
};

/// It changes when any pixel's colour does.
std::uint32_t fingerprintOf(const Image& image);

/// Paths are written from the game's folder, if it has one, so that both can move together.
Json toJson(const SourceRecord& record, const std::filesystem::path& gameFolder);
/// Nothing if the picture was not imported.
std::optional<SourceRecord> sourceRecordIn(const Json& settings, const std::filesystem::path& gameFolder);

} // namespace footlight::importing
