#include "editor/stage/advice/floor_advice.h"

#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/conversions.h"

#include <QCoreApplication>

namespace footlight {
namespace {

class FloorAdvice {
    Q_DECLARE_TR_FUNCTIONS(FloorAdvice)

public:
    static constexpr const char* flag = "falls";

    static Advice of(const SceneLayout& layout, const Fall& fall) {
        const auto nameOf = [&](std::size_t player) { return toQt(layout.name({ObjectKind::Player, player})); };
        const QString name = nameOf(fall.player);
        Advice advice{.text = {},
                      .remedy = {},
                      .mend = [fall](Edit& edit, const SceneLayout& scene) { return mend(edit, scene, fall); },
                      .about = {{ObjectKind::Player, fall.player}},
                      .flag = flag};
        if (fall.floor) {
            advice.text = tr("'%1' falls through '%2', because that is not solid.").arg(name, nameOf(*fall.floor));
            advice.remedy = tr("Make It Solid");
        } else if (!fall.isBlocked) {
            advice.text = tr("'%1' falls through the floor, because Blocked is off for it.").arg(name);
            advice.remedy = tr("Turn Blocked On");
        } else {
            advice.text = tr("'%1' falls out of the scene, because nothing under it is solid.").arg(name);
            advice.remedy = tr("Add a Floor");
        }
        return advice;
    }

private:
    /// For it and all that are like it: in its role, if it has one.
    static Selection turnOn(Edit& edit, const SceneLayout& layout, std::size_t player, const char* key) {
        const Inheritance values = layout.values(player);
        const Json on = Json::ofBoolean(true);
        if (values.role() && !values.own()[key]) {
            edit.set(values.role().file->path(), {key}, on);
            return {{ObjectKind::Player, player}};
        }
        const bool hasLikes = layout.sprite(player) && !layout.isTileLayer(player) && !values.role();
        Selection changed;
        for (std::size_t other = 0; other < layout.count(ObjectKind::Player); ++other) {
            const bool isLikeIt = hasLikes && layout.sprite(other) == layout.sprite(player) &&
                                  !layout.isTileLayer(other) && !layout.values(other).role() &&
                                  sameValue(layout.value(other, "frame"), layout.value(player, "frame"));
            if (other != player && !isLikeIt)
                continue;
            setValue(edit, placedPlayer(layout, other), {key}, on);
            changed.push_back({ObjectKind::Player, other});
        }
        return changed;
    }

    static Selection mend(Edit& edit, const SceneLayout& layout, const Fall& fall) {
        constexpr int thickness = 16;
        Selection changed;
        if (!fall.isBlocked)
            changed = turnOn(edit, layout, fall.player, "blocked");
        if (fall.floor)
            return turnOn(edit, layout, *fall.floor, "solid");
        if (!fall.isBlocked)
            return changed;
        return {SceneBuilder(edit, layout).addArea(ObjectKind::Wall, {0, fall.feet, layout.area().width, thickness})};
    }
};

} // namespace

std::optional<Advice> adviseOnFalls(const SceneLayout& layout, std::span<const Fall> falls) {
    for (const Fall& fall : falls) {
        if (!isMeantSo(layout, fall.player, FloorAdvice::flag))
            return FloorAdvice::of(layout, fall);
    }
    return std::nullopt;
}

} // namespace footlight
