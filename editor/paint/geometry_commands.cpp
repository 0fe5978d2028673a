#include "editor/paint/image_commands.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/tools/handles.h"

namespace footlight::paint {
namespace {

/// All of the frame while nothing is drawn.
Rect drawing(const Session& session) {
    const Sheet& sheet = session.easel.sheet();
    const Rect drawn = drawnInAnyFrame(session.easel.image(), sheet, session.toolbox.blank());
    return drawn.empty() ? Rect::at({}, sheet.frameSize) : drawn;
}

} // namespace

std::vector<QAction*> addOriginCommands(Session& session) {
    const auto add = [&session](const ActionSpec& spec, Point (*pointOf)(Rect)) {
        return session.addCommand(spec, [&session, pointOf] {
            session.easel.changeSettings(Easel::tr("Move origin"),
                                         [&](SpriteInfo& info) { info.sheet.origin = pointOf(drawing(session)); });
        });
    };
    return {add({"paint.origin_centre", Easel::tr("Origin at the Centre"), "align_middle"},
                [](Rect r) { return Point{r.x + r.width / 2, r.y + r.height / 2}; }),
            add({"paint.origin_feet", Easel::tr("Origin at the Feet"), "align_bottom"},
                [](Rect r) { return Point{r.x + r.width / 2, r.bottom()}; })};
}

std::vector<QAction*> addBoxCommands(Session& session) {
    return {session.addCommand({"paint.fit_box", Easel::tr("Fit the Box to the Drawing"), "crop"}, [&session] {
        session.easel.changeSettings(Easel::tr("Change box"),
                                     [&](SpriteInfo& info) { setCurrentBox(info, session.easel, drawing(session)); });
    })};
}

} // namespace footlight::paint
