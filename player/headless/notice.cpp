#include "player/headless/notice.h"

#include "engine/draw/compositor.h"
#include "engine/text/markup.h"

namespace footlight {

Frame drawNotice(std::string_view text, int width) {
    constexpr int margin = 4;
    std::string markup;
    appendEscaped(markup, text);
    TextLayout layout;
    layOutText(markup, {.width = std::max(1, width - 2 * margin)}, [](std::string_view) { return nullptr; }, layout);

    Frame frame({width, layout.bounds.height + 2 * margin});
    Compositor compositor;
    compositor.begin(frame, 0);
    compositor.fill(compositor.screen(), Color::fromRgb(0x8c1c24));
    compositor.drawText(layout, layout.duration, {{{margin, margin}}});
    compositor.finish();
    return frame;
}

} // namespace footlight
