#include "editor/paint/tools/handles.h"
#include "editor/paint/tools/points.h"

namespace footlight::paint {
namespace {

Drag beginOrigin(Easel& easel, Toolbox&, const Touch&) {
    return [&easel, info = easel.info()](const Touch& touch) mutable {
        // An origin lies on a corner between pixels.
        info.sheet.origin = toPixel(touch.position + Vec2{0.5, 0.5}) - frameCorner(easel);
        easel.showSettings(Easel::tr("Move origin"), info);
    };
}

Drag beginBox(Easel& easel, Toolbox&, const Touch& press) {
    const Point corner = frameCorner(easel);
    const Rect box = currentBox(easel);
    const auto handle = box.empty() ? std::nullopt : sizeHandleAt(box.moved(corner), press);
    const bool moves = box.contains(press.pixel() - corner) && box != Rect::at({}, easel.sheet().frameSize);
    return [=, &easel, info = easel.info(), dragged = false](const Touch& touch) mutable {
        const Point by = distanceDragged(press, touch);
        dragged |= by != Point{};
        if (!dragged)
            return;
        setCurrentBox(info, easel,
                      handle  ? draggedBox(box, *handle, by, false)
                      : moves ? box.moved(by)
                              : spanning(press.pixel() - corner, touch.pixel() - corner));
        easel.showSettings(Easel::tr("Change box"), info);
    };
}

} // namespace

std::vector<Tool> geometryTools() {
    return {
        {"origin", "Origin"_msg, "origin", "O", "Click the point that stands at a player's x and y."_msg,
         Tool::MovesOrigin, beginOrigin},
        {"box", "Collision Box"_msg, "box", "Shift+B", "Drag a new box, or the handles of this one."_msg,
         Tool::ChangesBox, beginBox},
        {"points", "Points"_msg, "point", "Shift+P",
         "Drag a point to where this frame holds things, such as a hand."_msg, Tool::MovesPoints | Tool::AllFrames,
         beginPoint},
    };
}

} // namespace footlight::paint
