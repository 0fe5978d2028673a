#pragma once

#include "engine/draw/compositor.h"

namespace footlight {

/// In the order of the property's choices.
enum class LightEdge : std::uint8_t { Smooth, Stepped, Dithered };

struct Light {
    Point middle{}; ///< On the screen. It lies between pixels, at this one's top left.
    int radius = 0;
    Color color{};
    LightEdge edge = LightEdge::Smooth;

    Rect bounds() const { return {middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}; }
};

/// How much light each pixel of the screen gets. Keep it from frame to frame, and it allocates nothing.
class LightMap {
public:
    /// `ambient` is what no light reaches. Dithering stays in step with `corner`, the scene's pixel at the top left.
    void begin(Size size, Color ambient, Point corner, const Kernels& kernels);
    /// Each blocker casts a shadow on all but the blockers. One that the light is in casts none.
    void add(const Light& light, std::span<const Rect> blockers);
    /// Multiplies the screen by it.
    void apply(Compositor& compositor) const;

private:
    /// Sets a bit in `shadows_` for each pixel of the area that the light does not reach.
    void castShadows(const Light& light, Rect area, std::span<const Rect> blockers);
    void mark(int row, int begin, int end, bool shadowed);
    /// The first column from `begin` that is in shadow, or that is not; at most `end`.
    int find(int row, int begin, int end, bool shadowed) const;

    const Kernels* kernels_ = nullptr;
    Frame map_;
    Color ambient_;
    Point corner_;
    std::vector<std::uint32_t> falloff_;
    std::vector<Beam> beams_;
    std::vector<Rect> near_;
    std::vector<std::uint64_t> shadows_;
    int wordsPerRow_ = 0;
};

} // namespace footlight
