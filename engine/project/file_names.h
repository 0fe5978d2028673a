#pragma once

#include <string_view>

// Games travel, so their files keep to the names that Windows allows.

namespace footlight {

bool isForbiddenInFileNames(char character);
/// Such as "con", with or without an extension.
bool isWindowsDevice(std::string_view name);
/// Whether the file at this path within a game can exist there.
bool suitsWindows(std::string_view path);

} // namespace footlight
