#pragma once

#include "editor/paint/easel.h"
#include "editor/paint/pixels/surface.h"

namespace footlight::paint {

struct Tool;

/// The left button paints with the first, the right with the second.
enum class ColorWell { Primary, Secondary };

inline constexpr int largestBrush = 64;

struct Swatch {
    Color color{};
    int index = -1; ///< In the picture's palette. A colour that is not there joins it when it is first used.
};

struct OnionSkin {
    bool isShown = false;
    int before = 1;
    int after = 1;
    int percent = 40; ///< The opacity of the nearest frames.
    bool isTinted = true;
    bool isInFront = false;
    bool ownLayerOnly = false;
};

/// A brush that was made from a selection. Its pixels lie about (0, 0).
struct OwnBrush {
    Runs shape{};
    std::vector<std::pair<Color, Runs>> parts{};

    /// Of the pixels that are not clear.
    static OwnBrush of(const Image& colors);
};

struct Lettering {
    std::string text{};
    std::string font{}; ///< Empty for the built-in one.
    int size = 0;       ///< 0 is the font's usual one.
};

struct ToolOptions {
    int size = 1;
    bool round = true;
    bool followsPressure = true;
    std::shared_ptr<const OwnBrush> ownBrush{}; ///< In place of a round or square one.
    bool keepsBrushColors = true;
    bool shades = false;
    int sprayWidth = 12;
    Lettering lettering{};
    bool pixelPerfect = false;
    bool filled = false;
    bool contiguous = true;
    bool allFrames = false;
    Pattern pattern{};
    Symmetry symmetry{};
    bool showsGrid = false;
    bool cleanRotation = true;
    OnionSkin onionSkin{};
};

/// What the user takes along from one picture to the next.
struct Kit {
    ToolOptions options{};
    std::optional<Color> color{}; ///< The first colour, as it was last chosen.
};

/// What the user has in hand: a tool, its options and two colours.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(const Easel& easel, Kit& kit);

    const Tool& tool() const { return *tool_; }
    void setTool(const Tool& tool);
    /// All pictures share them. Emit `changed` after changing them.
    ToolOptions& options;
    std::string point;       ///< The name of the sprite's point that was last chosen.
    std::vector<Pixel> ramp; ///< The colours that are selected in the palette, in its order.

    /// The spray while that is in hand; or else the plain brush, which comes back.
    void growBrush(int by);

    const Swatch& swatch(ColorWell well) const { return swatches_[static_cast<int>(well)]; }
    void setColor(ColorWell well, Color color);
    void setPixel(ColorWell well, Pixel pixel);
    void swapColors();

    /// The well's colour as a pixel of `image`, whose palette may grow. A full palette gives its nearest colour.
    Pixel pixelFor(ColorWell well, Image& image) const { return pixelFor(swatch(well), image); }
    Pixel pixelFor(Swatch swatch, Image& image) const;
    /// What erasing leaves: a clear pixel, or the second colour where there is none.
    Pixel blank() const { return blank(easel_.layer()); }
    Pixel blank(int layer) const;
    /// What the flat picture has where nothing is drawn.
    Pixel flatBlank() const;

signals:
    void changed();

private:
    void setSwatch(ColorWell well, Swatch swatch);
    void followPalette();

    const Easel& easel_;
    Kit& kit_;
    const Tool* tool_;
    std::array<Swatch, 2> swatches_{};
};

} // namespace footlight::paint
