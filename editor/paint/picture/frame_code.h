#pragma once

#include "engine/project/json_path.h"
#include "engine/project/project.h"

/// Where the cues, portals and takes of a game work with the frames of one sprite.
namespace footlight::paint {

/// A number in code that is certain to mean one of the sprite's frames.
struct FrameNumber {
    Span span{}; ///< Within the code.
    int frame = 0;
    bool setsTile = false;
    bool isCompared = false;
};

/// One action or expression.
struct FrameCode {
    std::string file{};
    JsonPath path{};
    std::string code{};
    std::vector<FrameNumber> numbers{}; ///< From left to right.
    /// It works a frame out, or does not say whether it means this sprite's.
    bool doubtful = false;
};

std::vector<FrameCode> findFrameCode(const Project& project, std::string_view sprite);

} // namespace footlight::paint
