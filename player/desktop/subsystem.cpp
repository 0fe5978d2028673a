#include "player/desktop/subsystem.h"

#include <SDL.h>

namespace footlight {
namespace {

bool start(std::uint32_t part) {
    // SDL turns Ctrl+C into an event, which only a window's loop would read.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, part == SDL_INIT_VIDEO ? "0" : "1");
    return SDL_InitSubSystem(part) == 0;
}

} // namespace

Subsystem::Subsystem(std::uint32_t part) : part_(part), running_(start(part)) {}

Subsystem::~Subsystem() {
    if (running_)
        SDL_QuitSubSystem(part_);
}

} // namespace footlight
