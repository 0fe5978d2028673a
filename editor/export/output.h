#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

#include <filesystem>

namespace footlight {

struct OutputFile {
    std::filesystem::path name{};
    SharedBytes content{};
    bool executable = false;
};

/// Writes files into a folder, which is made if need be, and touches nothing else there. All are written in full
/// under other names before the first replaces an old one.
Result<> writeOutput(const std::filesystem::path& folder, std::span<const OutputFile> files);

/// A zip of the files, under `folder` unless that is empty.
Result<Bytes> zipOutput(const std::filesystem::path& folder, std::span<const OutputFile> files);

} // namespace footlight
