#pragma once

#include "editor/import/assembly.h"
#include "editor/import/outside_file.h"
#include "engine/project/json.h"

#include <filesystem>

namespace footlight::importing {

/// Where a picture came from, as `editor.source` in its settings keeps it.
struct SourceRecord {
    std::vector<std::filesystem::path> files{};
    Recipe recipe{};
    std::uint32_t fingerprint = 0;         ///< Of the image as it was imported.
    std::filesystem::path image{};         ///< Where the one file is the JSON of a packed sheet.
    std::optional<std::uint32_t> digest{}; ///< Of the bytes of all those files.
    std::uint32_t layersDigest = 0;        ///< Of the layer file as it was imported; 0 if there was none.

    std::vector<std::filesystem::path> allFiles() const;
};

std::uint32_t digestOf(ByteView bytes, std::uint32_t before = 0);
std::uint32_t digestOf(std::span<const SharedOutsideFile> files);
/// Nothing if one cannot be read.
std::optional<std::uint32_t> digestOf(std::span<const std::filesystem::path> files);

/// It changes when any pixel's colour does.
std::uint32_t fingerprintOf(const Image& image);

/// Paths are written from the game's folder, if it has one, so that both can move together.
Json toJson(const SourceRecord& record, const std::filesystem::path& gameFolder);
/// Nothing if the picture was not imported.
std::optional<SourceRecord> sourceRecordIn(const Json& settings, const std::filesystem::path& gameFolder);

} // namespace footlight::importing
