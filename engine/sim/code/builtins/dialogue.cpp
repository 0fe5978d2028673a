// Speaking and asking.

#include "engine/sim/input/dialogue.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/input/conversation.h"
#include "engine/text/markup.h"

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

Wait builtin::speak(const Call& call) {
    call.runtime.steps->dialogue = footlight::speak(call.runtime, call.object(1).text(),
                                                    speechOf(call.world, call.object(0).text(), call.object(2).text()));
    return {.until = Steps::Waiting::Dialogue};
}

/// It is given options, or one list, or what a block has: a speaker, a mood, a question and then options.
Wait builtin::choose(const Call& call) {
    const bool isBlock = call.typeOf(0) == Type::Base::Text;
    Speech speech = call.world.conversation.justSpoken;
    if (isBlock) {
        speech = speechOf(call.world, call.object(0).text(), call.object(1).text());
        speech.question = call.object(2).text();
    }
    std::vector<std::string> options;
    if (call.typeOf(0).isList()) {
        for (const Value& item : call.object(0).items()) {
            appendEscaped(options.emplace_back(), footlight::translate(call.world, item.text()));
            call.runtime.spendBytes(options.back().size());
        }
    } else {
        for (int i = isBlock ? 3 : 0; call.has(i); ++i)
            options.push_back(call.object(i).text());
    }
    if (!std::ranges::all_of(options, &std::string::empty)) {
        call.runtime.steps->dialogue = footlight::ask(call.runtime, options, std::move(speech));
    } else if (isBlock && !speech.question.empty()) {
        const std::string question = std::exchange(speech.question, {});
        call.runtime.steps->dialogue = footlight::speak(call.runtime, question, std::move(speech));
    } else {
        fault("every option is empty, so nothing could be chosen"_msg);
    }
    return {.until = Steps::Waiting::Dialogue};
}

double builtin::gameTextSpeed(const Call& call) {
    if (call.assigns())
        call.world.controls.textSpeed = std::clamp(call.number(0), slowestText, fastestText);
    return call.world.controls.textSpeed;
}

bool builtin::gameSkipping(const Call& call) {
    if (call.assigns())
        call.world.controls.skipping = call.number(0) != 0;
    return call.world.controls.skipping;
}

} // namespace footlight
