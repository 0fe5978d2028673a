#include "player/web/fingers.h"

#include "engine/sim/code/formatting.h"
#include "engine/sim/input/shown_answers.h"
#include "player/headless/usual_touch_controls.h"

namespace footlight {

Json touchLayoutOf(const World& world) {
    const Game& game = *world.game();
    const Json& own = game.project.settings()->json()["touch"];
    Json layout = Json::list();
    for (TouchControl& control : own ? readTouchControls(own) : usualTouchControls(game)) {
        const std::string caption = captionOf(game, control);
        control.label = translate(world.state(), caption);
        layout.items.push_back(toJson(control));
    }
    return layout;
}

Key keyToPress(const World& world, std::string_view name) {
    const std::optional<Button> button = findButton(*world.game(), name);
    if (!button)
        return Key::None;
    if (!button->isInput())
        return button->isAny() ? Key::Space : static_cast<Key>(button->code);
    std::vector<std::vector<Key>> inputKeys(world.game()->inputs.size());
    for (std::size_t i = 0; i < inputKeys.size(); ++i)
        inputKeys[i] = world.keysOfInput(i);
    return ownKeyAmong(inputKeys[button->input()], inputKeys);
}

bool tapOnlySelects(const World& world, Point pixel, int finger) {
    if (const std::optional<ShownDialogue> dialogue = world.dialogue(); dialogue && dialogue->waitsForAnswer) {
        return std::ranges::any_of(shownAnswers(world), [&](const ShownAnswer& answer) {
            return answer.row.contains(pixel) && !answer.selected && answer.row.height < finger;
        });
    }
    const PlayerId part = world.playerAt(pixel);
    if (!part || !world.game()->project.find(FileKind::Behaviour, "menu_control"))
        return false;
    const PlayerId player = world.wholeOf(part);
    const Json variables = world.variables(Owner::of(player));
    return variables["focused_at"] && !variables["focused"].booleanOr(true) &&
           world.pictureBounds(player).height * world.zoomOf(player) < finger;
}

} // namespace footlight
