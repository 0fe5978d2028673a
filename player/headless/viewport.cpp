#include "player/headless/viewport.h"

#include "engine/cues/game.h"

namespace footlight {

Scaling scalingOf(const Game& game) {
    const Item* settings = game.project.settings();
    return settings && settings->json()["fill_screen"].booleanOr(false) ? Scaling::Fill : Scaling::Whole;
}

Rect fitPicture(Size picture, Size window, Scaling scaling) {
    const double room = std::min(1.0 * window.width / picture.width, 1.0 * window.height / picture.height);
    const double scale = room < 1 || scaling == Scaling::Fill ? room : std::floor(room);
    const auto scaled = [scale](int length) { return std::max(1, toPixel(length * scale + 0.5)); };
    const Size size{scaled(picture.width), scaled(picture.height)};
    return Rect::at({(window.width - size.width) / 2, (window.height - size.height) / 2}, size);
}

Point toPicture(Point inWindow, Size picture, Size window, Scaling scaling) {
    const Rect shown = fitPicture(picture, window, scaling);
    const Point offset = inWindow - shown.corner();
    return toPixel(
        Vec2{(offset.x + 0.5) * picture.width / shown.width, (offset.y + 0.5) * picture.height / shown.height});
}

void magnify(const std::uint32_t* source, Size size, int scale, std::uint32_t* target, std::size_t stride) {
    for (int y = 0; y < size.height; ++y, target += scale * stride) {
        for (int x = 0; x < size.width; ++x)
            std::fill_n(target + x * scale, scale, *source++);
        for (int copy = 1; copy < scale; ++copy)
            std::copy_n(target, size.width * scale, target + copy * stride);
    }
}

} // namespace footlight
