#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

#include <filesystem>

namespace footlight {

/// All text in Footlight is UTF-8, whatever the system's paths are made of.
std::filesystem::path toPath(std::string_view utf8);
std::string toText(const std::filesystem::path& path);

/// Reads a regular file, or only its first `atMost` bytes. The diagnostic names the path.
Result<Bytes> readFile(const std::filesystem::path& path, std::size_t atMost = SIZE_MAX);

/// Writes beside the file and then renames, so that the file is always wholly old or wholly new.
Result<> writeFile(const std::filesystem::path& path, ByteView content);

} // namespace footlight
