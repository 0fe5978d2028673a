#include "editor/stage/looks/sprite_picture.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QPainter>

namespace footlight {

Result<SharedSprite> loadSprite(const Document& document, const Item& sprite) {
    return document.stagedGame()
        ->cache->sprite(sprite.content, readSpriteInfo(sprite).sheet)
        .map_error([&](const Diagnostic& error) { return error.in(sprite.path); });
}

void paintWithEngine(QPainter& painter, Rect pixels, const std::function<void(Compositor&, Point)>& draw) {
    constexpr int square = 4;
    if (pixels.empty())
        return;
    Frame frame(pixels.size());
    Compositor compositor;
    compositor.begin(frame, 0);
    compositor.fill(compositor.screen(), fromQt(theme().checkerDark));
    for (int y = pixels.y / square; y * square < pixels.bottom(); ++y)
        for (int x = pixels.x / square / 2 * 2 + y % 2; x * square < pixels.right(); x += 2)
            compositor.fill({x * square - pixels.x, y * square - pixels.y, square, square},
                            fromQt(theme().checkerLight));
    draw(compositor, pixels.corner());
    compositor.finish();
    painter.drawImage(toQt(pixels.corner()), viewOf(frame));
}

} // namespace footlight
