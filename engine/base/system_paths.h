#pragma once

#include <filesystem>

// What std::filesystem gets wrong on Windows: it takes \\server\share for a folder of the current drive, follows no
// links, and gives up on a file that is open for a moment.

namespace footlight {

std::filesystem::path absolutePath(const std::filesystem::path& path);

/// Absolute, with links followed as far as the path exists, and spelled as on the disk. Empty if that cannot be told.
std::filesystem::path realPath(const std::filesystem::path& path);

/// Replaces `to`. On Windows it waits a little for a program that holds either file open, as virus scanners do.
std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace footlight
