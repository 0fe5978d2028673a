#include "editor/import/import_command.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/chosen_files.h"
#include "editor/import/import_edits.h"
#include "editor/import/maps/map_imports.h"
#include "editor/ui/background.h"
#include "engine/base/files.h"
#include "engine/base/system_paths.h"

#include <iostream>

namespace footlight {
namespace {

using namespace importing;

int refuse(std::span<const Diagnostic> faults) {
    for (const Diagnostic& fault : faults)
        std::cerr << toText(fault) << '\n';
    return 1;
}

Result<> importInto(Document& document, std::span<const Arrival> arrivals, MapImports& maps) {
    Edit edit(document, {});
    for (const Arrival& arrival : arrivals) {
        Result<Prepared> prepared = prepare(arrival);
        if (!prepared)
            return fail(prepared.error().in(toText(arrival.files[0]->path)));
        bringIn(edit, arrival, std::move(*prepared));
    }
    return maps.plan()
        .and_then([&] {
            maps.apply(edit);
            return edit.commit();
        })
        .and_then([&] { return document.save(); });
}

void report(std::span<const Arrival> arrivals, std::span<const MapPlan> plans) {
    for (auto plan = plans.begin(); const Arrival& arrival : arrivals) {
        const OutsideFile& file = *arrival.files[0];
        const std::string source = toText(file.path.filename());
        for (const std::string& name : file.map() ? plan->scenes : std::vector{arrival.name})
            std::cout << source << ": imported as " << describe(arrival.kind).folder << '/' << name << '\n';
        if (!file.map())
            continue;
        for (const MapNotes* notes : {&file.map()->notes, &plan->merging.notes}) {
            for (const Message& note : notes->messages())
                std::cout << source << ": " << toText(note) << '\n';
        }
        ++plan;
    }
}

} // namespace

int runImportCommand(const ImportArguments& arguments) {
    const Result<std::unique_ptr<Document>> opened = Document::open(toPath(arguments.game));
    if (!opened)
        return refuse({&opened.error(), 1});
    Document& document = **opened;
    std::vector<std::filesystem::path> paths;
    paths.reserve(arguments.files.size());
    for (const std::string& file : arguments.files)
        paths.push_back(absolutePath(toPath(file)));
    Progress progress;
    Delivery delivery = readOutsideFiles(paths, progress);
    if (!delivery.faults.empty())
        return refuse(delivery.faults);
    const std::vector<Arrival> arrivals =
        propose(std::move(delivery.files), document.project(), document.stagedGame()->size, Joining::Likely);
    MapImports maps(document, arrivals);
    if (const Result<> done = importInto(document, arrivals, maps); !done)
        return refuse({&done.error(), 1});
    rememberChosen(sourcesOf(arrivals), document.folder());
    report(arrivals, maps.plans());
    return 0;
}

} // namespace footlight
