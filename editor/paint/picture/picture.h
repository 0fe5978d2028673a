#pragma once

#include "editor/layers/stack.h"
#include "editor/paint/pixels/pixel.h"
#include "engine/cues/game.h"

namespace footlight {
class Edit;
}

namespace footlight::paint {

/// A sprite or a background as one value: its image and what its settings say.
struct Picture {
    Image image{}; ///< Where there are layers it is one of them, and only its palette and its size count.
    SpriteInfo info{};
    std::optional<layers::Stack> layers{};

    // What a change has done to the palette, for the pictures that share it.
    std::vector<int> colorOrder{}; ///< As for `reorderPalette`, or empty.
    bool leavesItsPalette = false;
};

/// How long a step of an animation or a cycle lasts until the user says otherwise.
inline constexpr int usualTicks = 6;

/// What erasing leaves; nothing if all of the image is solid. A full-colour image without a key uses its alpha.
std::optional<Pixel> clearPixel(const Image& image, ColorKey key, bool allowsAlpha);

/// Makes the image the first layer, unless there are layers already.
Result<> ensureLayers(Picture& picture, bool canBeClear);

/// Null if there is none of this name.
const Animation* findAnimation(const SpriteInfo& info, std::string_view name);
/// The new step lasts as long as its neighbour, and has its box.
void insertStep(Animation& animation, std::size_t step, int frame);
void removeStep(Animation& animation, std::size_t step);
void moveStep(Animation& animation, std::size_t from, std::size_t to);
/// The step of an animation that shows after so many ticks, going round and round.
std::size_t stepAt(const Animation& animation, long long tick);

/// The frame that is `offset` places on: in the animation if that shows `frame`, else in the sheet.
std::optional<int> neighbourOf(int frame, int offset, const Sheet& sheet, const Animation* animation);
/// The frame that holds a pixel of the image.
int frameAt(const Sheet& sheet, Point pixel);

/// Changes only those values of a settings file that differ.
void writeSettings(Edit& edit, std::string_view file, const SpriteInfo& before, const SpriteInfo& after);

} // namespace footlight::paint
