#pragma once

#include "engine/image/image.h"

#include <bitset>

namespace footlight::layers {

using Indices = std::bitset<256>;

/// What is drawn in one square of a cel's grid, cut down to its own bounds.
struct Block {
    enum class Cover { Solid, Holes, Translucent };

    Rect rect{};
    Bytes pixels{}; ///< An index for each pixel, or its R, G, B and A.
    Cover cover = Cover::Solid;
    Indices indices{}; ///< Those in use, the clear one aside.

    int bytesPerPixel() const { return static_cast<int>(pixels.size() / rect.size().area()); }
    const std::uint8_t* at(Point p, int bytesPerPixel) const {
        return &pixels[static_cast<std::size_t>((p.y - rect.y) * rect.width + p.x - rect.x) * bytesPerPixel];
    }
};

using SharedBlock = std::shared_ptr<const Block>;
using SharedCelImage = std::shared_ptr<const class CelImage>;

/// The pixels of a cel. Only what is drawn takes memory, and versions share the blocks that they have in common, so
/// an undo step costs what it touched.
class CelImage {
public:
    static constexpr int blockSide = 64;

    CelImage() = default;
    /// The blocks are in the grid's reading order.
    explicit CelImage(std::vector<SharedBlock> blocks);

    /// `base`, with `area` of `source` in place of what it has at `corner`; `base` itself if that changes nothing.
    /// `base` may be null. Full-colour pixels are clear by their alpha, and not by `clearIndex`.
    static SharedCelImage painted(const SharedCelImage& base, const Image& source, Rect area, Point corner,
                                  int clearIndex);

    std::span<const SharedBlock> blocks() const { return blocks_; }
    Rect bounds() const { return bounds_; }
    /// Calls `visit(block, part)` for each part of `area` that lies in a block.
    template <typename Visit>
    void forEachPart(Rect area, Visit visit) const {
        area = area.intersected(bounds_);
        for (int y = area.y; !area.empty() && y < area.bottom(); y = (y & -blockSide) + blockSide) {
            const Square last = squareOf({area.right() - 1, y});
            for (auto i = firstFrom(squareOf({area.x, y})); i < blocks_.size() && squares_[i] <= last; ++i) {
                if (const Rect part = blocks_[i]->rect.intersected(area); !part.empty())
                    visit(*blocks_[i], part);
            }
        }
    }
    /// Copies the blocks within `area` to `corner` of an image of the same depth, which they must fit.
    void copyTo(Rect area, Image& target, Point corner) const;

    /// For the file's writer, which packs each image once. What it leaves here goes when the image is painted on.
    SharedBytes packed(Rect area) const;
    void keepPacked(Rect area, SharedBytes bytes) const;

private:
    using Square = std::pair<int, int>; ///< Its top and its left.

    static Square squareOf(Point p) { return {p.y & -blockSide, p.x & -blockSide}; }
    std::size_t firstFrom(Square square) const { return std::ranges::lower_bound(squares_, square) - squares_.begin(); }

    std::vector<SharedBlock> blocks_;
    std::vector<Square> squares_;
    Rect bounds_;
    mutable Rect packedArea_;
    mutable SharedBytes packed_;
};

} // namespace footlight::layers
