#include "editor/layers/sheets.h"

#include "editor/layers/compose.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <cstring>
#include <map>

namespace footlight::layers {
namespace {

/// The flat picture's palette and alpha, without its pixels.
Image flatHead(const Stack& stack, const Sheet& sheet, ImageFormat format) {
    Image flat{sheet.imageSize};
    if (!composesToIndices(stack)) {
        // Without alpha, a PCX sprite would lose its black.
        flat.hasAlpha = !stack.showsBackground() || sheet.transparent != ColorKey();
        return flat;
    }
    flat.palette = stack.palette;
    if (format == ImageFormat::Pcx) {
        for (Color& color : flat.palette)
            color.a = 255;
    } else if (!stack.showsBackground() && keyedPalette(flat, sheet.transparent)[stack.clearIndex].a > 0) {
        flat.palette[stack.clearIndex].a = 0;
    }
    flat.hasAlpha = usesAlpha(flat);
    return flat;
}

void composeArea(const Stack& stack, const Sheet& sheet, Rect area, Image& flat) {
    forEachFrameIn(sheet, area, [&](int frame, Rect part) {
        if (frame < stack.frameCount())
            compose(stack, frame, part.moved(Point{} - sheet.frameRect(frame).corner()), flat, part.corner());
    });
}

/// The entry that layers above a background cannot paint with, so the one that would be missed least.
int spareIndex(const Image& image, Palette& palette) {
    std::array<std::size_t, Indices().size()> counts{};
    for (const std::uint8_t index : image.pixels)
        ++counts[index];
    if (counts[0] == 0)
        return 0;
    if (palette.size() < counts.size()) {
        palette.push_back(Color::fromRgb(0xFF00FF));
        return static_cast<int>(palette.size()) - 1;
    }
    return static_cast<int>(counts.rend() - std::ranges::min_element(counts.rbegin(), counts.rend())) - 1;
}

} // namespace

Result<> checkFilled(Size image, Size frame) {
    if (frame.empty() || image.width % frame.width != 0 || image.height % frame.height != 0)
        return fail(
            "frames of %1x%2 do not fill an image of %3x%4"_msg(frame.width, frame.height, image.width, image.height));
    return {};
}

void readLayer(const Stack& stack, int layer, const Sheet& sheet, Rect area, Image& target, Point corner) {
    for (int y = 0; y < area.height; ++y)
        std::memset(&target.pixels[target.offsetOf({corner.x, corner.y + y})], stack.indexed ? stack.clearIndex : 0,
                    static_cast<std::size_t>(area.width) * target.bytesPerPixel());
    forEachFrameIn(sheet, area, [&](int frame, Rect part) {
        if (const SharedCel cel = stack.layers[layer].cels.at(frame))
            cel->image->copyTo(part.moved(Point{} - sheet.frameRect(frame).corner() - cel->offset), target,
                               corner + part.corner() - area.corner());
    });
}

Image layerImage(const Stack& stack, int layer, const Sheet& sheet, Rect area) {
    Image image = stack.clearImage(area.size());
    readLayer(stack, layer, sheet, area, image, {});
    return image;
}

std::vector<Rect> paintLayer(Stack& stack, int layer, const Sheet& sheet, Rect area, const Image& source,
                             Point corner) {
    const Cels before = stack.layers[layer].cels;
    // For each cel that changes: its new version, and where it has changed within a frame.
    std::map<const Cel*, std::pair<SharedCel, Rect>> repainted;
    std::vector<Cels::Entry> entries;
    std::vector<Rect> changed;
    forEachFrameIn(sheet, area, [&](int frame, Rect part) {
        const SharedCel old = before.at(frame);
        const Rect inFrame = part.moved(Point{} - sheet.frameRect(frame).corner());
        Cel cel = old ? *old : Cel();
        cel.image = CelImage::painted(cel.image, source, part.moved(corner - area.corner()),
                                      inFrame.corner() - cel.offset, stack.clearIndex);
        if (old ? cel.image == old->image : cel.image->blocks().empty())
            return;
        if (old) {
            repainted[old.get()] = {std::make_shared<const Cel>(std::move(cel)), inFrame};
        } else {
            entries.push_back({frame, std::make_shared<const Cel>(std::move(cel))});
            changed.push_back(part);
        }
    });
    if (repainted.empty() && entries.empty())
        return {};
    for (Cels::Entry entry : before.entries()) {
        if (const auto found = repainted.find(entry.cel.get()); found != repainted.end()) {
            entry.cel = found->second.first;
            changed.push_back(found->second.second.moved(sheet.frameRect(entry.frame).corner()));
        }
        entries.push_back(std::move(entry));
    }
    std::ranges::sort(entries, {}, &Cels::Entry::frame);
    stack.layers[layer].cels = Cels(std::move(entries));
    return changed;
}

Image flattened(const Stack& stack, const Sheet& sheet, ImageFormat format) {
    Image flat = flatHead(stack, sheet, format);
    flat.pixels.assign(flat.size.area() * flat.bytesPerPixel(), flat.indexed() ? stack.clearIndex : 0);
    composeArea(stack, sheet, Rect::at({}, flat.size), flat);
    return flat;
}

Rect reflatten(const Stack& stack, const Sheet& sheet, ImageFormat format, std::span<const Rect> areas, Image& flat) {
    Image head = flatHead(stack, sheet, format);
    if (head.indexed() != flat.indexed() || head.size != flat.size) {
        flat = flattened(stack, sheet, format);
        return Rect::at({}, flat.size);
    }
    flat.palette = std::move(head.palette);
    flat.hasAlpha = head.hasAlpha;
    Rect drawn;
    for (const Rect area : areas) {
        composeArea(stack, sheet, area, flat);
        drawn = drawn.united(area);
    }
    return drawn;
}

Stack asOneLayer(const Image& flat, const Sheet& sheet, bool canBeClear) {
    Stack stack{.size = sheet.frameSize, .indexed = flat.indexed(), .palette = flat.palette};
    stack.frames.resize(sheet.frameCount());
    const ColorKey key = resolveKey(flat, sheet.transparent);
    if (stack.indexed) {
        const Palette shown = keyedPalette(flat, key);
        const int clear = std::holds_alternative<int>(key)
                              ? std::get<int>(key)
                              : static_cast<int>(std::ranges::find(shown, 0, &Color::a) - shown.begin());
        canBeClear = clear < std::ssize(shown);
        stack.clearIndex = canBeClear ? clear : spareIndex(flat, stack.palette);
    }
    const bool hasKeyColor = !stack.indexed && key != ColorKey();
    const bool isBackground = !canBeClear && !hasKeyColor;
    stack.layers.push_back(
        {.name = std::string(isBackground ? backgroundName : firstLayerName), .isBackground = isBackground});
    if (hasKeyColor)
        paintLayer(stack, 0, sheet, Rect::at({}, flat.size), keyed(flat, key), {});
    else
        paintLayer(stack, 0, sheet, Rect::at({}, flat.size), flat, {});
    return stack;
}

} // namespace footlight::layers
