#include "editor/stage/looks/variant_edits.h"

#include "editor/ui/conversions.h"
#include "engine/base/maths.h"
#include "engine/project/views.h"

#include <unordered_map>

namespace footlight {

std::vector<Color> colorsShownBy(const Sprite& sprite) {
    constexpr std::size_t most = 256;
    const Sprite::Frames& frames = sprite.frames();
    std::unordered_map<std::uint32_t, long long> counts;
    for (std::size_t pixel = 0; pixel < sprite.pixelsPerFrame() * sprite.sheet().frameCount(); ++pixel) {
        if (const Color color = sprite.colorAt(frames, pixel); color.a != 0)
            ++counts[color.rgb()];
    }
    std::vector<std::pair<std::uint32_t, long long>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted, {}, [](const auto& count) { return std::pair(-count.second, count.first); });
    std::vector<Color> colors;
    for (const auto& [rgb, count] : std::span(sorted).first(std::min(most, sorted.size())))
        colors.push_back(Color::fromRgb(rgb));
    return colors;
}

Color swapOf(const Json& variant, Color from) {
    Color to = from;
    for (const Json& swap : variant.items) {
        if (swap && parseColor(swap.key) == from)
            to = *parseColor(swap.text);
    }
    return to;
}

void setSwaps(Edit& edit, const std::string& file, const std::string& variant, std::span<const ColorSwap> swaps) {
    const JsonPath path = SpriteView::variantPath(variant);
    Json json = valueAt(edit.json(file), path);
    for (const ColorSwap& swap : swaps) {
        // The file may spell it in capitals.
        std::erase_if(json.items.values(), [&](const Json& old) { return parseColor(old.key) == swap.from; });
        if (swap.to != swap.from)
            json.set(toHex(swap.from), Json::ofText(toHex(swap.to)));
    }
    edit.set(file, path, json);
}

Color withHueShifted(Color color, double degrees) {
    const QColor hsv = toQt(color).toHsv();
    if (hsv.hsvHueF() < 0 || floorMod(degrees, 360) == 0)
        return color;
    return fromQt(QColor::fromHsvF(static_cast<float>(floorMod(hsv.hsvHueF() + degrees / 360, 1)), hsv.hsvSaturationF(),
                                   hsv.valueF()));
}

} // namespace footlight
