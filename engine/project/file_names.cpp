#include "engine/project/file_names.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {

bool isForbiddenInFileNames(char character) {
    return static_cast<unsigned char>(character) < ' ' ||
           std::string_view(R"(/\:*?"<>|)").find(character) != std::string_view::npos;
}

bool isWindowsDevice(std::string_view name) {
    const std::string stem = foldCase(trimmed(name.substr(0, name.find('.'))));
    const bool isPort =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

bool suitsWindows(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return std::ranges::none_of(name, isForbiddenInFileNames) && !isWindowsDevice(name);
}

} // namespace footlight
