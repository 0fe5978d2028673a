#include "editor/import/arriving_layers.h"

#include "editor/layers/arrangement.h"
#include "editor/layers/sheets.h"
#include "engine/image/pixels.h"

namespace footlight::importing {
namespace {

/// Cuts the one frame of each layer as the picture was cut.
void cut(layers::Stack& stack, const Grid& grid, const Sheet& sheet) {
    for (int layer = 0; layer < stack.layerCount(); ++layer)
        layers::makeOrdinary(stack, layer);
    const layers::Stack whole = stack;
    stack.size = sheet.frameSize;
    stack.frames.assign(sheet.frameCount(), {});
    Image image = stack.clearImage(sheet.imageSize);
    for (int layer = 0; layer < stack.layerCount(); ++layer) {
        const layers::SharedCel cel = std::exchange(stack.layers[layer].cels, {}).at(0);
        if (!cel)
            continue;
        for (int frame = 0; frame < sheet.frameCount(); ++frame)
            layers::readLayer(whole, layer, {whole.size, whole.size},
                              grid.cellAt(frame % sheet.columns(), frame / sheet.columns()), image,
                              sheet.frameRect(frame).corner());
        layers::paintLayer(stack, layer, sheet, Rect::at({}, sheet.imageSize), image, {});
        layers::changeCels(stack.layers[layer].cels, wholeClip(sheet.frameCount(), true).frames,
                           [&](layers::Cel& each) { each.opacity = cel->opacity; });
    }
}

} // namespace

layers::SharedStack layersOf(const Arrival& arrival, Assembly& picture) {
    if (arrival.files.size() > 1 || arrival.medium() != Medium::Picture)
        return nullptr;
    const layers::SharedStack& given = arrival.files[0]->artwork().layers;
    if (!given || given->isPlain())
        return nullptr;
    layers::Stack stack = *given;
    Sheet sheet{picture.image.size, picture.frameSize};
    sheet.imageSize = {sheet.columns() * sheet.frameSize.width,
                       sheet.imageSize.height / sheet.frameSize.height * sheet.frameSize.height};
    if (stack.size != sheet.frameSize) {
        cut(stack, arrival.recipe.grid, sheet);
        picture.image = cropped(picture.image, Rect::at({}, sheet.imageSize));
        picture.rearranged = true;
    }
    return std::make_shared<const layers::Stack>(std::move(stack));
}

} // namespace footlight::importing
