#include "engine/draw/kernels.h"

// What the kernels mean, a pixel at a time. The others are tested against these.
namespace footlight {
namespace {

int divideBy255(int value) {
    return (value + 127) / 255;
}

void blend(const Block& block, Color ink) {
    for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x) {
            const Color over = block.source[y * block.sourceStride + x];
            Color& under = block.target[y * block.targetStride + x];
            const int alpha = divideBy255(over.a * ink.a);
            const auto mix = [alpha](int top, int bottom) {
                return static_cast<std::uint8_t>(divideBy255(top * alpha + bottom * (255 - alpha)));
            };
            under = {mix(over.r | ink.r, under.r), mix(over.g | ink.g, under.g), mix(over.b | ink.b, under.b)};
        }
    }
}

void lookUp(Color* row, const std::uint8_t* indices, int count, const Color* palette) {
    for (int x = 0; x < count; ++x)
        row[x] = palette[indices[x]];
}

void project(const Projected& picture, const Stroke* strokes, std::size_t count, int targetStride) {
    for (const Stroke* stroke = strokes; stroke != strokes + count; ++stroke) {
        for (int x = 0; x < stroke->width; ++x) {
            const std::int64_t column = (stroke->sourceX + x * picture.stepX) >> Projected::fractionBits;
            const std::int64_t row = (stroke->sourceY + x * picture.stepY) >> Projected::fractionBits;
            const std::int64_t offset = row * picture.width + column;
            const Color* color = picture.colors + (picture.indices ? picture.indices[offset] : offset);
            blend({stroke->target + x, color, targetStride, 0, 1, stroke->height}, picture.ink);
        }
    }
}

void drawInOrder(const Band& band, const Blit* blits, std::size_t count) {
    for (const Blit* blit = blits; blit != blits + count; ++blit)
        blend({band.pixels + blit->y * band.width + blit->x, blit->source, band.width, blit->frameWidth, blit->width,
               blit->height},
              Color{});
}

} // namespace

const Kernels plainKernels{"plain", blend, lookUp, project, drawInOrder, drawInOrder};

} // namespace footlight
