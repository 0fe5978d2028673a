#pragma once

#include "editor/paint/toolbox.h"

/// What is done with the selected pixels, or with all of the frame if none are, in each selected frame and layer.
namespace footlight::paint {

/// Those that already float, or else freshly lifted ones. Lifting a copy leaves no hole. Nothing, after saying why,
/// if no selected layer can be painted on.
std::optional<Lifted> liftSelection(Easel& easel, const Toolbox& toolbox, bool copy = false);
/// Within a gesture: shows them in a new place.
void placeLifted(Easel& easel, const Toolbox& toolbox, const Lifted& lifted, const QString& label,
                 const QString& mergeKey = {});
/// Within a gesture that moves whole frames: their points and boxes go along, so that a hand which is painted on the
/// other side holds things there. They stay if only some layers move.
void transformFrameGeometry(Easel& easel, const QTransform& transform);

// Each of these is one undo step.
void transformSelection(Easel& easel, const Toolbox& toolbox, const QString& label,
                        const std::function<QTransform(Rect bounds)>& change, const QString& mergeKey = {});
void eraseSelection(Easel& easel, const Toolbox& toolbox, const QString& label);
void fillSelection(Easel& easel, const Toolbox& toolbox);
void outlineSelection(Easel& easel, const Toolbox& toolbox);
/// `runsIn(image, area, blank)` says where in each cel. Without a well it erases.
void paintInCels(Easel& easel, const Toolbox& toolbox, const QString& label, std::span<const CelArea> cels,
                 const std::function<Runs(const Image&, Rect, Pixel)>& runsIn, std::optional<ColorWell> well,
                 Pattern pattern = {});

} // namespace footlight::paint
