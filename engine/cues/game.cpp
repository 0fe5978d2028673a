#include "engine/cues/game.h"

#include "engine/base/limits.h"
#include "engine/cues/code.h"
#include "engine/image/slices.h"

namespace footlight {
namespace {

template <typename Asset>
Result<Asset> blame(const Item& item, Result<Asset> loaded) {
    return std::move(loaded).map_error([&](const Diagnostic& error) { return error.in(item.path); });
}

} // namespace

const SpritePoint* SpriteInfo::point(Symbol name) const {
    const auto found = std::ranges::find(points, name, &SpritePoint::symbol);
    return found == points.end() ? nullptr : &*found;
}

std::vector<SceneId> Game::scenesOpenedBy(SceneId scene) const {
    std::vector<SceneId> found{scene};
    // More could not be open at once.
    for (std::size_t i = 0; i < found.size() && found.size() <= limits::openScenes + 1; ++i) {
        for (const SceneId opened : scenes[found[i].index()].opens) {
            if (found.size() <= limits::openScenes + 1 && std::ranges::count(found, opened) == 0)
                found.push_back(opened);
        }
    }
    found.erase(found.begin());
    return found;
}

Rect SpriteInfo::middleSlice() const {
    return slices.value_or(Slices::middleThird(sheet.frameSize));
}

SceneId Game::findScene(std::string_view name) const {
    const Item* item = project.find(FileKind::Scene, name);
    return item ? SceneId::at(item->index) : SceneId();
}

const std::string& Game::nameOf(SceneId scene) const {
    return project.items(FileKind::Scene)[scene.index()].name;
}

const std::string& Game::nameOf(SoundId sound) const {
    return project.items(FileKind::Sound)[sound.index()].name;
}

const std::string& Game::nameOf(Symbol symbol) const {
    return code->symbols[symbol];
}

Result<SharedSprite> Game::load(SpriteId sprite) const {
    const Item& item = project.items(FileKind::Sprite)[sprite.index()];
    return blame(item, cache->sprite(item.content, sprites[sprite.index()].sheet));
}

Result<SharedSprite> Game::load(BackgroundId background) const {
    const Item& item = project.items(FileKind::Background)[background.index()];
    return blame(item, cache->sprite(item.content, backgrounds[background.index()].sheet));
}

Result<SharedSound> Game::load(SoundId sound) const {
    return cache->sound(project, project.items(FileKind::Sound)[sound.index()]);
}

} // namespace footlight
