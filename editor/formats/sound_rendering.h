#pragma once

#include "engine/audio/sound.h"

namespace footlight::importing {

struct LoopedPcm {
    Pcm pcm{};
    std::optional<FrameRange> loop{};
};

/// The samples that a game would play. A tune comes with a loop whose join cannot be heard.
Result<LoopedPcm> renderSound(const SharedSound& sound);

/// What rings on past the end of a loop is heard only in later passes. So `pcm` must go on for `overlap` frames into
/// the second pass, and the loop is moved on by as many. With nothing before the loop, they take the place of its
/// start.
LoopedPcm joinLoop(Pcm pcm, FrameRange loop, std::size_t overlap);

} // namespace footlight::importing
