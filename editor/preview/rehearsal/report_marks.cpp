#include "editor/preview/rehearsal/report_marks.h"

#include "editor/document/change.h"

namespace footlight {

std::vector<JsonPlace> neverRanOf(const Game& rehearsed, const RehearsalReport& report, const Project& now) {
    std::vector<JsonPlace> places;
    for (const auto& [kind, what] : report.notReached) {
        const SharedSource source = rehearsed.project.source(what.place.file);
        // A file that has been edited since may do quite other things.
        if ((kind == NotReached::Kind::State || kind == NotReached::Kind::Cue) && source == now.source(what.place.file))
            places.push_back({what.place.file, pathAt(source->root(), what.place.span.begin)});
    }
    return places;
}

Debugging::Squares troddenOf(const Game& rehearsed, const RehearsalReport& report) {
    Debugging::Squares squares;
    for (std::size_t scene = 0; scene < report.trodden.size(); ++scene) {
        for (const Point square : report.trodden[scene]) {
            std::vector<Rect>& runs = squares[rehearsed.nameOf(SceneId::at(scene))];
            const Rect next{square.x * troddenSquare, square.y * troddenSquare, troddenSquare, troddenSquare};
            if (!runs.empty() && runs.back().y == next.y && runs.back().right() == next.x)
                runs.back().width += troddenSquare;
            else
                runs.push_back(next);
        }
    }
    return squares;
}

bool changesPlay(const Change& change) {
    return change.cause != Change::Cause::Preview && std::ranges::any_of(change.files, [](const FileChange& file) {
               const std::optional<FileRole> role = roleOfPath(file.path);
               return !role || role->kind != FileKind::Take;
           });
}

} // namespace footlight
