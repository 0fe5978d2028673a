#pragma once

#include "editor/import/outside_file.h"
#include "engine/cues/game.h"

/// Sheets that come with Aseprite's or TexturePacker's JSON.
namespace footlight::importing {

/// For such JSON, or for a picture that has it beside it under the same name; null for any other file.
Result<SharedOutsideFile> readDescribedSheet(const std::filesystem::path& path);

enum class FrameListing { Hash, Array };
/// As Aseprite would describe the sheet, in the image `imageName`. `stack` gives the times, tags and slices.
Json describeSheet(const Sheet& sheet, const layers::Stack& stack, const std::string& imageName, FrameListing listing);

} // namespace footlight::importing
