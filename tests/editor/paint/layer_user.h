#pragma once

#include "editor/document/layer_versions.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/sheets.h"
#include "editor/paint/widgets/layer_grid.h"
#include "tests/editor/paint/painter.h"

/// What a painter does with layers, and finds in their file.
namespace footlight::test {

using Part = paint::LayerGrid::Part;

inline const Texts twoByOne{{"sprites/hero.json", R"({"frame_size": [2, 1], "transparent": 0})"}};

inline QPoint pointOf(const Painter& user, int layer, Part part, int frame = 0) {
    QApplication::processEvents();
    return user.find<paint::LayerGrid>().rectOf(layer, part, frame).center();
}

inline void clickGrid(const Painter& user, int layer, Part part, int frame = 0, Qt::KeyboardModifiers keys = {}) {
    QTest::mouseClick(user.find<paint::LayerGrid>().viewport(), Qt::LeftButton, keys,
                      pointOf(user, layer, part, frame));
    user.canvas().setFocus();
}

inline void dragInGrid(const Painter& user, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
    QWidget* viewport = user.find<paint::LayerGrid>().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, keys, from);
    QTest::mouseMove(viewport, to);
    QTest::mouseRelease(viewport, Qt::LeftButton, keys, to);
    user.canvas().setFocus();
}

/// From the bytes that would be saved.
inline layers::Stack savedLayers(const Document& document, std::string_view path = "sprites/hero.aseprite") {
    return valueOf(aseprite::read(asBytes(document.text(path)))).stack;
}

/// Each layer from the back, as its name and its frames in a row: "Layer 1: 12.. | Layer 2: ..3.".
inline QString artOf(const layers::Stack& stack) {
    const Sheet row{{stack.size.width * stack.frameCount(), stack.size.height}, stack.size};
    QStringList parts;
    for (int layer = 0; layer < stack.layerCount(); ++layer) {
        const layers::Layer& it = stack.layers[layer];
        parts << QString(it.depth, '>') + toQt(it.name) + (it.visible ? "" : " (hidden)") +
                     (it.isGroup() ? ""
                                   : ": " + artOf(layers::layerImage(stack, layer, row, Rect::at({}, row.imageSize))));
    }
    return parts.join(" | ");
}

inline QString layerArt(const Painter& user) {
    return artOf(savedLayers(user.document));
}

} // namespace footlight::test
