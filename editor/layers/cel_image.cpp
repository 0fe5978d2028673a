#include "editor/layers/cel_image.h"

#include <cstring>
#include <mutex>

namespace footlight::layers {
namespace {

std::mutex& packedMutex() {
    static std::mutex mutex;
    return mutex;
}

/// Around the pixels of `area` whose last byte is not `clear`: that is the index, or the alpha.
template <int Step>
Rect drawnIn(const Image& image, Rect area, std::uint8_t clear) {
    int left = area.width;
    int right = 0;
    int top = area.bottom();
    int bottom = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::uint8_t* row = &image.pixels[image.offsetOf({area.x, y})] + Step - 1;
        int first = 0;
        while (first < area.width && row[first * Step] == clear)
            ++first;
        if (first == area.width)
            continue;
        int end = area.width;
        while (end > right && row[(end - 1) * Step] == clear)
            --end;
        left = std::min(left, first);
        right = end;
        top = std::min(top, y);
        bottom = y + 1;
    }
    return Rect::between(area.x + left, top, area.x + right, bottom);
}

void describeIndices(Block& block, int clearIndex) {
    std::array<bool, 256> used{};
    for (const std::uint8_t index : block.pixels)
        used[index] = true;
    block.cover = std::exchange(used[clearIndex], false) ? Block::Cover::Holes : Block::Cover::Solid;
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (used[index])
            block.indices.set(index);
    }
}

void describeColors(Block& block) {
    std::uint8_t common = 255;
    std::uint8_t partial = 0;
    for (std::size_t at = 3; at < block.pixels.size(); at += sizeof(Color)) {
        common &= block.pixels[at];
        partial |= static_cast<std::uint8_t>(block.pixels[at] + 1) & 0xFE;
    }
    block.cover = partial ? Block::Cover::Translucent : common ? Block::Cover::Solid : Block::Cover::Holes;
}

/// What is drawn in `area`, moved by `shift`; null if nothing is.
SharedBlock cutBlock(const Image& image, Rect area, Point shift, int clearIndex) {
    const Rect drawn = image.indexed() ? drawnIn<1>(image, area, clearIndex) : drawnIn<4>(image, area, 0);
    if (drawn.empty())
        return nullptr;
    const std::size_t rowBytes = static_cast<std::size_t>(drawn.width) * image.bytesPerPixel();
    Block block{drawn.moved(shift), Bytes(rowBytes * drawn.height)};
    for (int y = 0; y < drawn.height; ++y)
        std::memcpy(&block.pixels[y * rowBytes], &image.pixels[image.offsetOf({drawn.x, drawn.y + y})], rowBytes);
    if (image.indexed())
        describeIndices(block, clearIndex);
    else
        describeColors(block);
    return std::make_shared<const Block>(std::move(block));
}

void copyBlock(const Block& block, Rect part, Image& target, Point corner) {
    const int step = target.bytesPerPixel();
    for (int y = 0; y < part.height; ++y)
        std::memcpy(&target.pixels[target.offsetOf({corner.x, corner.y + y})], block.at({part.x, part.y + y}, step),
                    static_cast<std::size_t>(part.width) * step);
}

/// `old` with `part` taken from `source`, which lies at `shift`.
SharedBlock repainted(const Block* old, Rect part, const Image& source, Point shift, int clearIndex) {
    const Point back = Point{} - shift;
    if (!old || part.intersected(old->rect) == old->rect)
        return cutBlock(source, part.moved(back), shift, clearIndex);
    const Rect both = part.united(old->rect);
    const int step = source.bytesPerPixel();
    Image joined{both.size(), Palette(source.indexed() ? 1 : 0),
                 Bytes(both.size().area() * step, source.indexed() ? clearIndex : 0)};
    copyBlock(*old, old->rect, joined, old->rect.corner() - both.corner());
    for (int y = part.y; y < part.bottom(); ++y)
        std::memcpy(&joined.pixels[joined.offsetOf(Point{part.x, y} - both.corner())],
                    &source.pixels[source.offsetOf(Point{part.x, y} + back)],
                    static_cast<std::size_t>(part.width) * step);
    return cutBlock(joined, Rect::at({}, both.size()), both.corner(), clearIndex);
}

bool isSame(const Block* a, const Block* b) {
    return a && b ? a->rect == b->rect && a->pixels == b->pixels : a == b;
}

} // namespace

CelImage::CelImage(std::vector<SharedBlock> blocks) : blocks_(std::move(blocks)) {
    squares_.reserve(blocks_.size());
    for (const SharedBlock& block : blocks_) {
        squares_.push_back(squareOf(block->rect.corner()));
        bounds_ = bounds_.united(block->rect);
    }
}

SharedCelImage CelImage::painted(const SharedCelImage& base, const Image& source, Rect area, Point corner,
                                 int clearIndex) {
    static const SharedCelImage empty = std::make_shared<const CelImage>();
    const SharedCelImage& before = base ? base : empty;
    const std::vector<SharedBlock>& old = before->blocks_;
    const Rect target = Rect::at(corner, area.size());
    std::vector<SharedBlock> blocks;
    std::size_t kept = 0;
    bool changed = false;
    for (int y = target.y & -blockSide; !target.empty() && y < target.bottom(); y += blockSide) {
        for (int x = target.x & -blockSide; x < target.right(); x += blockSide) {
            const std::size_t place = before->firstFrom({y, x});
            const bool exists = place < old.size() && before->squares_[place] == Square{y, x};
            const Block* was = exists ? old[place].get() : nullptr;
            SharedBlock now = repainted(was, target.intersected({x, y, blockSide, blockSide}), source,
                                        corner - area.corner(), clearIndex);
            if (isSame(was, now.get()))
                continue;
            changed = true;
            blocks.insert(blocks.end(), old.begin() + kept, old.begin() + place);
            kept = place + (exists ? 1 : 0);
            if (now)
                blocks.push_back(std::move(now));
        }
    }
    if (!changed)
        return before;
    blocks.insert(blocks.end(), old.begin() + kept, old.end());
    before->keepPacked({}, nullptr);
    return std::make_shared<const CelImage>(std::move(blocks));
}

void CelImage::copyTo(Rect area, Image& target, Point corner) const {
    forEachPart(area, [&](const Block& block, Rect part) {
        copyBlock(block, part, target, corner + part.corner() - area.corner());
    });
}

SharedBytes CelImage::packed(Rect area) const {
    const std::scoped_lock lock(packedMutex());
    return area == packedArea_ ? packed_ : nullptr;
}

void CelImage::keepPacked(Rect area, SharedBytes bytes) const {
    const std::scoped_lock lock(packedMutex());
    packedArea_ = area;
    packed_ = std::move(bytes);
}

} // namespace footlight::layers
