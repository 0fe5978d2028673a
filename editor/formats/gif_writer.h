#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

struct GifFileType;

namespace footlight {

/// Makes a looping GIF, a picture at a time. Colours are exact unless more than 255 change at once.
class GifWriter {
public:
    /// With Clear, pixels that are less than half opaque show what lies behind the GIF.
    enum class Backdrop { Opaque, Clear };

    /// Each pixel becomes a square of `scale` by `scale`.
    explicit GifWriter(Size size, int scale = 1, Backdrop backdrop = Backdrop::Opaque);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// Viewers show at most 50 pictures a second, so a quicker run loses some of them and keeps its speed.
    void add(std::span<const Color> pixels, double seconds);
    Result<Bytes> finish();

private:
    void writePending(int centiseconds);
    void check(int status);

    Size size_;
    int scale_;
    Backdrop backdrop_;
    GifFileType* file_ = nullptr;
    Bytes bytes_;
    std::optional<Message> fault_;
    std::vector<Color> shown_;   ///< What a viewer shows after the pictures written so far.
    std::vector<Color> pending_; ///< Waits until it is known how long it lasts.
    double secondsAdded_ = 0;
    long long centisecondsWritten_ = 0;
};

} // namespace footlight
