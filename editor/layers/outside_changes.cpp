#include "editor/layers/outside_changes.h"

#include "editor/layers/arrangement.h"
#include "editor/layers/compose.h"
#include "editor/layers/recoloring.h"
#include "editor/layers/reshaping.h"
#include "editor/layers/sheets.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <cstring>
#include <numeric>
#include <zlib.h>

namespace footlight::layers {
namespace {

/// In full colour, with all clear pixels alike.
Image asShown(const Image& image, ColorKey key) {
    Image shown = toFullColor(keyed(image, resolveKey(image, key)));
    for (std::size_t at = 0; at < shown.pixels.size(); at += sizeof(Color)) {
        if (shown.pixels[at + 3] == 0)
            std::memset(&shown.pixels[at], 0, sizeof(Color));
    }
    return shown;
}

/// Empty frames are passed over, since a sheet may be filled up with them.
std::uint32_t withFrame(std::uint32_t fingerprint, int frame, const Image& shown) {
    if (std::ranges::all_of(shown.pixels, [](std::uint8_t byte) { return byte == 0; }))
        return fingerprint;
    return crc32_z(fingerprint + frame + shown.size.width, shown.pixels.data(), shown.pixels.size());
}

/// Gives the layers the sheet's frames. Those that are left over are lost, so this gives them back as layers.
std::vector<Layer> fitFrames(Stack& stack, const Sheet& sheet) {
    Sheet own = sheet;
    own.frameSize = stack.size;
    if (stack.size != sheet.frameSize && checkFilled(own.imageSize, own.frameSize) &&
        own.frameCount() == stack.frameCount())
        slice(stack, own, sheet);
    stack.size = sheet.frameSize;
    std::vector<Layer> leftOver;
    const int count = sheet.frameCount();
    for (int first = count; first < stack.frameCount(); first += count) {
        for (const Layer& layer : stack.layers) {
            std::vector<Cels::Entry> entries;
            for (int frame = 0; frame < count; ++frame) {
                if (const SharedCel cel = layer.cels.at(first + frame))
                    entries.push_back({frame, cel});
            }
            if (!entries.empty())
                leftOver.push_back({.name = layer.name + " +" + std::to_string(first),
                                    .kind = layer.kind,
                                    .visible = false,
                                    .cels = Cels(std::move(entries)),
                                    .tileset = layer.tileset});
        }
    }
    if (stack.frameCount() != count) {
        std::vector<int> order(count, -1);
        std::iota(order.begin(), order.begin() + std::min(count, stack.frameCount()), 0);
        rearrangeFrames(stack, order);
    }
    return leftOver;
}

void takePalette(Stack& stack, const Palette& palette) {
    const std::uint8_t alpha = stack.palette[stack.clearIndex].a;
    stack.palette.resize(std::max(stack.palette.size(), palette.size()));
    std::ranges::copy(palette, stack.palette.begin());
    stack.palette[stack.clearIndex].a = alpha;
}

/// Whether each entry that the layers use means the same in the flat picture.
bool sharesIndices(const Stack& stack, const Image& ours, const Image& flat, ColorKey key) {
    const Palette mine = keyedPalette(ours, key);
    const Palette theirs = keyedPalette(flat, key);
    const Indices used = stack.usedIndices().set(stack.clearIndex);
    for (std::size_t i = 0; i < std::min(mine.size(), theirs.size()); ++i) {
        if (used[i] && mine[i] != theirs[i] && (mine[i].a > 0 || theirs[i].a > 0))
            return false;
    }
    return true;
}

/// Clears the pixels of `theirs` that are as in `ours`. False, and nothing is cleared, if one that differs is less
/// than solid, since it could not hide what is behind it.
bool keepDifference(Image& theirs, const Image& ours) {
    const auto differs = [&](std::size_t at) {
        return std::memcmp(&theirs.pixels[at], &ours.pixels[at], sizeof(Color)) != 0;
    };
    for (std::size_t at = 0; at < theirs.pixels.size(); at += sizeof(Color)) {
        if (theirs.pixels[at + 3] < 255 && differs(at))
            return false;
    }
    for (std::size_t at = 0; at < theirs.pixels.size(); at += sizeof(Color)) {
        if (!differs(at))
            std::memset(&theirs.pixels[at], 0, sizeof(Color));
    }
    return true;
}

/// Gives `added` the flat picture's own indices, unless it needs the one that layers cannot show.
bool indexAsFlat(const Stack& stack, const Image& flat, Image& added) {
    Image indexed = flat;
    for (std::size_t i = 0; i < indexed.pixels.size(); ++i) {
        if (added.pixels[i * sizeof(Color) + 3] == 0)
            indexed.pixels[i] = stack.clearIndex;
        else if (indexed.pixels[i] == stack.clearIndex)
            return false;
    }
    added = std::move(indexed);
    return true;
}

} // namespace

std::uint32_t fingerprintOf(const Image& flat, const Sheet& sheet) {
    std::uint32_t fingerprint = 0;
    for (int frame = 0; frame < sheet.frameCount(); ++frame)
        fingerprint = withFrame(fingerprint, frame, asShown(cropped(flat, sheet.frameRect(frame)), sheet.transparent));
    return fingerprint;
}

std::uint32_t fingerprintOf(const Stack& stack) {
    std::uint32_t fingerprint = 0;
    Image image = blankImage(stack.size);
    for (int frame = 0; frame < stack.frameCount(); ++frame) {
        compose(stack, frame, Rect::at({}, stack.size), image, {});
        fingerprint = withFrame(fingerprint, frame, asShown(image, {}));
    }
    return fingerprint;
}

bool takeInFlat(Stack& stack, const Image& flat, const Sheet& sheet, ImageFormat format, const OutsideNames& names) {
    const std::vector<Layer> leftOver = fitFrames(stack, sheet);
    for (const Layer& layer : leftOver)
        addLayer(stack, layer, -1);
    const Image ours = flattened(stack, sheet, format);
    const bool bothIndexed = ours.indexed() && flat.indexed();
    if (ours.indexed() == flat.indexed() && ours.pixels == flat.pixels) {
        if (bothIndexed)
            takePalette(stack, flat.palette);
        return !leftOver.empty();
    }
    Image added = asShown(flat, sheet.transparent);
    const Image shown = asShown(ours, sheet.transparent);
    const bool isSame = added.pixels == shown.pixels;
    const bool indicesAgree = bothIndexed && sharesIndices(stack, ours, flat, sheet.transparent);
    if (indicesAgree)
        takePalette(stack, flat.palette);
    // The settings name entries of the flat picture's palette, so the layers cannot go on with another.
    if (bothIndexed && !indicesAgree)
        makeFullColor(stack);
    if (isSame)
        return !leftOver.empty();

    if (!keepDifference(added, shown)) {
        std::vector<int> all(stack.layerCount());
        std::iota(all.begin(), all.end(), 0);
        if (stack.layers[0].isBackground && stack.indexed && !indicesAgree)
            makeFullColor(stack);
        stack.layers[groupLayers(stack, all, names.earlier)].visible = false;
    }
    if (stack.indexed && !(indicesAgree ? indexAsFlat(stack, flat, added) : indexExactly(stack, added)))
        makeFullColor(stack);
    paintLayer(stack, addLayer(stack, {.name = names.changes}, -1), sheet, Rect::at({}, flat.size), added, {});
    return true;
}

} // namespace footlight::layers
