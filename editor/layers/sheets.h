#pragma once

#include "editor/layers/stack.h"
#include "engine/image/image_file.h"
#include "engine/image/sheet.h"

/// Layers with their frames laid out as a sheet's are. Areas count from the corner of the sheet.
namespace footlight::layers {

/// Calls `visit(frame, part)` for the part of `area` in each frame.
template <typename Visit>
void forEachFrameIn(const Sheet& sheet, Rect area, Visit visit) {
    const auto [width, height] = sheet.frameSize;
    area = area.intersected({0, 0, sheet.columns() * width, sheet.imageSize.height / height * height});
    for (int row = area.y / height; !area.empty() && row * height < area.bottom(); ++row) {
        for (int column = area.x / width; column * width < area.right(); ++column) {
            const int frame = row * sheet.columns() + column;
            visit(frame, area.intersected(sheet.frameRect(frame)));
        }
    }
}

/// Refuses a sheet that has pixels outside its frames.
Result<> checkFilled(Size image, Size frame);

/// Copies an area of one layer to `corner` of `target`, clear pixels and all.
void readLayer(const Stack& stack, int layer, const Sheet& sheet, Rect area, Image& target, Point corner);
Image layerImage(const Stack& stack, int layer, const Sheet& sheet, Rect area);
/// Puts the pixels at `corner` of `source` into an area of one layer. Gives the areas that have changed, which
/// include those of linked cels.
std::vector<Rect> paintLayer(Stack& stack, int layer, const Sheet& sheet, Rect area, const Image& source, Point corner);

/// The flat picture that the game reads.
Image flattened(const Stack& stack, const Sheet& sheet, ImageFormat format);
/// Brings a flat picture of that sheet up to date, where the layers have changed only in `areas`. Gives the pixels
/// that it has drawn.
Rect reflatten(const Stack& stack, const Sheet& sheet, ImageFormat format, std::span<const Rect> areas, Image& flat);

/// A picture as one layer, which is a background unless something in it can be clear. Its frames fill it.
Stack asOneLayer(const Image& flat, const Sheet& sheet, bool canBeClear);

} // namespace footlight::layers
