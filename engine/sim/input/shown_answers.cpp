#include "engine/sim/input/shown_answers.h"

#include "engine/sim/input/dialogue_layout.h"
#include "engine/text/markup.h"

namespace footlight {

std::vector<ShownAnswer> shownAnswers(const World& world) {
    const Dialogue* dialogue = world.state().dialogue();
    const auto& layout = world.state().dialogueLayout;
    if (!dialogue || !dialogue->isChoice() || !layout || layout->dialogue != dialogue->id || layout->backlog)
        return {};
    const DialogueView view(*dialogue, *layout);
    const Rect bar = view.scrollBar();
    std::vector<ShownAnswer> answers;
    if (view.shown.first > 0)
        answers.push_back({"↑", {bar.x, bar.y, 1, 1}, true});
    for (int option = 0; option < std::ssize(dialogue->texts); ++option) {
        if (!dialogue->texts[option].empty() && !view.rowOf(option).empty())
            answers.push_back(
                {withoutMarkup(dialogue->texts[option]), view.rowOf(option), option == dialogue->selected});
    }
    if (view.shown.end < layout->lineCount())
        answers.push_back({"↓", {bar.x, bar.bottom() - 1, 1, 1}, true});
    return answers;
}

} // namespace footlight
