#include "editor/import/dialog/outlook.h"
#include "editor/import/maps/map_imports.h"
#include "editor/ui/conversions.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/project/views.h"

#include <QCoreApplication>

namespace footlight::importing {
namespace {

constexpr int longestSideShown = 2048;

class MapOutlook {
    Q_DECLARE_TR_FUNCTIONS(MapOutlook)

public:
    static QString summaryOf(const OutsideMap& map, const MapPlan& plan, Size size) {
        QStringList parts{tr("A scene of %1 × %2.").arg(size.width).arg(size.height)};
        if (map.hasLevels())
            parts = {tr("Scenes: %1. This is “%2”.").arg(map.scenes.size()).arg(toQt(plan.scenes[0]))};
        const auto count = [&](SceneObject::Kind kind) {
            std::size_t sum = 0;
            for (const MapScene& scene : map.scenes)
                sum += SceneView(scene.json).objects(kind).size();
            return sum;
        };
        using enum SceneObject::Kind;
        parts << tr("Sprites: %1. Players: %2. Walls: %3. Zones: %4. Portals: %5.")
                     .arg(map.sprites.size())
                     .arg(count(Player))
                     .arg(count(Wall))
                     .arg(count(Zone))
                     .arg(count(Portal));
        return parts.join(' ');
    }
};

} // namespace

Outlook outlookOfMap(const OutsideMap& map) {
    const Result<MapPlan> plan = planMap(map, {}, "map", {});
    if (!plan)
        return {.fault = toSentence(plan.error())};
    const Project project(plan->files);
    const SceneId first = SceneId::at(project.find(FileKind::Scene, plan->scenes[0])->index);
    const SharedGame game = compileForStage(project, first, std::make_shared<AssetCache>());
    const Size size = game->scenes[first.index()].size;
    Frame frame({std::min(size.width, longestSideShown), std::min(size.height, longestSideShown)});
    drawScene(World::staged(game, first), {}, frame);
    return {.picture = viewOf(frame).copy(),
            .summary = MapOutlook::summaryOf(map, *plan, size),
            .notes = linesOf(map.notes)};
}

} // namespace footlight::importing
