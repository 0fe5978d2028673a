#pragma once

#include "editor/paint/pixels/surface.h"
#include "engine/image/pixels.h"
#include "tests/support/test.h"

/// Pictures as text: a digit is an index, a dot is index 0, and a space parts the rows.
namespace footlight::test {

inline Palette artPalette() {
    return {Color::fromRgb(0xFF00FF), Color::fromRgb(0xFFFFFF), Color::fromRgb(0xC00000),
            Color::fromRgb(0x00A000), Color::fromRgb(0x000080), Color::fromRgb(0x202020)};
}

inline Image imageOf(const QString& art) {
    const QStringList rows = art.split(' ');
    Image image{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, artPalette()};
    for (const QChar pixel : rows.join(""))
        image.pixels.push_back(pixel == '.' ? 0 : pixel.digitValue());
    return image;
}

inline QString artOf(const Image& image) {
    QString art;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        if (i > 0 && i % image.size.width == 0)
            art += ' ';
        art += image.pixels[i] ? QString::number(image.pixels[i]) : ".";
    }
    return art;
}

inline QString artOf(const paint::Runs& runs, Size size) {
    Image image = blankImage(size, artPalette());
    paint::Surface(image, Rect::at({}, size)).paint(runs, {paint::indexPixel(1)});
    return artOf(image);
}

} // namespace footlight::test
