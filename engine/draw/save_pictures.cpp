#include "engine/draw/save_pictures.h"

#include "engine/base/thread_storage.h"
#include "engine/sim/cast/looks.h"
#include "engine/sim/slots/slots.h"

#include <algorithm>

namespace footlight {
namespace {

constexpr long long mostPixels = 2048LL * 2048;

struct Picture {
    std::string seal;
    std::weak_ptr<const Game> game;
    std::shared_ptr<const Frame> whole; ///< Null if the slot cannot be loaded.
    Size size;
    SharedSprite shrunk{};
};

/// Those of the last frame.
std::vector<Picture>& pictures() {
    thread_local auto& shown = keptForThread<std::vector<Picture>>();
    return shown;
}

const SaveSlot* slotShownBy(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    return look && look->is(Property::Shape) ? world.shelf.find(toPixel((*look)[Property::SavePicture])) : nullptr;
}

Size sizeOf(const WorldState& world, Slot slot) {
    const std::optional<Figure> figure = figureOf(world, slot);
    return figure && figure->size.area() <= mostPixels ? figure->size : Size();
}

/// Each pixel is the mean of those that it stands for.
SharedSprite resized(const Frame& frame, Size size) {
    const Size from = frame.size();
    const auto sourceOf = [](int at, int length, int sourceLength) {
        const auto first = static_cast<int>(1LL * at * sourceLength / length);
        return std::pair(first, std::max(first + 1, static_cast<int>((at + 1LL) * sourceLength / length)));
    };
    Image image{size};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto [left, right] = sourceOf(x, size.width, from.width);
            const auto [top, bottom] = sourceOf(y, size.height, from.height);
            const int count = (right - left) * (bottom - top);
            std::array<long long, 4> sums{};
            for (int i = 0; i < count; ++i) {
                const Color color = frame.at({left + i % (right - left), top + i / (right - left)});
                sums = {sums[0] + color.r, sums[1] + color.g, sums[2] + color.b, sums[3] + 255};
            }
            for (const long long sum : sums)
                image.pixels.push_back(static_cast<std::uint8_t>(sum / count));
        }
    }
    return std::make_shared<const Sprite>(image, Sheet{.imageSize = size, .frameSize = size});
}

const Picture* find(const std::vector<Picture>& among, const WorldState& world, const SaveSlot& saved,
                    std::optional<Size> size) {
    const auto found = std::ranges::find_if(among, [&](const Picture& picture) {
        return picture.seal == saved.seal && picture.game.lock() == world.game &&
               size.value_or(picture.size) == picture.size;
    });
    return found == among.end() ? nullptr : &*found;
}

} // namespace

void prepareSavePictures(const WorldState& world, void (*drawRoom)(const WorldState&, Frame&)) {
    if (world.shelf.filled.empty())
        return;
    std::vector<Picture> shown;
    for (Slot slot = 0; slot < world.cast.identities.size(); ++slot) {
        const SaveSlot* saved = slotShownBy(world, slot);
        const Size size = saved ? sizeOf(world, slot) : Size();
        if (size.empty() || find(shown, world, *saved, size))
            continue;
        if (const Picture* same = find(pictures(), world, *saved, size)) {
            shown.push_back(*same);
            continue;
        }
        Picture picture{saved->seal, world.game, nullptr, size};
        if (const Picture* other = find(pictures(), world, *saved, {})) {
            picture.whole = other->whole;
        } else if (const std::optional<World> room = worldInSlot(world, *saved)) {
            Frame frame(world.game->size);
            drawRoom(room->state(), frame);
            picture.whole = std::make_shared<const Frame>(std::move(frame));
        }
        picture.shrunk = picture.whole ? resized(*picture.whole, size) : nullptr;
        shown.push_back(std::move(picture));
    }
    pictures() = std::move(shown);
}

const Sprite* savePictureOf(const WorldState& world, Slot slot) {
    const SaveSlot* saved = slotShownBy(world, slot);
    const Picture* picture = saved ? find(pictures(), world, *saved, sizeOf(world, slot)) : nullptr;
    return picture ? picture->shrunk.get() : nullptr;
}

} // namespace footlight
