#include "engine/text/rasterize.h"

#include "engine/base/limits.h"
#include "engine/image/sprite.h"

#include <freetype/ftoutln.h>

namespace footlight {
namespace {

constexpr int largestSide = 4 * limits::fontSize;
constexpr int subpixels = 64;

int wholePixels(FT_Pos length) {
    return static_cast<int>((length + subpixels / 2) >> 6);
}

/// An outline of straight lines alone. FreeType cuts curves up in different ways on different processors.
class Polygon {
public:
    explicit Polygon(FT_Outline& curved) {
        static constexpr FT_Outline_Funcs steps{moveTo, lineTo, conicTo, cubicTo, 0, 0};
        FT_Outline_Decompose(&curved, &steps, this);
        endContour();
        tags_.assign(points_.size(), FT_CURVE_TAG_ON);
        if (points_.size() < FT_OUTLINE_POINTS_MAX)
            outline_ = {static_cast<Count>(ends_.size()),
                        static_cast<Count>(points_.size()),
                        points_.data(),
                        tags_.data(),
                        ends_.data(),
                        curved.flags & FT_OUTLINE_EVEN_ODD_FILL};
    }

    FT_Outline& outline() { return outline_; }

private:
    using Count = decltype(FT_Outline::n_points);

    static int moveTo(const FT_Vector* to, void* self) {
        static_cast<Polygon*>(self)->endContour();
        return lineTo(to, self);
    }
    static int lineTo(const FT_Vector* to, void* self) {
        static_cast<Polygon*>(self)->points_.push_back(*to);
        return 0;
    }
    static int conicTo(const FT_Vector* control, const FT_Vector* to, void* self) {
        static_cast<Polygon*>(self)->addCurve<3>({{{}, toVec(*control), toVec(*to)}});
        return 0;
    }
    static int cubicTo(const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* self) {
        static_cast<Polygon*>(self)->addCurve<4>({{{}, toVec(*first), toVec(*second), toVec(*to)}});
        return 0;
    }
    static Vec2 toVec(FT_Vector point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }

    template <std::size_t Order>
    void addCurve(std::array<Vec2, Order> controls) {
        constexpr int pieces = 16;
        controls[0] = toVec(points_.back());
        for (int piece = 1; piece <= pieces; ++piece) {
            auto between = controls;
            for (std::size_t count = Order - 1; count > 0; --count)
                for (std::size_t i = 0; i < count; ++i)
                    between[i] = between[i] + (between[i + 1] - between[i]) * (1.0 * piece / pieces);
            points_.push_back({toPixel(between[0].x + 0.5), toPixel(between[0].y + 0.5)});
        }
    }
    void endContour() {
        if (!points_.empty())
            ends_.push_back(static_cast<Count>(points_.size() - 1));
    }

    std::vector<FT_Vector> points_;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
    std::vector<Count> ends_;
    FT_Outline outline_{};
};

/// 0 if its pixels are not shades of one colour.
int bitsPerPixel(const FT_Bitmap& bitmap) {
    switch (bitmap.pixel_mode) {
    case FT_PIXEL_MODE_MONO: return 1;
    case FT_PIXEL_MODE_GRAY2: return 2;
    case FT_PIXEL_MODE_GRAY4: return 4;
    case FT_PIXEL_MODE_GRAY: return 8;
    default: return 0;
    }
}

void copyBitmap(const FT_Bitmap& bitmap, int zoom, Glyph& glyph) {
    const int bits = bitsPerPixel(bitmap);
    const int darkest = (1 << bits) - 1;
    const Size size{static_cast<int>(bitmap.width) * zoom, static_cast<int>(bitmap.rows) * zoom};
    if (bits == 0 || std::max(size.width, size.height) > largestSide)
        return;
    glyph.pixels.assign(size.area() + vectorPadding, Color{0, 0, 0, 0});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const unsigned char* row = bitmap.buffer + y / zoom * bitmap.pitch;
            const int bit = x / zoom * bits;
            const int alpha = (row[bit / 8] >> (8 - bits - bit % 8) & darkest) * (255 / darkest);
            glyph.pixels[y * size.width + x].a = static_cast<std::uint8_t>(alpha);
            if (alpha != 0)
                glyph.size = size;
        }
    }
}

void fillOutline(FT_GlyphSlotRec& slot, Glyph& glyph) {
    Polygon polygon(slot.outline);
    FT_BBox box;
    FT_Outline_Get_CBox(&polygon.outline(), &box);
    const FT_Pos left = box.xMin >> 6;
    const FT_Pos bottom = box.yMin >> 6;
    const FT_Pos width = ((box.xMax + subpixels - 1) >> 6) - left;
    const FT_Pos height = ((box.yMax + subpixels - 1) >> 6) - bottom;
    if (width <= 0 || height <= 0 || std::max(width, height) > largestSide)
        return;
    Bytes grays(width * height);
    FT_Bitmap bitmap{static_cast<unsigned>(height),
                     static_cast<unsigned>(width),
                     static_cast<int>(width),
                     grays.data(),
                     256,
                     FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(&polygon.outline(), -left * subpixels, -bottom * subpixels);
    if (FT_Outline_Get_Bitmap(slot.library, &polygon.outline(), &bitmap) != 0)
        return;
    glyph.offset = {static_cast<int>(left), -static_cast<int>(bottom + height)};
    copyBitmap(bitmap, 1, glyph);
}

void snapToPixels(FT_Outline& outline) {
    const auto isCorner = [](auto tag) { return FT_CURVE_TAG(tag) == FT_CURVE_TAG_ON; };
    if (!std::all_of(outline.tags, outline.tags + outline.n_points, isCorner))
        return;
    // Not quite to the nearest, so that a font that lies half a pixel off moves as a whole.
    const auto snapped = [](FT_Pos length) { return (length + subpixels * 5 / 8) & -subpixels; };
    for (FT_Vector& point : std::span(outline.points, outline.n_points))
        point = {snapped(point.x), snapped(point.y)};
}

/// Selects the bitmaps that come nearest to a size when enlarged by a whole factor, and gives that factor.
int selectBitmaps(FT_FaceRec& face, int size) {
    int best = 0;
    int bestZoom = 1;
    int bestMiss = std::numeric_limits<int>::max();
    for (int strike = 0; strike < face.num_fixed_sizes; ++strike) {
        const int height = std::max(1, wholePixels(face.available_sizes[strike].y_ppem));
        const int zoom = std::max(1, (size + height / 2) / height);
        if (const int miss = std::abs(height * zoom - size); miss < bestMiss)
            std::tie(best, bestZoom, bestMiss) = std::tuple(strike, zoom, miss);
    }
    FT_Select_Size(&face, best);
    return bestZoom;
}

} // namespace

Glyph rasterize(FT_FaceRec& face, unsigned index, int size, bool snaps) {
    int zoom = 1;
    if (FT_IS_SCALABLE(&face))
        FT_Set_Char_Size(&face, 0, size, 0, 0);
    else
        zoom = selectBitmaps(face, wholePixels(size));

    Glyph glyph{.index = index};
    const auto scaled = [zoom](FT_Pos length) { return std::clamp(wholePixels(length) * zoom, 0, largestSide); };
    const FT_Size_Metrics& metrics = face.size->metrics;
    glyph.line = {scaled(metrics.ascender), scaled(std::max(-metrics.descender, metrics.height - metrics.ascender))};
    // Hinting depends on how FreeType was built.
    if (FT_Load_Glyph(&face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_AUTOHINT) != 0)
        return glyph;
    FT_GlyphSlotRec& slot = *face.glyph;
    glyph.advance = scaled(slot.advance.x);
    if (slot.format == FT_GLYPH_FORMAT_OUTLINE) {
        if (snaps)
            snapToPixels(slot.outline);
        fillOutline(slot, glyph);
    } else if (slot.format == FT_GLYPH_FORMAT_BITMAP) {
        glyph.offset = {slot.bitmap_left * zoom, -slot.bitmap_top * zoom};
        copyBitmap(slot.bitmap, zoom, glyph);
    }
    return glyph;
}

} // namespace footlight
