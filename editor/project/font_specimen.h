#pragma once

#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/draw/frame.h"

namespace footlight {

class Font;

/// A text as a game would draw it, and below it some letters, each labelled with the character that it stands for.
class FontSpecimen : public PixelCanvas {
    Q_OBJECT

public:
    /// Null shows nothing.
    void display(const Font* font, std::string_view markup, std::u32string_view labelled);
    const Frame& picture() const { return picture_; }

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;

private:
    Frame picture_;
    std::vector<std::pair<Rect, char32_t>> labels_;
};

} // namespace footlight
