#include "engine/rehearsal/playing/heard_controls.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/scenes/camera.h"

namespace footlight {
namespace {

/// For `any`, a key that does nothing else in the game.
Key keyFor(const WorldState& world, Button button) {
    if (button.isAny()) {
        constexpr std::array spare{Key::Space, Key::Enter, Key::Z, Key::KeypadEnter};
        const auto* found = std::ranges::find_if_not(spare, [&](Key key) { return usesKey(world, key); });
        return found == spare.end() ? Key::Space : *found;
    }
    if (!button.isInput())
        return static_cast<Key>(button.code);
    const std::vector<Key> keys = keysOfInput(world, button.input());
    return keys.empty() ? Key::None : keys[0];
}

double parallaxOf(const WorldState& world, Slot picture) {
    return picture == noSlot ? 1 : world.cast.properties[picture][Property::Parallax];
}

bool isOnPicture(const WorldState& world, Slot picture, Point onScreen) {
    return covers(world, picture, screenToScene(world, world.stageOf(picture), onScreen, parallaxOf(world, picture)));
}

} // namespace

void HeardControls::find(const Survey& survey, const WorldState& world, bool withGamesOwn) {
    keys.clear();
    clicks.clear();
    takesTyping = false;
    bool hearsScreen = survey.pollsPointerButton;
    const auto addKey = [&](Button button, bool isHeld) {
        const Key key = keyFor(world, button);
        if (key == Key::PointerLeft)
            hearsScreen = true;
        else if (const auto known = std::ranges::find(keys, key, &Pressable::key); known != keys.end())
            known->isHeld |= isHeld;
        else if (key != Key::None)
            keys.push_back({key, isHeld});
    };
    const Rect screen = Rect::at({}, world.game->size);
    const auto addClick = [&](Rect area, const Stage& stage, Slot picture) {
        area = sceneToScreen(world, stage, area, parallaxOf(world, picture)).intersected(screen);
        const auto isSame = [&](const Clickable& other) { return other.area == area && other.picture == picture; };
        // The cues of one player come together, so only the last entry can be the same.
        if (!area.empty() && (clicks.empty() || !isSame(clicks.back())))
            clicks.push_back({area, picture});
    };
    const auto hearClick = [&](const Cue& cue, const Stage& stage, Slot slot) {
        if (cue.name && cue.name != survey.code.wholeScene) {
            for (const Zone& zone : world.game->scenes[stage.scene.index()].zones) {
                if (zone.symbol == cue.name)
                    addClick(zone.rect, stage, noSlot);
            }
        } else if (cue.name || slot == noSlot) {
            hearsScreen = true;
        } else if (world.cast.properties[slot].is(Property::Visible)) {
            addClick(placementOf(world, slot).bounds(pictureOf(world, slot)), stage, slot);
        }
    };

    for (const Button button : survey.polled)
        addKey(button, true);
    forEachOwner(world, stagesInPlay(world), [&](const Mind& mind, const Kind& kind, const Stage& stage, Slot slot) {
        if (!survey[kind.id].hearsInput ||
            (!withGamesOwn && static_cast<Owner::Kind>(kind.holder) == Owner::Kind::Game))
            return;
        forEachActiveCue(world, mind, [&](const Machine&, const Chart&, const Cue& cue) {
            if (cue.trigger == Trigger::Press || cue.trigger == Trigger::Release)
                addKey(cue.button, cue.trigger == Trigger::Release);
            else if (cue.trigger == Trigger::Click)
                hearClick(cue, stage, slot);
            takesTyping |= cue.trigger == Trigger::Typed;
        });
    });
    if (hearsScreen)
        clicks.push_back({screen});
}

Point pointOn(const WorldState& world, const HeardControls::Clickable& target, Random& random) {
    Point point;
    for (int tries = 0; tries < 16; ++tries) {
        point = {target.area.x + static_cast<int>(random.below(target.area.width)),
                 target.area.y + static_cast<int>(random.below(target.area.height))};
        if (target.picture == noSlot || isOnPicture(world, target.picture, point))
            break;
    }
    return point;
}

} // namespace footlight
