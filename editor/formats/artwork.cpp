#include "editor/formats/artwork.h"

#include "engine/base/limits.h"
#include "engine/image/pixels.h"

#include <numeric>

namespace footlight::importing {

Clip wholeClip(std::size_t frames, bool loop) {
    Clip clip{"all", std::vector<int>(frames), loop};
    std::iota(clip.frames.begin(), clip.frames.end(), 0);
    return clip;
}

Result<> checkFrameCount(Size frame, std::size_t count) {
    constexpr std::size_t mostFrames = 65'536;
    if (count > mostFrames || frame.area() * static_cast<long long>(count) > limits::imagePixels)
        return fail("%1 frames of %2x%3 are too many; the limit is %4 frames and %5 pixels in all"_msg(
            count, frame.width, frame.height, mostFrames, limits::imagePixels));
    return {};
}

} // namespace footlight::importing
