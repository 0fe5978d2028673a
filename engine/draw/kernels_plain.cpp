#include "engine/draw/dye.h"

// What the kernels mean, a pixel at a time. The others are tested against these.
namespace footlight {
namespace {

std::uint8_t joined(Blend blend, int over, int under, int alpha) {
    if (blend == Blend::Add)
        return std::min(255, under + scaled(over, alpha));
    const int top = blend == Blend::Multiply ? scaled(over, under) : over;
    return (top * alpha + under * (255 - alpha) + 127) / 255;
}

void blend(const Block& block, const Dye& dye) {
    for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x) {
            const Color over = dyed(block.source[y * block.sourceStride + x], dye);
            Color& under = block.target[y * block.targetStride + x];
            const int alpha = scaled(over.a, dye.tint.a);
            under = {joined(dye.blend, over.r, under.r, alpha), joined(dye.blend, over.g, under.g, alpha),
                     joined(dye.blend, over.b, under.b, alpha)};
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
            blend({stroke->target + x, color, targetStride, 0, 1, stroke->height}, picture.dye);
        }
    }
}

void drawInOrder(const Band& band, const Blit* blits, std::size_t count) {
    for (const Blit* blit = blits; blit != blits + count; ++blit)
        blend({band.pixels + blit->y * band.width + blit->x, blit->source, band.width, blit->frameWidth, blit->width,
               blit->height},
              Dye{});
}

void dab(const Dabs& dabs) {
    for (const Dab* one = dabs.dabs; one != dabs.dabs + dabs.count; ++one) {
        for (int row = 0; row < one->size; ++row) {
            const int inset = dabs.insets[one->size * Dabs::largest + row];
            for (Point at{one->x + inset, one->y + row}; at.x < one->x + one->size - inset; ++at.x)
                if (Rect{0, 0, dabs.width, dabs.height}.contains(at))
                    blend({dabs.pixels + at.y * dabs.width + at.x, &one->color, 0, 0, 1, 1}, {.blend = dabs.blend});
        }
    }
}

void shine(const Shine& light) {
    for (const Beam* beam = light.beams; beam != light.beams + light.count; ++beam) {
        for (int x = 0; x < beam->width; ++x) {
            const int level = std::clamp((beam->level - static_cast<std::uint16_t>(beam->falloff[x])) / 16, 0, 255);
            const int smooth = (level * level + 255) / 256;
            const int bright =
                std::min(255, (smooth + static_cast<std::uint16_t>(beam->thresholds[x % 4])) & light.keptBits);
            const auto lit = [bright](int under, int color) {
                return static_cast<std::uint8_t>(std::min(255, under + (color * bright + 255) / 256));
            };
            Color& pixel = beam->target[x];
            pixel = {lit(pixel.r, light.color.r), lit(pixel.g, light.color.g), lit(pixel.b, light.color.b)};
        }
    }
}

} // namespace

const Kernels plainKernels{"plain", blend, lookUp, project, drawInOrder, drawInOrder, dab, shine};

} // namespace footlight
