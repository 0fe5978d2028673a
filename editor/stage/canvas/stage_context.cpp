#include "editor/stage/canvas/stage_context.h"

#include <QSettings>
#include <QTimer>

namespace footlight {
namespace {

constexpr auto flags = std::to_array<std::pair<const char*, bool StageOptions::*>>(
    {{"stage/showsGrid", &StageOptions::showsGrid},
     {"stage/showsSolids", &StageOptions::showsSolids},
     {"stage/snaps", &StageOptions::snaps},
     {"stage/showsOpens", &StageOptions::showsOpens},
     {"stage/showsAreas", &StageOptions::showsAreas},
     {"stage/showsBoxes", &StageOptions::showsBoxes},
     {"stage/showsDarkness", &StageOptions::showsDarkness}});
constexpr const char* gridKey = "stage/grid";

} // namespace

StageContext::StageContext(Studio& studio, QObject* parent) : QObject(parent), studio_(studio) {
    const QSettings settings;
    for (const auto& [key, flag] : flags)
        options_.*flag = settings.value(key, options_.*flag).toBool();
    options_.grid = std::max(1, settings.value(gridKey, options_.grid).toInt());

    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &StageContext::settled);
    const auto start = [soon] { soon->start(0); };
    connect(&document(), &Document::changed, this, start);
    connect(&studio.selection(), &SceneSelection::sceneChanged, this, start);
    connect(&studio.selection(), &SceneSelection::objectsChanged, this, start);
    // Nudging one player and then another is two steps.
    connect(&studio.selection(), &SceneSelection::objectsChanged, &document(), &Document::endMerging);
}

SharedLayout StageContext::layout(std::string_view scene) {
    const SharedGame game = document().stagedGame(scene);
    const SceneId id = game->findScene(scene);
    if (!id)
        return nullptr;
    if (!layout_ || layout_->world().game() != game || layout_->world().scene() != id)
        layout_ = std::make_shared<const SceneLayout>(game, id);
    return layout_;
}

SharedLayout StageContext::layout(const ItemRef& staged) {
    if (staged.kind != FileKind::Role)
        return layout(staged.name);
    const Item* role = staged.in(document().project());
    if (!role)
        return nullptr;
    // Each change to the files gives other settings.
    const SharedGame version = document().stagedGame();
    if (std::exchange(roleLayoutVersion_, version) != version || roleLayout_->file() != role->path)
        roleLayout_ = std::make_shared<const SceneLayout>(document().project(), *role, version->cache);
    return roleLayout_;
}

void StageContext::setOptions(const StageOptions& options) {
    options_ = options;
    QSettings settings;
    for (const auto& [key, flag] : flags)
        settings.setValue(key, options.*flag);
    settings.setValue(gridKey, options.grid);
    emit optionsChanged();
}

int StageContext::snapStep(Qt::KeyboardModifiers modifiers) const {
    return options_.snaps != modifiers.testFlag(Qt::ControlModifier) ? options_.grid : 1;
}

} // namespace footlight
