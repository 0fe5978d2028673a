#include "player/desktop/gamepads.h"

#include "engine/base/log.h"

#include <SDL.h>
#include <array>

namespace footlight {
namespace {

using PadKeys = std::bitset<keyCount>;

constexpr std::size_t indexOf(Key key) {
    return static_cast<std::size_t>(key);
}

/// One way of one axis, as a button.
struct Lean {
    SDL_GameControllerAxis axis;
    int sign;
    Key key;
};

constexpr std::array<Lean, 6> leans{{
    {SDL_CONTROLLER_AXIS_LEFTX, -1, Key::PadLeft},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, Key::PadRight},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, Key::PadUp},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, Key::PadDown},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, Key::PadLeftTrigger},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, Key::PadRightTrigger},
}};

std::uint32_t startGamepads() {
    // Buttons go by position, as in browsers: pad.a is the bottom one, even where it is labelled B.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_INIT_GAMECONTROLLER;
}

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    PadKeys buttons{};
    PadKeys leaning{};

    void press(const SDL_ControllerButtonEvent& event) {
        if (event.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            buttons[indexOf(Key::PadA) + event.button] = event.state == SDL_PRESSED;
    }

    void lean(const SDL_ControllerAxisEvent& event) {
        // A stick lets go nearer the middle than it takes hold, so that one held at the threshold does not chatter.
        constexpr int takesHold = SDL_JOYSTICK_AXIS_MAX / 2;
        constexpr int letsGo = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
        for (const auto& [axis, sign, key] : leans) {
            if (axis == event.axis)
                leaning[indexOf(key)] = sign * event.value > (leaning[indexOf(key)] ? letsGo : takesHold);
        }
    }
};

Gamepads::Gamepads() : subsystem_(startGamepads()) {
    if (!subsystem_)
        log::write(log::Category::Input, log::Level::Info, std::string("playing without gamepads: ") + SDL_GetError());
}

Gamepads::~Gamepads() = default;

void Gamepads::poll(InputQueue& input) {
    if (!subsystem_)
        return;
    SDL_GameControllerUpdate();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, SDL_CONTROLLERSENSORUPDATE) > 0) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: plugIn(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (pads_.contains(event.cbutton.which))
                pads_[event.cbutton.which]->press(event.cbutton);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (pads_.contains(event.caxis.which))
                pads_[event.caxis.which]->lean(event.caxis);
            break;
        default: continue;
        }
        report(input);
    }
}

void Gamepads::plugIn(int deviceIndex) {
    if (SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex)) {
        pads_[SDL_JoystickGetDeviceInstanceID(deviceIndex)] =
            std::make_unique<Pad>(Pad{{controller, SDL_GameControllerClose}});
    }
}

void Gamepads::report(InputQueue& input) const {
    PadKeys held;
    for (const auto& [id, pad] : pads_)
        held |= pad->buttons | pad->leaning;
    for (std::size_t key = indexOf(Key::PadA); key < keyCount; ++key)
        input.setKey(static_cast<Key>(key), held[key]);
}

} // namespace footlight
