#pragma once

#include "engine/draw/frame.h"

namespace footlight {

/// Draws on to a screen with each pixel enlarged to a square.
///
///     for (Zoom zoom(pixels, size, 2, Zoom::Beneath::Shows); zoom.beginPass(); zoom.endPass())
///         drawOn(zoom.frame());
///
/// What lies beneath keeps its detail, since there is then one pass for each pixel of the square.
class Zoom {
public:
    enum class Beneath : std::uint8_t { Hidden, Shows };

    /// One at a time on each thread.
    Zoom(std::span<Color> screen, Size size, int factor, Beneath beneath);

    /// False when the screen is whole.
    bool beginPass();
    Frame& frame() const { return *frame_; }
    void endPass();

private:
    std::span<Color> screen_;
    Size size_;
    int factor_;
    Beneath beneath_;
    Frame* frame_;
    int pass_ = 0;
};

} // namespace footlight
