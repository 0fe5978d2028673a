// Speaking and asking.

#include "engine/sim/input/dialogue.h"
#include "engine/sim/code/calls.h"

namespace footlight {

bool builtin::speaking(const Call& call) {
    const Dialogue* shown = call.world.dialogue();
    return shown && shown->speaker == call.world.cast.idOf(call.player(0));
}

Wait builtin::say(const Call& call) {
    const int ticks = call.number(2) > 0 ? wholeTurns(call.number(2)) : 0;
    call.runtime.steps->dialogue = footlight::say(call.runtime, call.object(1).text(), call.addressee(), ticks);
    return {.until = Steps::Waiting::Dialogue};
}

Wait builtin::choose(const Call& call) {
    std::vector<std::string> options;
    for (int i = 0; call.has(i); ++i)
        options.push_back(call.object(i).text());
    if (std::ranges::all_of(options, &std::string::empty))
        fault("every option is empty, so nothing could be chosen"_msg);
    call.runtime.steps->dialogue = footlight::ask(call.runtime, options);
    return {.until = Steps::Waiting::Dialogue};
}

} // namespace footlight
