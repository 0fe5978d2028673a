#pragma once

#include "engine/base/color.h"
#include "engine/image/blend.h"

#include <cstddef>

/// The loops that touch pixels, once for each instruction set. All give the same result. They may read, and write back
/// unchanged, up to `vectorPadding` items past the end of a row.
namespace footlight {

/// What becomes of a picture's colours on their way to the frame. Each is multiplied by the tint, has the lift added,
/// and is blended with what lies beneath.
struct Dye {
    Color tint{255, 255, 255, 255}; ///< Its alpha is the opacity.
    Color lift{0, 0, 0, 0};
    Blend blend = Blend::Normal;

    friend bool operator==(const Dye&, const Dye&) = default;
};

/// A rectangle of pixels to carry from a picture to the frame.
struct Block {
    Color* target;
    const Color* source;
    int targetStride;
    int sourceStride;
    int width;
    int height;
    bool cutOut = false; ///< Each of its pixels is known to be opaque or clear.
};

/// Part of a sprite's frame, in which each pixel is opaque or clear.
struct Blit {
    const Color* source;
    const std::uint32_t* masks; ///< From its top row, in the strip of its left column. See `Sprite::Frames`.
    std::uint16_t x;
    std::uint16_t y;
    std::uint16_t width;
    std::uint16_t height;
    std::uint16_t frameWidth;
    std::uint16_t frameHeight;
    std::uint8_t firstBit; ///< Of its left column, in the masks.
    bool solid;
};

/// Some whole rows of the frame.
struct Band {
    Color* pixels;
    int width;
    /// A bit for each pixel that is finished, in strips as a sprite's masks are, with one spare strip on the right.
    std::uint32_t* finished;
    int stripStride;
};

/// A picture that is scaled or turned. Places in it are in fixed point.
struct Projected {
    static constexpr int fractionBits = 28;

    const Color* colors;         ///< Its pixels, or its palette if it has indices.
    const std::uint8_t* indices; ///< May be null.
    int width;
    bool cutOut; ///< Whether each pixel is opaque or clear, and the dye changes none.
    Dye dye;
    std::int64_t stepX; ///< From one pixel of the frame to the next on its right.
    std::int64_t stepY;
};

/// Equal rows of the frame that show a line through a projected picture. The line stays within the picture.
struct Stroke {
    Color* target;
    int width;
    int height;
    std::int64_t sourceX;
    std::int64_t sourceY;
};

/// A small square or disc of one colour, some of which is on the frame.
struct Dab {
    std::int16_t x;
    std::int16_t y;
    int size;
    Color color;
};

struct Dabs {
    static constexpr int largest = 64;

    Color* pixels; ///< Of the whole frame.
    int width;
    int height;
    const Dab* dabs;
    std::size_t count;
    const std::uint8_t* insets; ///< How far in each row begins, at `largest` times the size.
    Blend blend;
};

/// Part of a row that a light reaches. Each word of its tables holds one number twice, once in each half.
struct Beam {
    Color* target;
    const std::uint32_t* falloff;    ///< Taken from the level, for each pixel.
    const std::uint32_t* thresholds; ///< Added to the brightness of 0 to 255. They repeat after four pixels.
    int width;
    std::uint16_t level;
};

struct Shine {
    static constexpr int fullLevel = 4096;

    Color color;
    std::uint16_t keptBits; ///< Of the brightness, to make steps.
    const Beam* beams;
    std::size_t count;
};

struct Kernels {
    const char* name;
    /// Mixes the source into the target.
    void (*blend)(const Block& block, const Dye& dye);
    /// Gives each pixel of the row the colour of its index. The palette has 256 entries.
    void (*lookUp)(Color* row, const std::uint8_t* indices, int count, const Color* palette);
    void (*project)(const Projected& picture, const Stroke* strokes, std::size_t count, int targetStride);
    void (*drawInOrder)(const Band& band, const Blit* blits, std::size_t count);
    /// The same picture, but it goes from the last blit to the first and skips whatever is hidden.
    void (*drawFrontFirst)(const Band& band, const Blit* blits, std::size_t count);
    void (*dab)(const Dabs& dabs);
    /// Adds a light to a map of lights.
    void (*shine)(const Shine& light);
    /// Whether a large picture is drawn sooner from its indices, which are a quarter of the memory to read.
    bool prefersIndices = false;
};

extern const Kernels plainKernels;
/// SSE2, NEON or WebAssembly's vectors.
extern const Kernels vector128Kernels;
extern const Kernels avx2Kernels;
extern const Kernels avx512Kernels;

/// Dabs are too small to fill wider vectors, so the wider sets use this too.
void dabIn128Bits(const Dabs& dabs);

} // namespace footlight
