#pragma once

#include "engine/project/game_files.h"

namespace footlight {

struct ZipEntry {
    std::string path{}; ///< With forward slashes.
    SharedFile content{};
    bool executable = false; ///< Only written, never read.
    bool stored = false;     ///< The same. It is not compressed.
};

/// Lists a zip's files, each unpacked when it is read. One that would unpack past the limits is refused.
Result<std::vector<ZipEntry>> readZip(const SharedBytes& zip);
/// The same entries always give the same bytes.
Result<Bytes> writeZip(std::span<const ZipEntry> entries);

} // namespace footlight
