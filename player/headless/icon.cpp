#include "player/headless/icon.h"

#include "engine/image/pixels.h"
#include "player/headless/viewport.h"

#include <cstring>

namespace footlight {

std::optional<Image> iconOf(const Game& game, int side) {
    if (!game.icon)
        return std::nullopt;
    const Result<SharedSprite> sprite = game.load(game.icon);
    const Result<SharedImage> sheet = game.project.items(FileKind::Sprite)[game.icon.index()].content->image();
    if (!sprite || !sheet || (*sprite)->sheet().frameCount() == 0)
        return std::nullopt;
    const Rect frame = (*sprite)->sheet().frameRect(0);
    Image icon = blankImage({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point source = toPicture({x, y}, frame.size(), icon.size);
            if (frame.contains(source) && (*sprite)->covers(0, source)) {
                const Color color = (*sheet)->colorAt(source);
                std::memcpy(&icon.pixels[icon.offsetOf({x, y})], &color, sizeof color);
            }
        }
    }
    return icon;
}

} // namespace footlight
