// What title screens and menus of options ask of the game.

#include "engine/sim/code/calls.h"

namespace footlight {
namespace {

Value namesOf(const auto& things) {
    std::vector<Value> names;
    names.reserve(things.size());
    for (const auto& thing : things)
        names.emplace_back(thing.name);
    return {Type(Type::Base::Text, 1), std::move(names)};
}

} // namespace

Value builtin::gameLocales(const Call& call) {
    return namesOf(call.world.game->project.items(FileKind::Strings));
}

Value builtin::gameInputs(const Call& call) {
    return namesOf(call.world.game->inputs);
}

Value builtin::gameTitle(const Call& call) {
    return Value(call.world.game->title);
}

bool builtin::gameFullScreen(const Call& call) {
    if (call.assigns())
        call.world.screen.fullScreen = call.number(0) != 0;
    return call.world.screen.fullScreen;
}

} // namespace footlight
