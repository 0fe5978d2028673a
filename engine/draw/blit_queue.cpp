#include "engine/draw/blit_queue.h"

#include "engine/base/limits.h"

#include <bit>

namespace footlight {
namespace {

static_assert(limits::imageSide <= UINT16_MAX && limits::stageSide <= UINT16_MAX);

/// Half a megabyte, which most second-level caches hold.
constexpr int pixelsPerBand = 1 << 17;
/// Keeping track of what is hidden pays once the blits would cover the band this many times.
constexpr long long crowded = 2;

bool outweigh(std::span<const Blit> blits, long long area) {
    for (const Blit& blit : blits) {
        area -= blit.width * blit.height;
        if (area < 0)
            return true;
    }
    return false;
}

} // namespace

void BlitQueue::begin(Frame& frame, const Kernels& kernels) {
    frame_ = &frame;
    kernels_ = &kernels;
    const unsigned rows = std::clamp(pixelsPerBand / std::max(1, frame.size().width), 16, 4096);
    bandShift_ = static_cast<int>(std::bit_width(rows)) - 1;
    bands_.resize((frame.size().height >> bandShift_) + 1);
}

bool BlitQueue::keepAsBackdrop(const Sprite& sprite, const Sprite::Frames& frames, int frame, Point source,
                               Rect target) {
    if (!kernels_->prefersIndices || frames.indices.empty() || target.size().area() < pixelsPerBand)
        return false;
    const int stride = sprite.sheet().frameSize.width;
    backdrop_ = {target, &frames.indices[frame * sprite.pixelsPerFrame() + source.y * stride + source.x], stride,
                 sprite.palette().data()};
    return true;
}

void BlitQueue::drawBackdrop(int top) {
    const int width = frame_->size().width;
    const Rect part = backdrop_.target.intersected({0, top, width, 1 << bandShift_});
    for (int y = part.y; y < part.bottom(); ++y)
        kernels_->lookUp(&frame_->pixels()[y * width + part.x],
                         backdrop_.indices + (y - backdrop_.target.y) * backdrop_.stride, part.width,
                         backdrop_.palette);
}

void BlitQueue::drawBands() {
    for (std::size_t band = 0; band < bands_.size(); ++band) {
        drawBackdrop(static_cast<int>(band) << bandShift_);
        if (!bands_[band].empty())
            drawBand(static_cast<int>(band) << bandShift_, bands_[band]);
        bands_[band].clear();
    }
    backdrop_ = {};
    empty_ = true;
}

void BlitQueue::drawBand(int top, std::span<const Blit> blits) {
    const int width = frame_->size().width;
    const int height = std::min(1 << bandShift_, frame_->size().height - top);
    Band band{frame_->pixels().data() + top * width, width, nullptr, height + vectorPadding};

    // A picture as wide as the frame is quickest copied whole.
    if (blits.front().width == width) {
        kernels_->drawInOrder(band, blits.data(), 1);
        blits = blits.subspan(1);
    }
    if (!outweigh(blits, crowded * width * height)) {
        kernels_->drawInOrder(band, blits.data(), blits.size());
        return;
    }
    finished_.assign((width / Sprite::stripWidth + 2) * band.stripStride, 0);
    band.finished = finished_.data();
    kernels_->drawFrontFirst(band, blits.data(), blits.size());
}

} // namespace footlight
