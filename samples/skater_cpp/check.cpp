// Plays the C++ skater beside the one that is made of cues, and compares their traces.

#include "player/headless/trace.h"
#include "skater.h"

#include <iostream>

namespace {

/// A C++ object has no states, so those are all that may differ.
void dropStates(Json& json) {
    std::erase_if(json.items.values(), [](const Json& member) { return member.key == "states"; });
    for (Json& item : json.items)
        dropStates(item);
}

std::string traceOf(const theatre::Theatre& theatre) {
    Frame frame;
    theatre.draw(frame);
    Json line = *parseJson(traceLine(theatre.world(), frame));
    dropStates(line);
    return toJsonText(line) + (theatre.world().status() == World::Status::Playing ? "" : " ended");
}

bool agree(const char* folder, int enterAt) {
    theatre::Theatre cues(folder);
    theatre::Theatre classes(folder);
    setStage(classes);
    cues.start();
    classes.start();
    for (int tick = 1; tick <= 300 && traceOf(cues) == traceOf(classes); ++tick) {
        const std::vector<InputEvent> input(tick == enterAt ? 1 : 0, {InputEvent::Kind::Press, Key::Enter});
        cues.step(input);
        classes.step(input);
    }
    if (traceOf(cues) == traceOf(classes))
        return true;
    std::cerr << "cues:    " << traceOf(cues) << "\nclasses: " << traceOf(classes) << '\n';
    return false;
}

} // namespace

int main(int argc, char** argv) {
    return argc == 2 && agree(argv[1], 0) && agree(argv[1], 10) && agree(argv[1], 62) && agree(argv[1], 149) ? 0 : 1;
}
