#include "editor/app/samples.h"

#include "editor/document/templates.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"

#include <QCoreApplication>

namespace footlight {

QString describeTemplate(const std::string& name) {
    static const std::map<std::string, const char*> genres{
        {"empty", QT_TRANSLATE_NOOP("Template", "An empty game")},
        {"starters/platformer", QT_TRANSLATE_NOOP("Template", "A platformer to start from")},
        {"starters/top_down", QT_TRANSLATE_NOOP("Template", "A top-down room to start from")},
        {"starters/point_and_click", QT_TRANSLATE_NOOP("Template", "A point-and-click room to start from")},
        {"starters/cartoon", QT_TRANSLATE_NOOP("Template", "A cartoon to start from")},
        {"skater", QT_TRANSLATE_NOOP("Template", "A short cartoon")},
        {"runner", QT_TRANSLATE_NOOP("Template", "An endless runner")},
        {"blocks", QT_TRANSLATE_NOOP("Template", "A falling-block duel")},
        {"quest", QT_TRANSLATE_NOOP("Template", "An action adventure")},
        {"pirates", QT_TRANSLATE_NOOP("Template", "Point and click")},
        {"platformer", QT_TRANSLATE_NOOP("Template", "A scrolling level")}};
    const auto found = genres.find(name);
    return found == genres.end() ? toQt(name) : QCoreApplication::translate("Template", found->second);
}

Poster posterOf(const std::string& sample, const Progress& progress) {
    const Compilation compiled = compile(Project(templateFiles(sample).value_or(GameFiles())));
    if (!compiled.playable)
        return {};
    Take longest;
    for (const Item& item : compiled.game->project.items(FileKind::Take)) {
        if (const Result<Take> take = readTake(*compiled.game, *item.source); take && take->ticks > longest.ticks)
            longest = *take;
    }
    World world(compiled.game, startOf(*compiled.game, longest));
    const int ticks = std::min(longest.ticks / 3, static_cast<int>(60 * compiled.game->tickRate));
    for (int tick = 0; tick < ticks && !progress.cancelled(); ++tick)
        stepWith(world, longest.input);
    Frame frame;
    draw(world, frame);
    // Smoothing an enlarged copy keeps the pixels' edges.
    return {toQt(compiled.game->title), viewOf(frame).scaled(toQt(frame.size()) * 2)};
}

} // namespace footlight
