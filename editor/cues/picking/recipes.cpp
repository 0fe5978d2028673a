#include "editor/cues/picking/recipes.h"

#include "editor/cues/form/statement.h"

#include <QCoreApplication>

namespace footlight {
namespace {

class Recipes {
    Q_DECLARE_TR_FUNCTIONS(Recipes)
};

} // namespace

std::vector<CatalogueEntry> recipesFor(const Vocabulary& vocabulary, const std::string& player) {
    std::vector<CatalogueEntry> entries;
    const Inquiry inquiry = vocabulary.ask();
    const std::string its = player.empty() ? "" : player + '.';
    const auto add = [&](const char* name, Topic topic, const QString& title, const QString& help,
                         const std::string& code, const std::string& lead = {}) {
        const bool takesTime = splitStatement(code).takesTime();
        // What takes time may be on its way to another list than this.
        if (takesTime ? lead.empty() || inquiry.accepts(lead) : inquiry.accepts(code))
            entries.push_back({.name = name,
                               .title = title,
                               .help = help,
                               .make = [code] { return Json::ofText(code); },
                               .takesTime = takesTime,
                               .topic = topic,
                               .lead = lead});
    };
    if (player.empty()) {
        add("remove", Topic::Players, Recipes::tr("Remove me"), Recipes::tr("Takes this player out of the scene."),
            "remove()");
    }
    add("hide", Topic::Looks, Recipes::tr("Hide"), Recipes::tr("Makes a player invisible."), its + "visible = false");
    add("show", Topic::Looks, Recipes::tr("Show"), Recipes::tr("Makes a player visible again."),
        its + "visible = true");
    add("jump", Topic::Movement, Recipes::tr("Jump"),
        Recipes::tr("Gives a player speed upward. Gravity brings it back."), its + "vy = -5");
    add("turn", Topic::Movement, Recipes::tr("Turn back"), Recipes::tr("Reverses a player's speed from left to right."),
        its + "vx *= -1");
    add("stop", Topic::Movement, Recipes::tr("Stop moving"), Recipes::tr("Takes away a player's speed."),
        its + "vy = 0", its + "vx = 0");
    add("flash", Topic::Looks, Recipes::tr("Flash"), Recipes::tr("Makes a player white, and lets that fade."),
        its + "tween('flash', 0, 0.3s)", its + "flash = 1");
    add("pan", Topic::Camera, Recipes::tr("Pan the camera"), Recipes::tr("Slides the camera sideways."),
        "tween('camera.x', 160, 1s, 'in_out')", "camera.follow = null");
    add("follow", Topic::Camera, Recipes::tr("Follow with the camera"), Recipes::tr("Keeps a player in view."),
        "camera.follow = " + (player.empty() ? "self" : player));
    add("restart", Topic::Scenes, Recipes::tr("Restart the scene"), Recipes::tr("Builds the current scene anew."),
        "go(scene.name)");
    return entries;
}

} // namespace footlight
