#pragma once

#include "editor/document/file_delta.h"

/// An edit must not make what could be saved, but not opened again.
namespace footlight {

/// `change` leads from `before` to `after`. A file that was past a limit already may still be changed and mended.
Result<> checkLoadLimits(const FileChange& change, const SharedFile& before, const SharedFile& after);
Result<> checkFileSize(const std::string& path, std::size_t bytes);
Result<> checkFileCount(const GameFiles& files, const FileUpdates& updates);

} // namespace footlight
