#pragma once

#include "editor/paint/pixels/mask.h"
#include "editor/paint/pixels/pixel.h"
#include "engine/base/message.h"

namespace footlight::paint {

/// A dither: which pixels of each 4x4 block are painted. Each hex digit is a row.
struct Pattern {
    std::uint16_t bits = 0xFFFF;

    bool solid() const { return bits == 0xFFFF; }
    bool covers(Point p) const { return bits & 0x8000 >> (p.y % 4 * 4 + p.x % 4); }
};

struct NamedPattern {
    Phrase name;
    Pattern pattern;
};
std::span<const NamedPattern> patterns();

/// Turns what each pixel was when the gesture began into its neighbour in a ramp. Other pixels stay.
struct Shading {
    const Image* original = nullptr;
    std::unordered_map<Pixel, Pixel> next{};
};

struct Ink {
    Pixel pixel{};
    Pattern pattern{};
    std::shared_ptr<const Shading> shading{}; ///< In place of `pixel`.
};

/// Two or more colours in an ordered dither: all the first up to `from`, and all the last from `to` on. The points
/// differ.
struct Gradient {
    Point from{};
    Point to{};
    std::vector<Pixel> stops{};
};

/// Where else a mark appears.
struct Symmetry {
    bool mirrorX = false;
    bool mirrorY = false;
    bool wraps = false; ///< What goes over one edge comes in at the other.
};

/// Where a point is mirrored to, in a frame of this size.
std::vector<Point> mirrorsOf(Point p, Size frame, Symmetry symmetry);

/// One frame of an image, to be painted. Points count from its corner, and nothing outside it or the mask changes.
class Surface {
public:
    Surface(Image& image, Rect area, SharedMask mask = {}, Symmetry symmetry = {});

    void paint(const Runs& runs, const Ink& ink);
    void paint(const Runs& runs, const Gradient& gradient);

    using Backup = std::vector<std::pair<Point, Pixel>>;
    /// What painting one point would overwrite.
    Backup under(Point p) const;
    void restore(const Backup& backup);
    /// Takes back all painting so far.
    void revert(const Image& original);

    /// The image's pixels that have changed since this was last called.
    Rect takeDirty();

private:
    template <typename Visit>
    void forEachCopy(Run run, Visit visit) const;
    void shade(Rect pixels, const Shading& shading);
    void touch(Rect pixels);

    Image& image_;
    Rect area_;
    SharedMask mask_;
    Symmetry symmetry_;
    Rect dirty_;
    Rect painted_;
};

/// A brush that is dragged. A pixel-perfect one takes out the corner of each L that it makes.
class Freehand {
public:
    Freehand(Runs brush, Ink ink, bool pixelPerfect);

    void setBrush(Runs brush) { brush_ = std::move(brush); }
    void moveTo(Surface& surface, Point to);

private:
    Runs brush_;
    Ink ink_;
    bool pixelPerfect_;
    std::optional<Point> tip_;
    std::optional<Point> beforeTip_;
    Surface::Backup underTip_;
};

} // namespace footlight::paint
