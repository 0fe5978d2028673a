#include "editor/ui/studio/studio.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"

namespace footlight {

JsonPath SceneObject::path() const {
    constexpr std::array lists{"players", "portals", "walls", "zones"};
    return {lists[static_cast<std::size_t>(kind)], index};
}

Studio::Studio(Document& document, QObject* parent)
    : QObject(parent), document_(document), thumbnails_(std::make_unique<Thumbnails>(document)) {
    chooseScene();
    connect(&document, &Document::changed, this, &Studio::follow);
    connect(&document, &Document::refused, this, qOverload<const Diagnostic&>(&Studio::showError));
}

Studio::~Studio() = default;

void Studio::chooseScene() {
    const Project& project = document_.project();
    const Item* settings = project.settings();
    const Item* start = settings ? project.find(FileKind::Scene, settings->json()["start"].textOr()) : nullptr;
    const std::span<const Item> scenes = project.items(FileKind::Scene);
    setScene(start ? start->name : scenes.empty() ? std::string() : scenes.front().name);
}

void Studio::follow(const Change& change) {
    if (change.onlyPixels())
        return;
    const std::string before = scene_;
    for (const FileChange& file : change.files) {
        if (file.kind != FileChange::Kind::Removed || file.otherPath.empty())
            continue;
        for (MachinePart& breakpoint : breakpoints_) {
            if (breakpoint.file == file.path)
                breakpoint.file = file.otherPath;
        }
        if (ItemRef::ofPath(file.path) == ItemRef{FileKind::Scene, before})
            scene_ = ItemRef::ofPath(file.otherPath).value_or(ItemRef{}).name;
    }
    if (change.addsOrRemoves() && !document_.project().find(FileKind::Scene, scene_))
        chooseScene();
    else if (scene_ != before)
        emit sceneChanged();
    if (!selection_.empty())
        select(selection_);
}

void Studio::setScene(std::string_view name) {
    const Item* item = document_.project().find(FileKind::Scene, name);
    const std::string spelt = item ? item->name : std::string(name);
    if (spelt == scene_)
        return;
    scene_ = spelt;
    const bool hadSelection = !std::exchange(selection_, {}).empty();
    emit sceneChanged();
    if (hadSelection)
        emit selectionChanged();
}

void Studio::select(Selection selection) {
    const Item* scene = selection.empty() ? nullptr : document_.project().find(FileKind::Scene, scene_);
    std::erase_if(selection, [&](SceneObject object) {
        return !scene || valueAt(scene->json(), object.path()).kind == Json::Kind::Missing;
    });
    if (selection == selection_)
        return;
    selection_ = std::move(selection);
    emit selectionChanged();
}

void Studio::showError(const Diagnostic& why) {
    showError(toSentence(why));
}

void Studio::pickPoint(QObject* asker, std::function<void(Point)> picked) {
    if (scene_.empty()) {
        showError(tr("Make a scene first, then pick a point on its stage."));
        return;
    }
    asker_ = asker;
    picked_ = std::move(picked);
    emit pickingChanged();
}

void Studio::finishPicking(std::optional<Point> point) {
    const auto picked = std::exchange(picked_, {});
    if (!picked)
        return;
    emit pickingChanged();
    if (point && asker_)
        picked(*point);
}

void Studio::setLiveWorld(const World* world) {
    liveWorld_ = world;
    emit liveWorldChanged();
}

void Studio::watchPlayer(PlayerId player) {
    if (std::exchange(watchedPlayer_, player) != player)
        emit watchedPlayerChanged();
}

bool Studio::hasBreakpoint(const MachinePart& part) const {
    return std::ranges::find(breakpoints_, part) != breakpoints_.end();
}

void Studio::setBreakpoint(const MachinePart& part, bool wanted) {
    if (hasBreakpoint(part) == wanted)
        return;
    if (wanted)
        breakpoints_.push_back(part);
    else
        std::erase(breakpoints_, MachinePart(part));
    emit breakpointsChanged();
}

} // namespace footlight
