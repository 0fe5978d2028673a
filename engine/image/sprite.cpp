#include "engine/image/sprite.h"

#include <cstring>
#include <unordered_map>

namespace footlight {
namespace {

constexpr int paletteSize = 256;

void clearKeyColor(std::span<Color> colors, const ColorKey& key) {
    if (const Color* clear = std::get_if<Color>(&key))
        for (Color& color : colors)
            if (color.rgb() == clear->rgb())
                color.a = 0;
}

template <typename Pixel>
std::vector<Pixel> cutIntoFrames(const Image& image, const Sheet& sheet) {
    const Size size = sheet.frameSize;
    std::vector<Pixel> pixels(static_cast<std::size_t>(sheet.frameCount() * size.area()) + vectorPadding);
    Pixel* row = pixels.data();
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        const Point corner = sheet.frameRect(frame).corner();
        for (int y = 0; y < size.height; ++y, row += size.width)
            std::memcpy(static_cast<void*>(row), &image.pixels[image.offsetOf(corner + Point{0, y})],
                        size.width * sizeof(Pixel));
    }
    return pixels;
}

template <typename Pixel>
std::vector<Pixel> flipped(const std::vector<Pixel>& pixels, Size size, bool flipX, bool flipY) {
    std::vector<Pixel> result(pixels.size());
    const auto area = static_cast<std::size_t>(size.area());
    for (std::size_t start = 0; area > 0 && start + area + vectorPadding <= pixels.size(); start += area) {
        for (int y = 0; y < size.height; ++y) {
            const Pixel* from = &pixels[start + (flipY ? size.height - 1 - y : y) * size.width];
            Pixel* to = &result[start + y * size.width];
            if (flipX)
                std::reverse_copy(from, from + size.width, to);
            else
                std::copy_n(from, size.width, to);
        }
    }
    return result;
}

template <typename Pixel>
void transpose(std::vector<Pixel>& pixels, int side) {
    const auto area = static_cast<std::size_t>(side) * side;
    for (std::size_t start = 0; area > 0 && start + area + vectorPadding <= pixels.size(); start += area) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < y; ++x)
                std::swap(pixels[start + y * side + x], pixels[start + x * side + y]);
        }
    }
}

void swapColors(std::span<Color> colors, std::span<const ColorSwap> swaps) {
    std::unordered_map<std::uint32_t, Color> byColor;
    for (const ColorSwap& swap : swaps)
        byColor[swap.from.rgb()] = swap.to;
    for (Color& color : colors)
        if (const auto swap = byColor.find(color.rgb()); swap != byColor.end())
            color = {swap->second.r, swap->second.g, swap->second.b, color.a};
}

} // namespace

Sprite::Sprite(const Image& image, Sheet sheet)
    : sheet_(std::move(sheet)), cycles_(image.indexed() && !sheet_.cycles.empty()),
      pixelsPerFrame_(sheet_.frameSize.area()),
      masksPerFrame_((sheet_.frameSize.width + stripWidth - 1) / stripWidth * sheet_.frameSize.height) {
    sheet_.imageSize = image.size;
    const ColorKey key = resolveKey(image, sheet_.transparent);
    Frames& upright = frames_[0];
    if (image.indexed()) {
        palette_ = keyedPalette(image, key);
        palette_.resize(paletteSize);
        upright.indices = cutIntoFrames<std::uint8_t>(image, sheet_);
        if (!cycles_) {
            upright.colors.resize(upright.indices.size());
            std::ranges::transform(upright.indices, upright.colors.begin(),
                                   [colors = palette_.data()](std::uint8_t index) { return colors[index]; });
        }
    } else {
        upright.colors = cutIntoFrames<Color>(image, sheet_);
        clearKeyColor(upright.colors, key);
    }
    coverage_.resize(sheet_.frameCount());
    for (std::size_t frame = 0; frame < coverage_.size(); ++frame)
        coverage_[frame] = coverageOf(static_cast<int>(frame));
    addMasks(upright);
    ready_[0] = &upright;
}

Sprite::Sprite(const Sprite& original, std::span<const ColorSwap> swaps)
    : sheet_(original.sheet_), cycles_(original.cycles_), pixelsPerFrame_(original.pixelsPerFrame_),
      masksPerFrame_(original.masksPerFrame_), palette_(original.palette_), coverage_(original.coverage_),
      frames_{original.frames_[0]} {
    swapColors(palette_, swaps);
    swapColors(frames_[0].colors, swaps);
    ready_[0] = frames_.data();
}

const Sprite& Sprite::transposed() const {
    if (sheet_.frameSize.width != sheet_.frameSize.height)
        return *this;
    const std::scoped_lock lock(copying_);
    if (!transposed_) {
        std::unique_ptr<Sprite> copy(new Sprite(*this, {}));
        Frames& frames = copy->frames_[0];
        transpose(frames.colors, sheet_.frameSize.width);
        transpose(frames.indices, sheet_.frameSize.width);
        frames.masks.clear();
        copy->addMasks(frames);
        transposed_ = std::move(copy);
    }
    return *transposed_;
}

const Sprite& Sprite::variant(std::size_t index) const {
    const std::scoped_lock lock(copying_);
    variants_.resize(sheet_.variants.size());
    if (!variants_[index])
        variants_[index].reset(new Sprite(*this, sheet_.variants[index]));
    return *variants_[index];
}

bool Sprite::covers(int frame, Point pixel) const {
    return coverage(frame) != Coverage::Empty && Rect::at({}, sheet_.frameSize).contains(pixel) &&
           colorAt(frames_[0], frame * pixelsPerFrame_ + pixel.y * sheet_.frameSize.width + pixel.x).a != 0;
}

Color Sprite::colorAt(const Frames& frames, std::size_t pixel) const {
    return cycles_ ? palette_[frames.indices[pixel]] : frames.colors[pixel];
}

Coverage Sprite::coverageOf(int frame) const {
    const Frames& upright = frames_[0];
    const bool isIndexed = !upright.indices.empty();
    std::array<bool, paletteSize> isUsed{}; // By index, or else by alpha.
    const auto note = [&](const auto& pixels, auto keyOf) {
#pragma GCC unroll 8
        for (const auto pixel : std::span(pixels).subspan(frame * pixelsPerFrame_, pixelsPerFrame_))
            isUsed[keyOf(pixel)] = true;
    };
    if (isIndexed)
        note(upright.indices, std::identity());
    else
        note(upright.colors, [](Color color) { return color.a; });
    bool hasClear = false;
    bool hasOpaque = false;
    const auto usedFrom = [&](std::size_t key) {
        return static_cast<std::size_t>(std::find(isUsed.begin() + key, isUsed.end(), true) - isUsed.begin());
    };
    for (std::size_t key = usedFrom(0); key < isUsed.size(); key = usedFrom(key + 1)) {
        const std::size_t alpha = isIndexed ? palette_[key].a : key;
        if (alpha != 0 && alpha != 255)
            return Coverage::Translucent;
        (alpha == 0 ? hasClear : hasOpaque) = true;
    }
    return !hasClear ? Coverage::Solid : !hasOpaque ? Coverage::Empty : Coverage::Cutout;
}

void Sprite::addMasks(Frames& frames) const {
    const Size size = sheet_.frameSize;
    frames.masks.resize(coverage_.size() * masksPerFrame_ + vectorPadding, ~0U);
    for (std::size_t frame = 0; frame < coverage_.size(); ++frame) {
        if (coverage_[frame] == Coverage::Solid)
            continue;
        for (int y = 0; y < size.height; ++y) {
            const std::size_t row = frame * pixelsPerFrame_ + y * size.width;
            for (int left = 0; left < size.width; left += stripWidth) {
                std::uint32_t bits = 0;
#pragma GCC unroll 4
                for (int x = std::min(left + stripWidth, size.width) - 1; x >= left; --x)
                    bits = 2 * bits + (colorAt(frames, row + x).a != 0 ? 1U : 0U);
                frames.masks[frame * masksPerFrame_ + left / stripWidth * size.height + y] = bits;
            }
        }
    }
}

const Sprite::Frames& Sprite::makeFlipped(bool flipX, bool flipY) const {
    const std::size_t which = (flipX ? 1 : 0) + (flipY ? 2 : 0);
    const std::scoped_lock lock(copying_);
    Frames& frames = frames_[which];
    if (!ready_[which].load()) {
        frames.colors = flipped(frames_[0].colors, sheet_.frameSize, flipX, flipY);
        frames.indices = flipped(frames_[0].indices, sheet_.frameSize, flipX, flipY);
        addMasks(frames);
        ready_[which] = &frames;
    }
    return frames;
}

} // namespace footlight
