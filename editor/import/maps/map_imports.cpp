#include "editor/import/maps/map_imports.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/base/strings.h"

namespace footlight::importing {

MapDestination destinationIn(const Document& document) {
    return {document.project(), document.folder(), document.stagedGame()->tickRate};
}

QStringList linesOf(const MapNotes& notes) {
    QStringList lines;
    for (const Message& note : notes.messages())
        lines << translated(note);
    return lines;
}

QString overwritingQuestion(const Merging& merging) {
    MapNotes notes;
    for (const std::string& name : merging.overwritten)
        notes.add(
            "The same values or pictures have been changed both here and in the map, whose own will replace yours"_msg,
            name);
    return linesOf(notes).join('\n');
}

MapImports::MapImports(const Document& document, std::span<const Arrival> arrivals)
    : destination_(destinationIn(document)) {
    for (const Arrival& arrival : arrivals) {
        if (!arrival.wanted)
            continue;
        const OutsideMap* map = arrival.files[0]->map();
        if (map)
            maps_.push_back(&arrival);
        if (!map || !map->hasLevels())
            destination_.reserved.emplace(arrival.kind, foldCase(arrival.name));
    }
}

Result<> MapImports::plan() {
    for (const Arrival* arrival : maps_) {
        if (!plans_.empty())
            destination_.project = destination_.project.with(plans_.back().files);
        const OutsideFile& file = *arrival->files[0];
        Result<MapPlan> plan =
            planMap(*file.map(), file.path, file.map()->hasLevels() ? "" : arrival->name, destination_);
        if (!plan)
            return fail(plan.error().in(toText(file.path)));
        plans_.push_back(std::move(*plan));
    }
    return {};
}

QString MapImports::question() const {
    Merging all;
    for (const MapPlan& plan : plans_)
        all.overwritten.insert(plan.merging.overwritten.begin(), plan.merging.overwritten.end());
    return overwritingQuestion(all);
}

QStringList MapImports::notes() const {
    QStringList lines;
    for (const MapPlan& plan : plans_)
        lines << linesOf(plan.merging.notes);
    return lines;
}

void MapImports::apply(Edit& edit) const {
    for (const MapPlan& plan : plans_)
        plan.apply(edit);
}

} // namespace footlight::importing
