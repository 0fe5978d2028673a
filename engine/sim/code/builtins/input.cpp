// Keys and the pointer.

#include "engine/sim/input/input.h"
#include "engine/base/strings.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/input/dialogue.h"
#include "engine/text/markup.h"

namespace footlight {
namespace {

constexpr int askedCharacters = 1000;
constexpr std::string_view usualLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-'.";

Button buttonNamed(const Game& game, const std::string& name) {
    const std::optional<Button> button = findButton(game, name);
    if (!button)
        fault("unknown input or key '%1'"_msg(name));
    return *button;
}

} // namespace

bool builtin::held(const Call& call) {
    return isHeld(call.world, {call.whole(0)});
}

double builtin::axis(const Call& call) {
    return axisBetween(call.world, {call.whole(0)}, {call.whole(1)});
}

Value builtin::keyName(const Call& call) {
    const Key key = promptKeyOf(call.world, buttonNamed(*call.world.game, call.object(0).text()));
    return Value(std::string(footlight::translate(call.world, labelOf(key))));
}

Value builtin::keyIcon(const Call& call) {
    const std::string label = keyName(call).text();
    std::string markup;
    appendEscaped(markup, label);
    // A tag cannot hold a bracket.
    return Value(markup == label && !label.empty() ? "[key=" + label + ']' : markup);
}

void builtin::resetKeys(const Call& call) {
    call.world.report.savedChanged |= !call.world.controls.chosen.empty();
    call.world.controls.chosen.clear();
}

Wait builtin::rebind(const Call& call) {
    const std::string& input = call.object(0).text();
    if (!buttonNamed(*call.world.game, input).isInput())
        fault("'%1' is not one of the game's inputs, so it has no keys to replace"_msg(input));
    call.runtime.steps->dialogue = askForKey(call.runtime, call.object(1).text(), input);
    return {.until = Steps::Waiting::Dialogue};
}

Wait builtin::ask(const Call& call) {
    const std::string given(call.object(2).text().empty() ? usualLetters : call.object(2).text());
    const std::string_view letters = footlight::translate(call.world, given);
    if (call.number(1) < 1 || call.number(1) > askedCharacters || countCharacters(letters) > askedCharacters)
        fault("an answer, and the letters for it, can be from 1 to %1 characters"_msg(askedCharacters));
    call.runtime.steps->dialogue =
        askForText(call.runtime, call.object(0).text(), {.letters = std::string(letters), .longest = call.whole(1)});
    return {.until = Steps::Waiting::Dialogue};
}

bool builtin::hovered(const Call& call) {
    return isUnderPointer(call.world, call.player(0));
}

double builtin::pointerX(const Call& call) {
    return pointerIn(call.world, call.stage()).x;
}

double builtin::pointerY(const Call& call) {
    return pointerIn(call.world, call.stage()).y;
}

bool builtin::pointerDown(const Call& call) {
    return call.world.pointerDown;
}

} // namespace footlight
