#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"
#include "engine/image/sheet_colors.h"

namespace footlight::importing {

/// How a sheet from outside is cut.
struct Grid {
    Size cell{};    ///< Empty if it is not cut.
    Point margin{}; ///< Before the first column and the first row.
    Point spacing{};

    /// The columns and rows of whole cells.
    Size countIn(Size image) const;
    Rect cellAt(int column, int row) const;
    friend bool operator==(const Grid&, const Grid&) = default;
};

/// Where a frame that is smaller than the others stands in its cell.
enum class Anchor { TopLeft, Centre, BottomCentre };

/// All the choices that turn pictures from outside into a sheet.
struct Recipe {
    Grid grid{}; ///< Only for a single picture.
    Anchor anchor = Anchor::TopLeft;
    ColorKey key{}; ///< An index is one of each picture's own palette.

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// What became of the pictures' palettes. Every pixel keeps its colour in each case.
enum class Palettes { Kept, Merged, FullColor };

struct Assembly {
    Image image{};
    Size frameSize{};
    int frames = 1;
    ColorKey key{};
    Palettes palettes = Palettes::Kept;
    bool rearranged = false; ///< The image is not simply the one picture.
};

/// Of a sheet that is joined from so many pictures.
Result<Size> sheetSizeFor(int count, Size cell);
/// Makes one sheet of at least one picture.
Result<Assembly> assemble(std::vector<Image> pictures, const Recipe& recipe);

} // namespace footlight::importing
