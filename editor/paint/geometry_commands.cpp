#include "editor/paint/image_commands.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/tools/handles.h"

namespace footlight::paint {
namespace {

/// All of the frame while nothing is drawn.
Rect drawing(const Session& session) {
    const Sheet& sheet = session.easel.sheet();
    const Rect drawn = drawnInAnyFrame(session.easel.flat(), sheet, session.toolbox.flatBlank());
    return drawn.empty() ? Rect::at({}, sheet.frameSize) : drawn;
}

/// A command whose tick follows the sprite's settings.
QAction* addToggle(Session& session, ActionSpec spec, const std::function<bool()>& isOn,
                   const std::function<void(SpriteInfo&)>& toggle, std::function<bool()> enabled = {}) {
    spec.checkable = true;
    QAction* action = session.addCommand(
        spec, [&session, toggle] { session.easel.changeSettings(Easel::tr("Change box"), toggle); },
        std::move(enabled));
    const auto tick = [action, isOn] { action->setChecked(isOn()); };
    QObject::connect(&session.toolbox, &Toolbox::changed, action, tick);
    QObject::connect(action, &QAction::triggered, action, tick);
    tick();
    return action;
}

/// The animation goes back to the sprite's box when its steps lose theirs.
void toggleStepBoxes(SpriteInfo& info, const Easel& easel) {
    Animation& animation = info.animations[easel.animation() - easel.info().animations.data()];
    animation.stepBoxes.assign(animation.stepBoxes.empty() ? animation.frames.size() : 0,
                               animation.box.value_or(info.box));
    animation.box.reset();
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

std::vector<QAction*> addBoxSwitches(Session& session) {
    const Easel& easel = session.easel;
    const auto hasStepBoxes = [&easel] { return easel.animation() && !easel.animation()->stepBoxes.empty(); };
    const auto isOnStep = [=, &easel] { return hasStepBoxes() && easel.step(); };
    return {
        addToggle(
            session, {"paint.round_box", Easel::tr("Round Box"), "ellipse"}, [&easel] { return easel.info().round; },
            [](SpriteInfo& info) { info.round = !info.round; }),
        addToggle(
            session, {"paint.step_boxes", Easel::tr("A Box for Each Step"), "film"}, hasStepBoxes,
            [&easel](SpriteInfo& info) { toggleStepBoxes(info, easel); },
            [&easel] { return easel.animation() != nullptr; }),
        addToggle(
            session, {"paint.no_box", Easel::tr("No Box in This Step"), "close"},
            [=, &easel] { return isOnStep() && currentBox(easel).empty(); },
            [&easel](SpriteInfo& info) { setCurrentBox(info, easel, currentBox(easel).empty() ? info.box : Rect()); },
            isOnStep)};
}

} // namespace footlight::paint
