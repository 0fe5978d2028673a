#include "editor/formats/layered_frame.h"

#include "engine/image/pixels.h"

#include <cstring>

namespace footlight::importing {

bool LayeredFrame::hasClearPixels() const {
    return std::ranges::any_of(colors, [](Color color) { return color.a == 0; });
}

Image LayeredFrame::finish(Palette palette, std::optional<int> clearIndex) const {
    if (clearIndex >= std::ssize(palette))
        clearIndex.reset();
    if (clearIndex)
        palette[*clearIndex].a = 0;
    Image image{size, std::move(palette), indices};
    bool exact = image.indexed();
    for (std::size_t i = 0; exact && i < colors.size(); ++i) {
        std::uint8_t& index = image.pixels[i];
        const auto shows = [&](Color color) { return color == colors[i] || (color.a == 0 && colors[i].a == 0); };
        exact = index < image.palette.size() && shows(image.palette[index]);
        if (!exact && clearIndex && colors[i].a == 0) {
            index = *clearIndex;
            exact = true;
        }
    }
    if (!exact) {
        image = blankImage(size);
        std::memcpy(image.pixels.data(), colors.data(), image.pixels.size());
    }
    image.hasAlpha = usesAlpha(image);
    return image;
}

} // namespace footlight::importing
