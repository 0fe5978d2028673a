#pragma once

#include "engine/image/image.h"
#include "engine/image/sheet.h"

namespace footlight {

/// A sheet's pixels, laid out for the compositor. It never changes, so threads may share it.
class Sprite {
public:
    Sprite(const Image& image, Sheet sheet);

    const Sheet& sheet() const { return sheet_; }
    /// Whether anything is drawn at this pixel of the frame.
    bool covers(int frame, Point pixel) const;

private:
    Sheet sheet_;
};

using SharedSprite = std::shared_ptr<const Sprite>;

} // namespace footlight
