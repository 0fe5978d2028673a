#pragma once

#include "editor/stage/canvas/scene_layout.h"
#include "engine/draw/draw.h"

namespace footlight {

/// It has neither a colour nor a background, so whatever it is opened over shows through.
bool mayBeClear(const SceneLayout& layout);
/// The scene that the editor shows beneath a clear one: the user's choice, or else the first that opens it. Null if
/// none.
const Item* roomBeneath(const SceneLayout& layout);
/// Where a scene's file keeps that choice, which is a name or null.
JsonPath roomBeneathPath();

/// Draws a scene with the one that it lies over, if it is clear, and with those that it opens.
class SceneStack {
public:
    /// Whether some cue opens it, which takes a check of the whole game to know.
    void setOpenedByCues(bool opened) { openedByCues_ = opened; }
    /// As `drawScene`, with the layout's faint players.
    void draw(const SceneLayout& layout, bool withOpens, Darkness darkness, Point corner, Frame& frame);

private:
    void follow(const SceneLayout& layout, bool withOpens);

    bool openedByCues_ = false;
    std::pair<SharedGame, bool> followed_;
    std::optional<World> beneath_;
    std::vector<World> above_;
};

} // namespace footlight
