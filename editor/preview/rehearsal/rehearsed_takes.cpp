#include "editor/preview/rehearsal/rehearsed_takes.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/items.h"
#include "editor/preview/rehearsal/rehearser.h"
#include "editor/preview/run/take_files.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/cues/compile.h"

#include <QCoreApplication>

namespace footlight {
namespace {

struct RehearsedTakes {
    Q_DECLARE_TR_FUNCTIONS(RehearsedTakes)
};

constexpr std::array takeNames{"way", "fault", "lost", "stuck", "dead_end"};

void commit(Studio& studio, Edit& edit, const QString& news) {
    if (const Result<> done = edit.commit(); !done)
        studio.showError(done.error());
    else
        studio.showStatus(news);
}

} // namespace

void keepAsTake(Studio& studio, const Finding& finding) {
    Document& document = studio.document();
    const std::string name =
        freeItemName(document.project(), FileKind::Take, takeNames.at(static_cast<std::size_t>(finding.kind)));
    Edit edit(document, RehearsedTakes::tr("Keep as Test"));
    edit.writeJson(pathOf(FileKind::Take, name), toJsonWithExpectations(finding.take));
    commit(studio, edit, RehearsedTakes::tr("Kept as the take “%1”").arg(toQt(name)));
}

void mendTake(Studio& studio, const std::string& name, QWidget* asker) {
    Document& document = studio.document();
    const SharedGame game = document.game();
    const Item* item = game->project.find(FileKind::Take, name);
    if (!item || !document.isPlayable())
        return;
    const Result<Take> take = readTake(*game, *item->source);
    if (!take || take->expect.empty()) {
        studio.showError(take ? Diagnostic{"the take expects nothing, so there is no goal to mend it for"_msg}
                              : take.error());
        return;
    }
    Result<RehearsalReport> report;
    const bool ended = runWithProgress(asker, RehearsedTakes::tr("Looking for a new way…"), [&](Progress& progress) {
        std::stop_source stop;
        RehearsalOptions options = toMend(*take);
        options.cores = spareCores();
        options.stop = stop.get_token();
        options.progress = [&](const RehearsalReport& soFar) {
            progress.setFraction(soFar.share);
            if (progress.cancelled())
                stop.request_stop();
        };
        report = rehearse(game, options);
    });
    if (!ended)
        return;
    const Finding* way = report ? report->find(Finding::Kind::Way) : nullptr;
    if (!way) {
        studio.showError(report ? Diagnostic{"no way to what '%1' expects was found, so it stays as it is"_msg(name)}
                                : report.error());
        return;
    }
    // Only what has changed is written, so that notes stay.
    const Json mended = toJson(way->take);
    Edit edit(document, RehearsedTakes::tr("Mend Take"));
    for (const char* key : {"ticks", "input"})
        edit.set(item->path, {key}, mended[key]);
    for (std::size_t index = 0; index < take->expect.size(); ++index) {
        JsonPath entry = pathAt(item->json(), take->expect[index].place.span.begin);
        entry.erase(entry.begin() + 2, entry.end());
        edit.set(item->path, entry / "tick", Json::ofNumber(way->take.expect[index].tick));
    }
    commit(studio, edit, RehearsedTakes::tr("Mended the take “%1”").arg(toQt(name)));
}

} // namespace footlight
