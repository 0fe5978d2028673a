#include "editor/layers/recoloring.h"

#include "engine/image/pixels.h"

#include <bit>
#include <cstring>
#include <map>
#include <unordered_map>

namespace footlight::layers {
namespace {

/// `convert(pixels, palette, isSolid)` gives the pixels in the depth of `after`, whose layers are still those of
/// `before`. The palette is that of the pixels' frame.
template <typename Convert>
void convertCels(const Stack& before, Stack& after, Convert convert) {
    for (Layer& layer : after.layers) {
        std::map<std::pair<const Cel*, const Palette*>, SharedCel> converted;
        std::vector<Cels::Entry> entries;
        const bool fillsFrames = layer.isBackground && before.indexed;
        for (int frame = 0; frame < before.frameCount(); ++frame) {
            const Cels::Entry* old = layer.cels.find(frame);
            if (!old && !fillsFrames)
                continue;
            const Palette* own = before.frames[frame].palette.get();
            SharedCel& known = converted[{old ? old->cel.get() : nullptr, own}];
            if (!known || !old) {
                Cel cel = old ? *old->cel : Cel{std::make_shared<const CelImage>()};
                const Rect area =
                    cel.image->bounds().united(fillsFrames ? Rect::at(Point{} - cel.offset, before.size) : Rect());
                Image pixels = before.clearImage(area.size());
                cel.image->copyTo(area, pixels, {});
                pixels.pixels = convert(pixels.pixels, own ? *own : before.palette, layer.isBackground);
                pixels.palette.resize(after.indexed ? 1 : 0);
                cel.image =
                    CelImage::painted(nullptr, pixels, Rect::at({}, area.size()), area.corner(), after.clearIndex);
                known = std::make_shared<const Cel>(std::move(cel));
            }
            entries.push_back({frame, known, old ? old->zIndex : 0});
        }
        layer.cels = Cels(std::move(entries));
    }
    for (Tileset& tileset : after.tilesets) {
        if (tileset.pixels)
            tileset.pixels = share(convert(*tileset.pixels, before.palette, false));
    }
    for (FrameFacts& frame : after.frames)
        frame.palette.reset();
}

Color colorIn(const Bytes& pixels, std::size_t at) {
    return {pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]};
}

} // namespace

Result<> renumberColors(Stack& stack, Palette palette, const std::array<std::uint8_t, 256>& placeOf) {
    if (std::ranges::any_of(stack.frames, [](const FrameFacts& frame) { return frame.palette != nullptr; }))
        return fail("some frames have a palette of their own; convert to full colour first"_msg);
    const Stack before = stack;
    stack.palette = std::move(palette);
    stack.clearIndex = placeOf[stack.clearIndex];
    convertCels(before, stack, [&](Bytes indices, const Palette&, bool) {
        for (std::uint8_t& index : indices)
            index = placeOf[index];
        return indices;
    });
    return {};
}

void makeFullColor(Stack& stack) {
    if (!stack.indexed)
        return;
    const Stack before = stack;
    stack.indexed = false;
    stack.clearIndex = 0;
    convertCels(before, stack, [&](Bytes indices, Palette palette, bool isSolid) {
        palette.resize(Indices().size(), {0, 0, 0, 0});
        if (!isSolid)
            palette[before.clearIndex] = {0, 0, 0, 0};
        return toFullColor({{}, std::move(palette), std::move(indices)}).pixels;
    });
}

void makeIndexed(Stack& stack, Palette palette, int clearIndex, const std::function<int(Color)>& indexFor) {
    makeFullColor(stack);
    const Stack before = stack;
    stack.indexed = true;
    stack.palette = std::move(palette);
    stack.clearIndex = clearIndex;
    std::unordered_map<std::uint32_t, std::uint8_t> known;
    convertCels(before, stack, [&](const Bytes& colors, const Palette&, bool) {
        Bytes indices(colors.size() / sizeof(Color));
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const Color color = colorIn(colors, i * sizeof(Color));
            const auto [entry, isNew] = known.try_emplace(std::bit_cast<std::uint32_t>(color));
            if (isNew)
                entry->second = color.a == 0 ? clearIndex : indexFor(color);
            indices[i] = entry->second;
        }
        return indices;
    });
}

bool indexExactly(Stack& stack, Image& image) {
    Palette palette = stack.palette;
    std::unordered_map<std::uint32_t, std::size_t> known;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        if (std::cmp_not_equal(index, stack.clearIndex))
            known.try_emplace(std::bit_cast<std::uint32_t>(palette[index]), index);
    }
    Bytes indices(image.size.area(), stack.clearIndex);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Color color = colorIn(image.pixels, i * sizeof(Color));
        if (color.a == 0)
            continue;
        const auto [entry, isNew] = known.try_emplace(std::bit_cast<std::uint32_t>(color), palette.size());
        if (isNew)
            palette.push_back(color);
        if (palette.size() > Indices().size())
            return false;
        indices[i] = entry->second;
    }
    stack.palette = palette;
    image = {image.size, std::move(palette), std::move(indices)};
    return true;
}

} // namespace footlight::layers
